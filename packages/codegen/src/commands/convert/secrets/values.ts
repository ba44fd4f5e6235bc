import { type KubernetesObject, groupKind } from "../../manifests/objects.ts";
import type { Secrets } from "./find.ts";
import { type Leaf, configKey, leavesOf } from "./leaves.ts";

/** A Secret's manifest may have in `stringData` what the cluster has in `data`. */
function formsOf(
  object: KubernetesObject,
  { names, value }: Leaf,
): (readonly [names: readonly string[], text: string])[] {
  const [[field, ...key], text] = [names, String(value)];
  if (groupKind(object) !== "Secret") return [[names, text]];
  if (field === "data")
    return [
      [["stringData", ...key], Buffer.from(text, "base64").toString()],
      [names, text],
    ];
  return [
    ...(field === "stringData" ? [[["data", ...key], Buffer.from(text).toString("base64")] as const] : []),
    [names, text],
  ];
}

/** What some objects hold for the config keys that a project reads. An object that names no namespace may be in any. */
export function valuesFor(wanted: ReadonlySet<string>, objects: readonly KubernetesObject[]): Map<string, string> {
  const found = new Map<string, { text: string; distance: number }>();
  for (const object of objects) {
    for (const leaf of leavesOf(object)) {
      for (const [names, text] of formsOf(object, leaf)) {
        for (const hasNamespace of [true, false]) {
          const key = configKey(object, names, hasNamespace);
          const distance = Number(names !== leaf.names) + 2 * Number(!hasNamespace);
          if (wanted.has(key) && distance < (found.get(key)?.distance ?? Infinity)) found.set(key, { text, distance });
        }
      }
    }
  }
  return new Map([...found].map(([key, { text }]) => [key, text]));
}

/** The keys that a program reads which was printed for these objects. */
export const keysOf = (objects: readonly KubernetesObject[], secrets: Secrets): string[] =>
  objects.flatMap((object) => secrets.of(object).map(({ names }) => configKey(object, names)));
