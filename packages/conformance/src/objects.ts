import { readFileSync } from "node:fs";
import { gunzipSync } from "node:zlib";
import { parseYaml } from "../../codegen/src/sources/text/yaml.ts";
import type { MockRun } from "./workspace.ts";

type Json = Record<string, unknown>;

const SIGNATURE_KEY = "4dabf18193072939515e22adb298388d";

export function readText(file: string): string {
  const bytes = readFileSync(file);
  return (file.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString();
}

export const readObjects = (file: string): Json[] => parseYaml(readText(file), file).values.filter(Boolean) as Json[];

/** Does what the provider does before it sends an object: unwraps secrets, and restores the `x-kubernetes-*` keys. */
export function asSentToServer(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(asSentToServer);
  if (typeof value !== "object" || value === null) return value;
  if (SIGNATURE_KEY in value && "value" in value) return asSentToServer((value as Json)["value"]);
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [
      key.startsWith("x_kubernetes_") ? key.replaceAll("_", "-") : key,
      asSentToServer(item),
    ]),
  );
}

const sortedKeys = (_key: string, value: unknown): unknown =>
  typeof value === "object" && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value;

/** Objects as text, with neither their order nor that of their keys. */
export const canonical = (objects: readonly unknown[]): string[] =>
  objects.map((object) => JSON.stringify(object, sortedKeys, 1)).sort();

export function sentObjects(run: MockRun | undefined): string[] {
  if (!run || run.error) throw new Error(`the program failed: ${run?.error}`);
  return canonical(run.requests.map(({ inputs }) => asSentToServer(inputs)));
}
