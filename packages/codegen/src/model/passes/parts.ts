// Cuts a package, and a lock, into parts by API group, and joins the parts again.
import { byId, filterValues, groupBy, indexById, lookUp } from "../../common/collections.ts";
import { type Lock, NAME_SECTIONS } from "../ir/lock.ts";
import type { Package } from "../ir/model.ts";

/** The API group of a module, or of anything in one. */
const groupOf = (id: string): string => id.slice(0, id.indexOf("/"));

/** The declarations of a package that are in some groups. */
export function partOf(pkg: Package, hasGroup: (group: string) => boolean): Package {
  const modules = filterValues(pkg.modules, ({ group }) => hasGroup(group));
  const isOwn = ({ module }: { module: string }): boolean => modules.has(module);
  return {
    ...pkg,
    modules,
    resources: pkg.resources.filter(isOwn),
    omitted: pkg.omitted.filter(isOwn),
    types: filterValues(pkg.types, isOwn),
    enums: filterValues(pkg.enums, isOwn),
  };
}

export function joinParts(first: Package, others: readonly Package[]): Package {
  const parts = [first, ...others];
  return {
    ...first,
    modules: indexById(parts.flatMap(({ modules }) => [...modules.values()])),
    resources: parts.flatMap(({ resources }) => resources).sort(byId),
    omitted: parts.flatMap(({ omitted }) => omitted).sort(byId),
    types: indexById(parts.flatMap(({ types }) => [...types.values()])),
    enums: indexById(parts.flatMap(({ enums }) => [...enums.values()])),
    ...(first.coreTypes && { coreTypes: parts.flatMap(({ coreTypes = [] }) => coreTypes).sort(byId) }),
  };
}

/** Returns the finder of each group's entries in a lock. */
export function lockByGroup(lock: Lock): (group: string) => Lock {
  const sections = new Map(
    [...NAME_SECTIONS, "coreTypes" as const].map((name) => [
      name,
      groupBy<[string, unknown]>(lock[name] ?? [], ([id]) => groupOf(id)),
    ]),
  );
  return (group) => {
    const own = [...sections.keys()].map((name) => [name, lock[name] && new Map(lookUp(sections, name).get(group))]);
    return { ...Object.fromEntries(own), modules: new Map() } as Lock;
  };
}
