// What the schemas of `values.schema.json` declare of one value.
import { hash } from "node:crypto";
import type { Origin } from "../../../common/origin.ts";
import { failure } from "../../../diagnostics/diagnostic.ts";
import type { Reporter } from "../../../diagnostics/reporter.ts";
import type { JsonSchema } from "../../ir/chart.ts";
import type { SchemaNode, SchemaType } from "../../ir/schema.ts";
import { newReader } from "../shared/frontend.ts";
import { readSchema } from "../shared/json-schema.ts";

const MAX_CHOICE_DEPTH = 256;

export const VALUE_TYPES = ["number", "integer", "boolean", "string", "array", "object"] as const;

export function typeOfValue(value: unknown): SchemaType {
  if (value === null) return "null";
  return Array.isArray(value) ? "array" : Number.isInteger(value) ? "integer" : (typeof value as SchemaType);
}

/** The types besides null that all the parts allow, or nothing if none of them names a type. */
export function declaredTypes(parts: readonly JsonSchema[]): SchemaType[] | undefined {
  const lists = parts.flatMap(({ keywords }) => {
    const values = "const" in keywords ? [keywords["const"]] : keywords["enum"];
    const types = keywords["type"] ?? (Array.isArray(values) ? values.map(typeOfValue) : undefined);
    return types === undefined ? [] : [[types].flat()];
  });
  const isAllowed = (type: SchemaType): boolean =>
    lists.every((list) => list.includes(type) || (type === "integer" && list.includes("number")));
  const types = VALUE_TYPES.filter(isAllowed);
  return lists.length === 0 ? undefined : types.filter((type) => type !== "integer" || !types.includes("number"));
}

const choices = new WeakMap<readonly JsonSchema[], readonly JsonSchema[]>();

/** Of several alternatives only their types stay. One that is alone beside null stays whole. */
function partsOfChoice(owner: JsonSchema, branches: readonly JsonSchema[], depth: number): readonly JsonSchema[] {
  const known = choices.get(branches);
  if (known) return known;
  if (depth > MAX_CHOICE_DEPTH) {
    const message = `anyOf and oneOf are nested deeper than the limit of ${MAX_CHOICE_DEPTH} levels`;
    throw failure("limit-exceeded", message, { file: owner.origin.file });
  }
  choices.set(branches, []);
  const typed = branches
    .map((branch) => partsOf([branch], depth + 1))
    .map((parts) => ({ parts, types: declaredTypes(parts) }))
    .filter(({ types }) => types?.length !== 0);
  const type = [...new Set(typed.flatMap(({ types = [] }) => types))];
  const union = { ...owner, keywords: { type }, single: new Map(), lists: new Map(), tables: new Map() };
  const parts = typed.length <= 1 ? (typed[0]?.parts ?? []) : typed.every(({ types }) => types) ? [union] : [];
  choices.set(branches, parts);
  return parts;
}

/** The plain schemas that a value must all fit. */
export function partsOf(schemas: readonly JsonSchema[], depth = 0): JsonSchema[] {
  const parts = new Set(schemas);
  // A Set visits what is added while it is iterated.
  for (const part of parts) {
    for (const inner of part.lists.get("allOf") ?? []) parts.add(inner);
    for (const branches of [part.lists.get("oneOf"), part.lists.get("anyOf")])
      for (const inner of branches ? partsOfChoice(part, branches, depth) : []) parts.add(inner);
  }
  return [...parts];
}

/** The keys that only a branch or a condition names. */
export function conditionalKeys(parts: readonly JsonSchema[]): string[] {
  const all = new Set(parts);
  for (const { lists, single, tables } of all) {
    const branches = ["allOf", "anyOf", "oneOf"].flatMap((keyword) => lists.get(keyword) ?? []);
    const outcomes = [single.get("then"), single.get("else"), ...(tables.get("dependentSchemas")?.values() ?? [])];
    for (const inner of [...branches, ...outcomes]) if (inner) all.add(inner);
  }
  return [...all].flatMap(({ tables }) => [...(tables.get("properties")?.keys() ?? [])]);
}

const TEXTS = ["description", "title", "deprecated"];

const fingerprints = new WeakMap<JsonSchema, string>();

/** Changes whenever a schema takes other values, however its definitions are laid out. */
function fingerprintOf(schema: JsonSchema, depth = 0): string {
  const known = fingerprints.get(schema);
  if (known !== undefined || depth > MAX_CHOICE_DEPTH) return known ?? "";
  fingerprints.set(schema, "");
  const inner = (one: JsonSchema): string => fingerprintOf(one, depth + 1);
  const entries = [
    ...Object.entries(schema.keywords).filter(([keyword]) => !TEXTS.includes(keyword)),
    ...[...schema.single].map(([keyword, one]) => [keyword, inner(one)]),
    ...[...schema.lists].map(([keyword, list]) => [keyword, list.map(inner)]),
    ...[...schema.tables].map(([keyword, table]) => [keyword, [...table].map(([key, one]) => key + inner(one)).sort()]),
  ];
  const [only, second] = schema.lists.get("allOf") ?? [];
  const fingerprint = only && !second && entries.length === 1 ? inner(only) : hash("sha256", JSON.stringify(entries));
  fingerprints.set(schema, fingerprint);
  return fingerprint;
}

const CONDITIONS = `anyOf oneOf not if then else dependentRequired dependentSchemas patternProperties propertyNames
  prefixItems contains unevaluatedProperties unevaluatedItems`.split(/\s+/);

/** What no type can say, by keyword. It is kept so that `diff` sees it change. */
function conditionsOf(parts: readonly JsonSchema[]): Map<string, unknown> {
  const conditions = new Map<string, string[]>();
  for (const part of parts) {
    for (const keyword of CONDITIONS) {
      const only = <Value>(table: ReadonlyMap<string, Value>): Map<string, Value> =>
        new Map([...table].filter(([name]) => name === keyword));
      if (![part.single, part.lists, part.tables].some((one) => one.has(keyword)) && !(keyword in part.keywords))
        continue;
      const keywords = { [keyword]: part.keywords[keyword] ?? null };
      const own = { ...part, keywords, single: only(part.single), lists: only(part.lists), tables: only(part.tables) };
      conditions.set(keyword, [...(conditions.get(keyword) ?? []), fingerprintOf(own)].sort());
    }
  }
  return conditions;
}

const SCALAR_KEYWORDS = `description title deprecated enum format pattern minimum maximum
  multipleOf minLength maxLength minItems maxItems uniqueItems minProperties maxProperties`.split(/\s+/);

/** What the parts say of the value itself. The first part to give a keyword wins. */
export function ownKeywords(parts: readonly JsonSchema[], origin: Origin, reporter: Reporter): SchemaNode {
  if (parts.length === 0) return { origin, types: [] };
  const given: Record<string, unknown> = {};
  for (const { keywords } of parts.toReversed()) {
    for (const keyword of SCALAR_KEYWORDS)
      if (keywords[keyword] !== "") given[keyword] = keywords[keyword] ?? given[keyword] ?? null;
    if ("const" in keywords) given["enum"] = [keywords["const"]];
    for (const [bound, exclusive] of [
      ["minimum", "exclusiveMinimum"],
      ["maximum", "exclusiveMaximum"],
    ] as const)
      if (typeof keywords[exclusive] === "number")
        Object.assign(given, { [bound]: keywords[exclusive], [exclusive]: true });
  }
  const conditions = conditionsOf(parts);
  const [definedAs] = parts.flatMap(
    (part) => /^\/(?:definitions|\$defs)\/([^/]+)$/.exec(part.origin.pointer)?.[1] ?? [],
  );
  return {
    ...readSchema(given, origin, newReader(reporter)),
    ...(definedAs && { definedAs }),
    ...((conditions.has("oneOf") || conditions.has("anyOf")) && { isChoice: true }),
    ...(conditions.size > 0 && { otherKeywords: conditions }),
  };
}
