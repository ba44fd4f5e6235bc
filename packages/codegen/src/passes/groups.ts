// An API group that only CRDs define is compiled on its own. Its types are many before they are shared, so only one
// group's are held at a time, and `--watch` compiles again only the group that changed.
import { byId, filterValues, groupBy, indexById, lookUp } from "../ir/collections.ts";
import { type Lock, NAME_SECTIONS } from "../ir/lock.ts";
import type { Fragment, Package, TypeId } from "../ir/model.ts";
import { LIST_META, OBJECT_META, reachable } from "../ir/types.ts";
import { type PassContext, type Refinement, refine, withResources } from "./index.ts";
import { PROVIDER_MODULES } from "./provider-schema.ts";

/** The API group of a module, or of anything in one. */
const groupOf = (id: string): string => id.slice(0, id.indexOf("/"));

/** The groups whose CRDs have to be merged with something else. */
export const groupsIn = (fragments: readonly Fragment[]): Set<string> =>
  new Set(["core", ...[...PROVIDER_MODULES, ...fragments.flatMap(({ modules }) => modules)].map(({ group }) => group)]);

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

export interface CompiledGroup {
  readonly part: Package;
  /** The types of Kubernetes that it refers to. */
  readonly borrowed: readonly TypeId[];
  readonly matched: ReadonlySet<string>;
}

export type GroupCompiler = (group: string, fragment: Fragment, context: PassContext) => CompiledGroup;

/** Returns the function that gives a group's part of the outline its real types. */
export function groupCompiler(
  outline: Package,
  refinement: Pick<Refinement, "candidates" | "keepAllTypes">,
): GroupCompiler {
  const chosen = new Set(outline.resources.map(({ id }) => id));
  const roots = [OBJECT_META, LIST_META, ...(refinement.candidates ?? []).map(({ id }) => id)];
  const offered = reachable(outline, [], roots);
  const offeredOf = <T>(all: ReadonlyMap<string, T>): T[] => [...offered].flatMap((id) => all.get(id) ?? []);
  const [offeredTypes, offeredEnums] = [offeredOf(outline.types), offeredOf(outline.enums)];
  return (group, fragment, context) => {
    const own = withResources([fragment], context.options);
    const whole: Package = {
      ...outline,
      resources: own.resources.filter(({ id }) => chosen.has(id)),
      omitted: [],
      types: indexById([...own.types.values(), ...offeredTypes]),
      enums: indexById([...own.enums.values(), ...offeredEnums]),
    };
    const matched = new Set<string>();
    const refined = refine(whole, { ...refinement, roots: [], matched }, context);
    const part = partOf(refined, (other) => other === group);
    const used = reachable(
      part,
      [...part.resources, ...part.types.values()].flatMap(({ properties }) => properties),
    );
    return {
      part: { ...part, omitted: own.resources.filter(({ id }) => !chosen.has(id)) },
      borrowed: [...used].filter((id) => offered.has(id)),
      matched,
    };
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
