// Fields, items and optional values. `syntax.ts` turns every access into a call of one of these.
import { type CelFunc, type CelValue, celList, isCelList, isCelMap } from "@bufbuild/cel";
import { memoized } from "../../common/collections.ts";
import { functions, methods, required, spend } from "./define.ts";
import { Opaque, equal, schemaOf, wellFormed } from "./values.ts";

export const OPTIONAL = new Opaque<CelValue | undefined>((value) => celList(value === undefined ? [] : [value]));

const ESCAPES: Readonly<Record<string, string>> = { underscores: "__", dot: ".", dash: "-", slash: "/" };

/** A rule writes `x__dash__y` for the field `x-y`, and `__namespace__` for one that is named like a keyword. */
const unescaped = memoized((name: string): string =>
  name.replace(/__([a-z]+)__/g, (_escape, word: string) =>
    Object.hasOwn(ESCAPES, word) ? (ESCAPES[word] as string) : word,
  ),
);

function lookUp(parent: CelValue, key: CelValue): CelValue | undefined {
  spend(1);
  if (isCelList(parent)) return parent.get(Number(key));
  if (!isCelMap(parent)) throw new TypeError("this value has no fields");
  // A field that is null counts as absent, and a map's entry does not.
  if (typeof key === "string" && schemaOf(parent)?.properties) return parent.get(unescaped(key)) ?? undefined;
  return parent.get(key as string);
}

const find = (parent: CelValue, key: CelValue): CelValue | undefined => wellFormed(lookUp(wellFormed(parent), key));

function findIfAny(parent: CelValue, key: CelValue): CelValue | undefined {
  const inner = OPTIONAL.is(parent) ? OPTIONAL.read(parent) : parent;
  return inner === undefined ? undefined : find(inner, key);
}

const get = (parent: CelValue, key: CelValue, reason: string): CelValue =>
  OPTIONAL.is(parent) ? OPTIONAL.of(findIfAny(parent, key)) : required(find(parent, key), reason);

const isZero = (value: CelValue): boolean =>
  isCelList(value) || isCelMap(value) ? value.size === 0 : [null, false, "", 0n].some((zero) => equal(value, zero));

export const ACCESS: readonly CelFunc[] = [
  ...functions({
    __field: (parent: CelValue, name: string) => get(parent, name, `it reads the absent field ${name}`),
    __item: (parent: CelValue, key: CelValue) => get(parent, key, "it reads an absent item"),
    __has: (parent: CelValue, name: string) => findIfAny(parent, name) !== undefined,
    "optional.of": (value: CelValue) => OPTIONAL.of(value),
    "optional.ofNonZeroValue": (value: CelValue) => OPTIONAL.of(isZero(value) ? undefined : value),
    "optional.none": () => OPTIONAL.of(undefined),
  }),
  ...methods(
    { is: () => true, read: (value) => value },
    { __ifAny: (parent, key: CelValue) => OPTIONAL.of(findIfAny(parent, key)) },
  ),
  ...methods(OPTIONAL, {
    hasValue: (value) => value !== undefined,
    value: (value) => required(value, "it reads an optional value that is absent"),
  }),
];
