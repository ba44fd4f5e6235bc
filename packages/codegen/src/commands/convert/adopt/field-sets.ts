// Reads the FieldsV1 form of `managedFields`: "f:NAME" is a field, "k:JSON" and "v:JSON" are items of a list, and "."
// is the value itself. A set with no keys owns its value whole.
import { isDeepStrictEqual } from "node:util";
import { type JsonObject, asObject, isObject } from "../../../common/document.ts";

export type FieldSet = JsonObject;

export const setsOfField = (sets: readonly FieldSet[], key: string): FieldSet[] =>
  sets.flatMap((set) => (Object.hasOwn(set, `f:${key}`) ? [asObject(set[`f:${key}`])] : []));

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** Returns a function that gives the sets of each item of a list. */
export function setsOfItems(sets: readonly FieldSet[]): (item: unknown) => FieldSet[] {
  const entries = sets
    .flatMap((set) => Object.entries(set))
    .filter(([key]) => /^[kv]:/.test(key))
    .map(([key, set]) => ({ isKeyed: key.startsWith("k"), wanted: parsed(key.slice(2)), set: asObject(set) }));
  return (item) =>
    entries
      .filter(({ isKeyed, wanted }) =>
        isKeyed
          ? Object.entries(asObject(wanted)).every(([key, value]) => asObject(item)[key] === value)
          : isDeepStrictEqual(wanted, item),
      )
      .map(({ set }) => set);
}

export const ownsWhole = (set: FieldSet): boolean => Object.keys(set).length === 0;

/** The part of a value that some sets own. A list keeps its length, with `undefined` for the other items. */
export function ownedPart(value: unknown, sets: readonly FieldSet[]): unknown {
  if (sets.length === 0) return undefined;
  if (sets.some(ownsWhole)) return value;
  if (Array.isArray(value)) {
    const setsOf = setsOfItems(sets);
    return value.map((item) => ownedPart(item, setsOf(item)));
  }
  if (!isObject(value)) return value;
  const entries = Object.entries(value).map(([key, item]) => [key, ownedPart(item, setsOfField(sets, key))]);
  return Object.fromEntries(entries.filter(([, item]) => item !== undefined));
}

export function unionOf(sets: readonly FieldSet[]): FieldSet {
  const keys = new Set(sets.flatMap((set) => Object.keys(set)));
  // Beside other keys, the value itself has to be listed.
  const own = keys.size > 0 && sets.some(ownsWhole) ? { ".": {} } : {};
  const below = (key: string): FieldSet[] => sets.flatMap((set) => (key in set ? [asObject(set[key])] : []));
  return { ...own, ...Object.fromEntries([...keys].map((key) => [key, unionOf(below(key))])) };
}
