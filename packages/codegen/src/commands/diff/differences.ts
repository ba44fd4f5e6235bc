// Words for how two values differ, which show only the parts that do.
import { isDeepStrictEqual } from "node:util";
import { isObject } from "../../common/document.ts";
import { type Path, spellPath } from "../../validation/fault.ts";
import { spell, transition } from "./change.ts";

const MAX_SHOWN = 120;
const CONTEXT = 16;
const MAX_LISTED = 8;

export interface Difference {
  readonly path: Path;
  readonly old: unknown;
  readonly now: unknown;
}

/** The innermost places at which two values differ. Lists of two lengths differ as a whole. */
export function differences(old: unknown, now: unknown, path: Path = []): Difference[] {
  if (isDeepStrictEqual(old, now)) return [];
  if (Array.isArray(old) && Array.isArray(now) && old.length === now.length)
    return old.flatMap((item, index) => differences(item, now[index], [...path, index]));
  if (!isObject(old) || !isObject(now)) return [{ path, old, now }];
  const own = (object: typeof old, key: string): unknown => (Object.hasOwn(object, key) ? object[key] : undefined);
  return Object.keys({ ...old, ...now }).flatMap((key) => differences(own(old, key), own(now, key), [...path, key]));
}

export function shortened(text: string): string {
  return text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN).replace(/[\ud800-\udbff]$/, "")}…` : text;
}

/** Two long texts, without most of what they start and end with alike. */
export function contrasted(old: string, now: string): [string, string] {
  if (Math.max(old.length, now.length) <= MAX_SHOWN) return [old, now];
  const [before, after] = [[...old], [...now]];
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  while (head < shorter && before[head] === after[head]) head++;
  while (head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail)) tail++;
  const [start, end] = [Math.max(head - CONTEXT, 0), Math.max(tail - CONTEXT, 0)];
  const cut = (text: string[]): string =>
    shortened((start > 0 ? "…" : "") + text.slice(start, text.length - end).join("") + (end > 0 ? "…" : ""));
  return [cut(before), cut(after)];
}

export function describeDifference({ path, old, now }: Difference): string {
  const name = spellPath(path);
  if (Array.isArray(old) && Array.isArray(now)) {
    const beyond = (items: unknown[], others: unknown[]): string => {
      const known = new Set(others.map(spell));
      return shortened(
        items
          .map(spell)
          .filter((item) => !known.has(item))
          .join(", "),
      );
    };
    const [lost, gained] = [beyond(old, now), beyond(now, old)];
    if (lost || gained)
      return `${name} ${[lost && `loses ${lost}`, gained && `gains ${gained}`].filter(Boolean).join(" and ")}`;
  }
  if (old !== undefined && now !== undefined) return transition(name, ...contrasted(spell(old), spell(now)));
  const text = shortened(spell(old === undefined ? now : old));
  return old === undefined ? transition(name, undefined, text) : transition(name, text, undefined);
}

function listed(clauses: readonly string[]): string {
  const rest = clauses.length - MAX_LISTED;
  return [...clauses.slice(0, MAX_LISTED), ...(rest > 0 ? [`and ${rest} more`] : [])].join("; ");
}

/** `name` is what the whole value is called. */
export function describeChange(name: string, old: unknown, now: unknown): string {
  return listed(differences(old, now, [name]).map(describeDifference));
}
