// One file holds all the versions of an API group, or all of Kubernetes' own groups. This says who keeps a name there.
// It runs before the selection, so that a subset has the names of the whole.
import { compareText, groupBy, lookUp, mapValues } from "../../../common/collections.ts";
import type { EnumType, ObjectType, Package, Resource } from "../../../model/ir/model.ts";
import { elementOf } from "../../../model/ir/types.ts";
import { byMaturity } from "../../../schema/ir/nodes.ts";
import { builtInStem, definitionOf, lastClaimants } from "../shared/spelling.ts";

type Named = ObjectType | EnumType | Resource;

/** The built-in kinds and types whose names `cdk8s import` gives to a namesake in another group. */
function builtInLosers(pkg: Package): Set<string> {
  const isKind = new Set(pkg.resources.map(({ id }) => id));
  const named = [...pkg.types.values()].filter(
    ({ module, path }) => lookUp(pkg.modules, module).builtIn && path.length === 1,
  );
  const nameOf = (type: ObjectType): string =>
    `${isKind.has(type.id)} ${builtInStem(type, lookUp(pkg.modules, type.module))}`;
  const kinds = named.filter(({ id }) => isKind.has(id)).sort((a, b) => compareText(definitionOf(a), definitionOf(b)));
  const holders = lastClaimants(kinds, nameOf, ({ properties }) =>
    properties.flatMap(({ type }) => {
      const element = elementOf(type);
      return element.kind === "object" && !isKind.has(element.id) ? (pkg.types.get(element.id) ?? []) : [];
    }),
  );
  const rivals = [...groupBy(named, nameOf)].map(([name, same]) =>
    same.filter((one) => one !== (holders.get(name) ?? same[0])),
  );
  return new Set(rivals.flat().map(({ id }) => id));
}

/** A CRD's first version has the plain name. Where no CRD lists the versions, the most mature one has it. */
function laterVersions(pkg: Package): Set<string> {
  const moduleOf = ({ module }: Named): { version: string; group: string; builtIn: boolean } =>
    lookUp(pkg.modules, module);
  const isFirst = (one: Named): number => Number("apiKind" in one && one.apiKind?.isFirstListed === true);
  const named = [...pkg.types.values(), ...pkg.enums.values()].filter(
    (one) => one.path.length === 1 && !moduleOf(one).builtIn && !lookUp(pkg.modules, one.module).chart,
  );
  const versions = groupBy(named, (one) => `${moduleOf(one).group} ${one.path[0]}`).values();
  const later = [...versions].flatMap((same) =>
    same.sort((a, b) => isFirst(b) - isFirst(a) || byMaturity(moduleOf(b), moduleOf(a))).slice(1),
  );
  return new Set(later.map(({ id }) => id));
}

export function markNamesakes(pkg: Package): Package {
  const yielding = new Set([...builtInLosers(pkg), ...laterVersions(pkg)]);
  const marked = <T extends Named>(one: T): T => (yielding.has(one.id) ? { ...one, yieldsName: true } : one);
  return {
    ...pkg,
    resources: pkg.resources.map(marked),
    types: mapValues(pkg.types, marked),
    enums: mapValues(pkg.enums, marked),
  };
}
