// Kubernetes' functions on lists, sets and maps.
import { type CelFunc, type CelList, type CelMap, type CelValue, celList, isCelList, isCelMap } from "@bufbuild/cel";
import { OPTIONAL } from "./access.ts";
import { RuleFailure, functions, methods, required, spend } from "./define.ts";
import { duration, equal, identityIn, indexBy, schemaOf, standard, withSchema } from "./values.ts";

function itemsOf(list: CelValue): CelValue[] {
  if (!isCelList(list)) throw new TypeError("this is no list");
  spend(list.size);
  return [...list];
}

const LIST = { is: isCelList, read: itemsOf };

function holds(items: readonly CelValue[], wanted: CelValue): boolean {
  return items.some((item) => equal(item, wanted));
}

function holdsAll(list: CelList, wanted: CelList, quantifier: "every" | "some" = "every"): boolean {
  spend(list.size * wanted.size);
  const items = [...list];
  return [...wanted][quantifier]((item) => holds(items, item));
}

const compare = (a: CelValue, b: CelValue): number => Number(standard("_>_", a, b)) - Number(standard("_<_", a, b));

const extreme = (items: readonly CelValue[], sign: number): CelValue =>
  items.reduce(
    (best, item) => (compare(item, best) * sign > 0 ? item : best),
    required(items[0], "it asks for an extreme of an empty list"),
  );

/** Two sets join as sets do. In a list with keys, an item of the second takes the place of the first's with its key. */
function joined(first: CelList, second: CelList): CelValue {
  const identityOf = identityIn(first);
  if (!identityOf) return standard("_+_", first, second);
  const items = [...first];
  const indexOf = indexBy(items, identityOf);
  const added = [...second];
  const lastOf = indexBy(added, identityOf);
  const isRepeat = (item: CelValue, index: number): boolean =>
    schemaOf(first)?.listType === "set" && lastOf(item) !== index;
  for (const item of added.filter((one, index) => !isRepeat(one, index)))
    items[indexOf(item) < 0 ? items.length : indexOf(item)] = item;
  return withSchema(celList(items), schemaOf(first));
}

const buffers = new WeakMap<CelList, CelValue[]>();

/** Adds to a loop's result in place. The library would nest one list in another for each item, until the stack ends. */
function appended(result: CelValue, more: CelValue): CelValue {
  if (!isCelList(result) || !isCelList(more)) return standard("_+_", result, more);
  const items = buffers.get(result) ?? [...result];
  for (const item of more) items.push(item);
  const list = celList(items);
  buffers.set(list, items);
  return list;
}

function sum(list: CelList): CelValue {
  const { types = [], format } = schemaOf(list)?.items ?? {};
  if (list.size > 0) return itemsOf(list).reduce((total, item) => standard("_+_", total, item));
  if (format === "duration") return duration(0n);
  return types.includes("number") ? 0 : 0n;
}

function mapOf(entries: readonly (readonly CelValue[])[]): Map<string, CelValue> {
  const map = new Map(entries as [string, CelValue][]);
  if (map.size < entries.length) throw new RuleFailure("it puts one key into a map twice");
  return map;
}

export const COLLECTIONS: readonly CelFunc[] = [
  ...functions({
    "_==_": equal,
    "_!=_": (a: CelValue, b: CelValue) => !equal(a, b),
    __in: (item: CelValue, all: CelValue) =>
      isCelMap(all) ? all.get(item as string) !== undefined : holds(itemsOf(all), item),
    __add: (a: CelValue, b: CelValue) => (isCelList(a) && isCelList(b) ? joined(a, b) : standard("_+_", a, b)),
    __append: appended,
    __entries: (all: CelValue) => (isCelMap(all) ? [...all] : itemsOf(all).map((item, index) => [BigInt(index), item])),
    __mapOf: (entries: CelList) => mapOf([...entries].map(itemsOf)),
    __merged: (maps: CelList) => mapOf([...maps].flatMap((map) => [...(map as CelMap)])),
    "sets.contains": (list: CelList, wanted: CelList) => holdsAll(list, wanted),
    "sets.equivalent": (a: CelList, b: CelList) => holdsAll(a, b) && holdsAll(b, a),
    "sets.intersects": (a: CelList, b: CelList) => holdsAll(a, b, "some"),
  }),
  ...methods({ is: isCelList, read: (list) => list as CelList }, { sum }),
  ...methods(LIST, {
    isSorted: (items) => items.every((item, index) => index === 0 || compare(items[index - 1] as CelValue, item) <= 0),
    min: (items) => extreme(items, -1),
    max: (items) => extreme(items, 1),
    indexOf: (items, wanted: CelValue) => BigInt(items.findIndex((item) => equal(item, wanted))),
    lastIndexOf: (items, wanted: CelValue) => BigInt(items.findLastIndex((item) => equal(item, wanted))),
    first: (items) => OPTIONAL.of(items[0]),
    last: (items) => OPTIONAL.of(items.at(-1)),
  }),
];
