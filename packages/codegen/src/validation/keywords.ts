// Checks a value against the keywords of its schema.
import { isDeepStrictEqual } from "node:util";
import { type JsonObject, isObject } from "../common/document.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { schemaBelow } from "../schema/ir/nodes.ts";
import type { SchemaNode, SchemaType } from "../schema/ir/schema.ts";
import { type Fault, type Path, invalid, invalidIf, missing, spellPath } from "./fault.ts";
import { compilePattern, formatNamed } from "./formats/index.ts";
import { allowedBy, hasType, typeOf } from "./formats/types.ts";
import { STRUCT_FORMATS } from "./structs.ts";
import { UNKNOWN, holdsUnknown } from "./formats/unknown.ts";
import type { Update } from "./update.ts";
import { canonical, entriesOf, keyOfItem } from "./walk.ts";

const NOUNS: Readonly<Record<SchemaType, string>> = {
  string: "a string",
  integer: "an integer",
  number: "a number",
  boolean: "a boolean",
  array: "a list",
  object: "an object",
  null: "null",
};

export function typeFault(value: unknown, schema: SchemaNode): string | undefined {
  if (hasType(value, schema)) return undefined;
  const [allowed, found] = [allowedBy(schema), typeOf(value)];
  // The server takes any list in place of a string that has a format.
  if (found === "array" && allowed.includes("string") && formatNamed(schema.format)) return undefined;
  return `must be ${allowed.map((type) => NOUNS[type]).join(" or ")}, but is ${NOUNS[found]}${fixFor(value, allowed)}`;
}

function fixFor(value: unknown, allowed: readonly SchemaType[]): string {
  if (value === null) return "; remove it";
  if (allowed.includes("array")) return '; start each item with "- "';
  if (typeof value === "object" || allowed.includes("object")) return "";
  if (allowed.includes("string")) return "; put it in quotes";
  return typeof value === "string" && /^(?:-?[\d.]+|true|false)$/.test(value) ? "; remove the quotes" : "";
}

function sizeFault(size: number, least: number | undefined, most: number | undefined, unit: string): string | false {
  const counted = (amount: number): string =>
    `${amount} ${amount === 1 ? unit.replace(/ies$/, "y").replace(/s$/, "") : unit}`;
  if (least !== undefined && size < least) return `must have at least ${counted(least)}`;
  return most !== undefined && size > most && `must have at most ${counted(most)}`;
}

/** The server allows for rounding only upwards, so it takes 19.99 for no multiple of 0.01. */
function isMultiple(value: number, factor: number): boolean {
  if (Number.isInteger(value)) return value % factor === 0;
  const times = Math.abs(factor < 1 ? (1 / factor) * value : value / factor);
  const whole = Math.trunc(times);
  return times === whole || (whole > 0 && (times - whole) / (times + whole) < 1e-9);
}

function numberFaults(value: number, schema: SchemaNode): (string | false)[] {
  const { exclusiveMinimum, exclusiveMaximum } = schema;
  // The server cuts the fraction off a limit before it compares an integer with it.
  const cut = (limit: number): number => (Number.isInteger(value) ? Math.trunc(limit) : limit);
  const [minimum, maximum] = [cut(schema.minimum ?? -Infinity), cut(schema.maximum ?? Infinity)];
  const multipleOf = schema.multipleOf ? cut(schema.multipleOf) : undefined;
  return [
    (exclusiveMinimum ? value <= minimum : value < minimum) &&
      `must be ${exclusiveMinimum ? "greater than" : "at least"} ${minimum}`,
    (exclusiveMaximum ? value >= maximum : value > maximum) &&
      `must be ${exclusiveMaximum ? "less than" : "at most"} ${maximum}`,
    Boolean(multipleOf) && !isMultiple(value, multipleOf as number) && `must be a multiple of ${multipleOf}`,
    multipleOf === 0 && "can't be an integer, since the server refuses each one where multipleOf is below 1",
  ];
}

function textFaults(value: string, { minLength, maxLength, pattern }: SchemaNode): (string | false)[] {
  const compiled = pattern ? compilePattern(pattern) : false;
  return [
    (minLength ?? maxLength) !== undefined && sizeFault([...value].length, minLength, maxLength, "characters"),
    compiled && !compiled.test(value) && `must match the pattern ${pattern}`,
  ];
}

export function enumFault(value: unknown, { enum: listed = [] }: SchemaNode): string | false {
  if (listed.length === 0 || (value !== null && listed.some((one) => isDeepStrictEqual(one, value)))) return false;
  if (holdsUnknown(value)) return false;
  const shown = listed.slice(0, 12).map((one) => JSON.stringify(one));
  const hint = typeof value === "string" ? didYouMean(value, listed.map(String)) : "";
  return `must be one of ${shown.join(", ")}${listed.length > shown.length ? " and more" : ""}${hint}`;
}

/** The limits of a text, an object or a list. */
export function sizeFaults(value: unknown, schema: SchemaNode): (string | false)[] {
  if (typeof value === "string") return textFaults(value, schema);
  if (isObject(value))
    return [sizeFault(Object.keys(value).length, schema.minProperties, schema.maxProperties, "entries")];
  if (!Array.isArray(value)) return [];
  const repeats = Boolean(schema.uniqueItems) && new Set(value.map(canonical)).size < value.length;
  return [
    sizeFault(value.length, schema.minItems, schema.maxItems, "items"),
    repeats && "must not have two equal items",
  ];
}

function fieldFaults(value: JsonObject, schema: SchemaNode, path: Path): Fault[] {
  const { required = [] } = schema;
  const unlisted = schema.additionalProperties === false ? Object.keys(value) : [];
  return [
    ...required.filter((key) => !Object.hasOwn(value, key)).map((key) => missing([...path, key])),
    ...unlisted
      .filter((key) => !schema.properties?.has(key))
      .map((key): Fault => ({ code: "unknown-field", path: [...path, key], message: "is not allowed" })),
  ];
}

function branchFaults(value: unknown, schema: SchemaNode, path: Path, update: Update | undefined): Fault[] {
  const { allOf = [], anyOf = [], oneOf = [], not } = schema;
  const check = (branch: SchemaNode): Fault[] => keywordFaults(value, branch, path, update);
  const faults = allOf.flatMap(check);
  for (const branches of [anyOf, oneOf].filter(({ length }) => length > 0)) {
    const reasons = branches.flatMap((branch) => check(branch).slice(0, 1));
    const fitting = branches.length - reasons.length;
    const spelt = reasons.map((fault) => `${spellPath(fault.path.slice(path.length)) || "it"} ${fault.message}`);
    if (fitting === 0) faults.push(invalid(path, `fits none of its forms: ${[...new Set(spelt)].join(", or ")}`));
    if (fitting > 1 && branches === oneOf && !holdsUnknown(value))
      faults.push(invalid(path, `must fit one of its forms, but fits ${fitting}`));
  }
  if (not && check(not).length === 0 && !holdsUnknown(value))
    faults.push(invalid(path, "has a form that its schema forbids"));
  return faults;
}

export function keywordFaults(value: unknown, schema: SchemaNode, path: Path, update?: Update): Fault[] {
  if (value === UNKNOWN || update?.isUnchanged) return [];
  const wrongType = typeFault(value, schema);
  if (wrongType) return [{ code: "wrong-type", path, message: wrongType }];
  const isMalformed =
    typeof value === "string" &&
    (formatNamed(schema.format) ?? STRUCT_FORMATS.get(schema.format ?? ""))?.(value) === false;
  const faults: Fault[] = [
    ...invalidIf(path, enumFault(value, schema)).map((fault) => ({ ...fault, keyword: "enum" as const })),
    ...invalidIf(path, isMalformed && `must have the format ${schema.format}`),
    ...(typeof value === "number" ? numberFaults(value, schema) : sizeFaults(value, schema)).flatMap((one) =>
      invalidIf(path, one),
    ),
  ];
  if (value === null) return faults;
  if (isObject(value)) faults.push(...fieldFaults(value, schema, path));
  for (const [key, item] of entriesOf(value)) {
    const below = schemaBelow(schema, key);
    for (const fault of below ? keywordFaults(item, below, [...path, key], update?.below(key)) : []) faults.push(fault);
  }
  return faults.concat(branchFaults(value, schema, path, update));
}

/** The items of a set, or of a list with keys, that repeat an earlier one. */
export function repeatFaults(items: readonly unknown[], schema: SchemaNode, path: Path): Fault[] {
  const { listType, listMapKeys = [] } = schema;
  if (listType !== "set" && listType !== "map") return [];
  const firsts = new Map<string, number>();
  return items.flatMap((item, index) => {
    const key = listType === "set" ? canonical(item) : keyOfItem(item, schema);
    if (item === UNKNOWN || key.includes(UNKNOWN)) return [];
    const first = firsts.get(key) ?? index;
    firsts.set(key, first);
    const what = listType === "set" ? "repeats" : `has the same ${listMapKeys.join(" and ")} as`;
    return invalidIf([...path, index], first < index && `${what} item ${first}`);
  });
}
