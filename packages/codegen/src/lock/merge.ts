import { type Origin, within } from "../common/origin.ts";
import type { Reporter } from "../diagnostics/reporter.ts";
import type { Lock, NameSection } from "../model/ir/lock.ts";
import type { LockedPath } from "../model/ir/model.ts";

/** Joins the two sides of a merge conflict. Only a person can choose between two names for one thing. */
export function mergeLocks(ours: Lock, theirs: Lock, origin: Origin, reporter: Reporter): Lock {
  function clash(section: string, key: string, a: string, b: string): void {
    const message = `one side of the merge names ${key} "${a}", and the other "${b}"; delete the line of one, and run codegen again`;
    reporter.report("invalid-lock", message, within(origin, section, key));
  }
  function union<T>(
    a: ReadonlyMap<string, T>,
    b: ReadonlyMap<string, T>,
    join: (key: string, a: T, b: T) => T,
  ): Map<string, T> {
    const all = new Map(a);
    for (const [key, entry] of b) all.set(key, a.has(key) ? join(key, a.get(key) as T, entry) : entry);
    return all;
  }
  const names = (section: NameSection): Map<string, LockedPath> =>
    union(ours[section], theirs[section], (key, a, b) => {
      const [language, name = ""] = Object.entries(a.names).find(([key, own]) => (b.names[key] ?? own) !== own) ?? [];
      if (language !== undefined) clash(section, key, name, b.names[language] ?? "");
      // A path that has parted on one side has a class there that programs may use.
      const hasParted = b.partedFrom !== undefined && b.partedFrom === a.sharedAs;
      return { ...(hasParted || b.sharedAs === undefined ? b : a), names: { ...a.names, ...b.names } };
    });
  return {
    modules: union(ours.modules, theirs.modules, (group, a, b) => {
      if (a !== b) clash("modules", group, a, b);
      return a;
    }),
    resources: names("resources"),
    types: names("types"),
    enums: names("enums"),
    fields: names("fields"),
    values: names("values"),
    coreTypes:
      (ours.coreTypes ?? theirs.coreTypes) && new Map([...(theirs.coreTypes ?? []), ...(ours.coreTypes ?? [])]),
  };
}
