import { groupBy, mapValues } from "../../common/collections.ts";
import { type Lock, fieldOwner, pathId } from "../ir/lock.ts";
import type { EnumType, LockedName, LockedPath, NameTable, ObjectType, Package, Resource } from "../ir/model.ts";
import { lastSegment, moduleOf, parentId } from "../ir/types.ts";

type Section = ReadonlyMap<string, LockedPath>;

const NO_MEMBERS: ReadonlyMap<string, LockedName> = new Map();

/** Hands each module, and each declaration with members, its part of the lock's table. Only naming reads those. */
export function addLockedNames(pkg: Package, lock: Lock): Package {
  const byOwner = (section: Section): Map<string, [string, LockedPath][]> => groupBy(section, ([key]) => parentId(key));
  const [fields, values] = [byOwner(lock.fields), byOwner(lock.values)];
  function withMembers<T extends ObjectType | EnumType | Resource>(declared: T, section: Section): T {
    const one: ObjectType | EnumType | Resource = declared;
    if (!section.has(one.id) || pkg.modules.get(one.module)?.declaredBy) return declared;
    const paths = [one, ...("role" in one ? [] : (one.sharedBy ?? []))].map(({ id }) => pathId(id));
    const entries = paths.flatMap((id) => ("values" in one ? values.get(id) : fields.get(fieldOwner(one, id))) ?? []);
    // Where the paths of a shared type disagree, the first counts.
    const members = entries.reverse().map(([key, { names }]) => [lastSegment(key), names] as const);
    return { ...declared, lockedMembers: members.length > 0 ? new Map(members) : NO_MEMBERS };
  }
  const tableOf = tablesByModule(lock);
  return {
    ...pkg,
    resources: pkg.resources.map((resource) => withMembers(resource, lock.resources)),
    types: mapValues(pkg.types, (type) => withMembers(type, lock.types)),
    enums: mapValues(pkg.enums, (type) => withMembers(type, lock.enums)),
    modules: mapValues(pkg.modules, (module) =>
      module.declaredBy ? module : { ...module, names: tableOf(module.id) },
    ),
  };
}

/** A module that the lock does not know has no table, and is named as it is without a lock. */
function tablesByModule(lock: Lock): (module: string) => NameTable | undefined {
  const sections = [lock.resources, lock.types, lock.enums, lock.values].map((section) =>
    groupBy(section, ([id]) => moduleOf(id)),
  );
  return (module) => {
    if (!sections.some((section) => section.has(module))) return undefined;
    const part = (index: number): Section => new Map(sections[index]?.get(module));
    return { resources: part(0), types: part(1), enums: part(2), values: part(3) };
  };
}
