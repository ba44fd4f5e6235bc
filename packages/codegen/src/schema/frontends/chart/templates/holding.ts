// What an expression of a template may hold, whatever the user's values are.
import type { Printed, Spot } from "./layout.ts";
import type { Form, Hint, Use } from "./uses.ts";

/** More texts than this count as any text. */
const MAX_TEXTS = 64;
const MAX_DEPTH = 12;

let made = 0;

export class Holding {
  /** Tells the holdings that a call made from those that it was given. */
  readonly age: number = made++;
  /** The chart's values that it may be. */
  uses: readonly Use[] = [];
  /** Those of them that it is no copy of, so that changing it changes them. */
  originals: readonly Use[] = [];
  /** The entries of a dict or a list that a template built. "*" is any key. */
  entries: Map<string, Holding> | undefined;
  /** The literals that it may be. */
  texts: readonly string[] = [];
  /** The type of those literals. */
  type: Hint | undefined;
  /** It may also be something that is not listed here. */
  isUnknown = false;
  /** What a text that is not known matches. */
  pattern: RegExp | undefined;
  /** It is `.Files`, or came from there. */
  isFile = false;
  /** Set on a text that values were printed into. */
  printed: Printed | undefined;

  constructor(parts: Partial<Holding> = {}) {
    Object.assign(this, parts);
  }

  /** Whether `texts` and `entries` say all that it can be. */
  get isKnown(): boolean {
    return !this.isUnknown && this.uses.length === 0 && !this.printed?.spots.length;
  }

  /** The keys that it stands for, when it is used as one. */
  get keys(): string[] {
    return this.isKnown && this.texts.length > 0 ? [...this.texts] : [...this.texts, "*"];
  }
}

export const unknown = (): Holding => new Holding({ isUnknown: true });

export const literals = (texts: readonly string[]): Holding =>
  texts.length > MAX_TEXTS ? unknown() : new Holding({ texts: [...new Set(texts)] });

export const dictOf = (entries: Iterable<readonly [string, Holding]>): Holding => {
  const dict = new Holding({ entries: new Map() });
  for (const [key, value] of entries) addEntry(dict, key, value);
  return dict;
};

export const listOf = (items: readonly Holding[]): Holding => dictOf(items.map((item, index) => [String(index), item]));

export function addEntry(target: Holding, key: string, value: Holding, depth = 0): void {
  const earlier = (target.entries ??= new Map()).get(key);
  target.entries.set(key, earlier ? either([earlier, value], depth) : value);
}

/** Adds to `target` all that `other` may be. */
export function absorb(target: Holding, other: Holding, depth = 0): Holding {
  if (other.uses.length > 0) target.uses = [...new Set([...target.uses, ...other.uses])];
  if (other.texts.length > 0) target.texts = [...new Set([...target.texts, ...other.texts])];
  target.isUnknown ||= other.isUnknown || target.texts.length > MAX_TEXTS;
  target.texts = target.texts.slice(0, MAX_TEXTS);
  target.isFile ||= other.isFile;
  if (other.printed) {
    const spots = [...new Set([...(target.printed?.spots ?? []), ...other.printed.spots])];
    target.printed = { ...other.printed, spots };
  }
  if (other.entries) target.entries ??= new Map();
  // A dict may be made to contain itself.
  for (const [key, value] of depth < MAX_DEPTH ? (other.entries ?? []) : []) addEntry(target, key, value, depth + 1);
  return target;
}

export function either(choices: readonly Holding[], depth = 0): Holding {
  const distinct = [...new Set(choices)];
  if (distinct.length === 1) return distinct[0] as Holding;
  const originals = [...new Set(distinct.flatMap((one) => one.originals))];
  return distinct.reduce((all, one) => absorb(all, one, depth), new Holding({ originals }));
}

export function fieldOf(holding: Holding, key: string): Holding {
  const { uses, entries = new Map<string, Holding>(), isUnknown, isFile, printed } = holding;
  const listed = key === "*" ? [...entries.values()] : [entries.get(key), entries.get("*")].flatMap((one) => one ?? []);
  if (holding.isKnown && !isFile) return either(listed);
  const below = (parents: readonly Use[]): Use[] => parents.map((use) => use.child(/^\d+$/.test(key) ? "*" : key));
  const own = new Holding({ uses: below(uses), originals: below(uses), isUnknown, isFile, printed });
  for (const { added } of own.originals) if (added) absorb(own, added);
  return either([own, ...listed]);
}

/** Each value in it, with the keys that lead there. */
export function valuesIn(holding: Holding, seen = new Set<Holding>()): { keys: string[]; holding: Holding }[] {
  if (seen.has(holding)) return [];
  seen.add(holding);
  const below = [...(holding.entries ?? [])].flatMap(([key, inner]) =>
    valuesIn(inner, seen).map((one) => ({ ...one, keys: [/^\d+$/.test(key) ? "*" : key, ...one.keys] })),
  );
  return [{ keys: [], holding }, ...below];
}

/** The form of a value once the text that it was printed into is changed, or is only a part of a field. */
export const buried = (form: Form): Form => (form === "raw" ? "text" : form === "yaml" ? "data" : form);

/** What is printed for it, if the values that it may be are printed in `form`. */
export function spotsOf(holding: Holding, form: Form): Spot[] {
  if (!holding.entries)
    return [...holding.uses.map((use) => ({ use, form, levels: [], column: 0 })), ...(holding.printed?.spots ?? [])];
  // A template may build a whole manifest as a dict.
  const textsAt = (key: string): Set<string> => new Set(holding.entries?.get(key)?.texts);
  const manifest = { kinds: textsAt("kind"), apiVersions: textsAt("apiVersion") };
  return valuesIn(holding).flatMap(({ keys, holding: { uses, printed } }) => {
    const levels = keys.map((key, column) => ({ key, column }));
    const texts = (printed?.spots ?? []).map((spot) =>
      keys.length > 0 ? { ...spot, form: buried(spot.form), levels, manifest } : spot,
    );
    return [...uses.map((use) => ({ use, form, levels, column: 0, manifest })), ...texts];
  });
}

/** A text that is computed from the arguments, in which their places are lost. */
export function computed(from: readonly Holding[], form: Form): Holding {
  const forms = new Map<Use, Set<Form>>();
  for (const spot of from.flatMap((one) => spotsOf(one, form))) {
    const own = form === "digest" ? form : buried(spot.form);
    forms.set(spot.use, (forms.get(spot.use) ?? new Set<Form>()).add(own));
  }
  const spots = [...forms].flatMap(([use, all]) => [...all].map((one) => ({ use, form: one, levels: [], column: 0 })));
  return new Holding({ isUnknown: true, isFile: from.some(({ isFile }) => isFile), printed: { spots } });
}

export function hint(holding: Holding | undefined, what: Hint): void {
  for (const use of holding?.uses ?? []) use.hints.add(what);
}
