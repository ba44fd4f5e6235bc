// What the server makes of an object before it validates it: unknown fields and needless nulls go, and defaults come.
import { isObject } from "../common/document.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { schemaBelow } from "../schema/ir/nodes.ts";
import type { SchemaNode } from "../schema/ir/schema.ts";
import type { Fault, Path } from "./fault.ts";

/** An embedded resource has these, whatever its schema lists. */
const OWN_FIELDS = ["apiVersion", "kind", "metadata"];

/** Adds a fault for each field that it drops. `isOpen` passes from a list that keeps unknown fields to its items. */
export function pruned(
  value: unknown,
  schema: SchemaNode | undefined,
  path: Path,
  faults: Fault[],
  isOpen = false,
): unknown {
  if (typeof value !== "object" || value === null) return value;
  const keepsUnknown = isOpen || schema?.preserveUnknownFields;
  if (Array.isArray(value))
    return value.map((item, index) => pruned(item, schema?.items, [...path, index], faults, keepsUnknown));
  const kept: [string, unknown][] = [];
  for (const [key, item] of Object.entries(value)) {
    const below = schema && schemaBelow(schema, key);
    if (schema?.embeddedResource && OWN_FIELDS.includes(key)) kept.push([key, item]);
    else if (below || schema?.additionalProperties !== undefined)
      kept.push([key, pruned(item, below, [...path, key], faults)]);
    else if (keepsUnknown) kept.push([key, item]);
    else {
      const message = `is not a known field${didYouMean(key, [...(schema?.properties?.keys() ?? [])])}`;
      faults.push({ code: "unknown-field", path: [...path, key], message });
    }
  }
  return Object.fromEntries(kept);
}

/** A null that its schema does not allow counts as absent. In a list it stays, unless there is a default. */
export function defaulted(given: unknown, schema: SchemaNode | undefined): unknown {
  if (!schema) return given;
  const value = given === null && !schema.nullable ? (schema.default ?? null) : given;
  if (Array.isArray(value)) return value.map((item) => defaulted(item, schema.items));
  if (!isObject(value)) return value;
  const entries: [string, unknown][] = [];
  for (const [key, item] of Object.entries(value)) {
    const below = schemaBelow(schema, key);
    const filled = defaulted(item, below);
    if (filled !== null || !below || below.nullable) entries.push([key, filled]);
  }
  for (const [key, below] of schema.properties ?? []) {
    if (below.default !== undefined && below.default !== null && !Object.hasOwn(value, key))
      entries.push([key, defaulted(below.default, below)]);
  }
  return Object.fromEntries(entries);
}
