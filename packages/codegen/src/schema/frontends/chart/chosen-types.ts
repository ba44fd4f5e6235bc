// The types that the config gives to some of a chart's values.
import { failure } from "../../../diagnostics/diagnostic.ts";
import type { SchemaNode, SchemaType } from "../../ir/schema.ts";
import type { KubernetesFields } from "./fields.ts";
import { union } from "./inference.ts";
import type { Use } from "./templates/uses.ts";

const SCALARS = /^(?:string|integer|number|boolean)$/;

function typeNamed(name: string, kubernetes: KubernetesFields, origin: SchemaNode["origin"]): SchemaNode {
  const [, collection, element] = /^(list|map) of (.+)$/.exec(name) ?? [];
  if (element) {
    const inner = typeNamed(element, kubernetes, origin);
    return collection === "list"
      ? { origin, types: ["array"], items: inner }
      : { origin, types: ["object"], additionalProperties: inner };
  }
  const scalars = name.split(" or ");
  if (name === "any" || scalars.every((one) => SCALARS.test(one)))
    return { origin, types: union(scalars as SchemaType[]) };
  const field = kubernetes.named(name);
  if (field) return kubernetes.type(field);
  const forms =
    'open, any, string, integer, number, boolean, a type of Kubernetes such as Toleration, "list of TYPE" or "map of TYPE"';
  throw failure("invalid-config", `"${name}" is no type for a chart's value; give ${forms}`);
}

/** A path has dots between its keys, `\.` for a dot within one, and `*` for any item or key. Each counts as read. */
export function chosenTypes(
  given: Readonly<Record<string, string>>,
  uses: Use,
  kubernetes: KubernetesFields,
  origin: SchemaNode["origin"],
): (path: readonly string[]) => SchemaNode | "open" | undefined {
  const chosen = Object.entries(given).map(([text, name]) => {
    const keys = text === "." ? [] : text.split(/(?<!\\)\./).map((key) => key.replaceAll("\\.", "."));
    if (keys.length === 0 && name !== "open")
      throw failure("invalid-config", `all of a chart's values can only be "open"`);
    keys.reduce((use, key) => use.child(key), uses).isLost = true;
    return { keys, type: name === "open" ? ("open" as const) : typeNamed(name, kubernetes, origin) };
  });
  return (path) =>
    chosen.findLast(
      ({ keys }) => keys.length === path.length && keys.every((key, index) => key === "*" || key === path[index]),
    )?.type;
}
