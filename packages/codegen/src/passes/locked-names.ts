import { groupBy, mapValues } from "../ir/collections.ts";
import { type Lock, type LockedPath, fieldKey } from "../ir/lock.ts";
import type { LockedName, ObjectType, Package, Resource, TypeId } from "../ir/model.ts";
import { childId, moduleOf } from "../ir/types.ts";

/** Notes on each declaration, field and enum value the name that the lock file has for it. Each target's naming keeps those. */
export function addLockedNames(pkg: Package, lock: Lock): Package {
  const withFields = <T extends ObjectType | Resource>(owner: T, section: Lock["types"]): T => ({
    ...owner,
    locked: section.get(owner.id)?.names,
    properties: owner.properties.map((property) => {
      const locked = lock.fields.get(fieldKey(owner, owner.id, property.wireName))?.names;
      return locked ? { ...property, locked } : property;
    }),
  });
  const enums = mapValues(pkg.enums, (type) => {
    const values = type.values.flatMap((value) => {
      const locked = lock.values.get(childId(type.id, String(value)))?.names;
      return locked ? [[value, locked] as const] : [];
    });
    return { ...type, locked: lock.enums.get(type.id)?.names, lockedValues: new Map(values) };
  });
  const [retiredTypes, retiredEnums] = [absent(lock.types, pkg.types), absent(lock.enums, pkg.enums)];
  return {
    ...pkg,
    resources: pkg.resources.map((resource) => withFields(resource, lock.resources)),
    types: mapValues(pkg.types, (type) => withFields(type, lock.types)),
    enums,
    modules: mapValues(pkg.modules, (module) => ({
      ...module,
      retired: { types: retiredTypes(module.id), enums: retiredEnums(module.id) },
    })),
  };
}

function absent(
  locked: ReadonlyMap<TypeId, LockedPath>,
  present: ReadonlyMap<TypeId, unknown>,
): (module: string) => LockedName[] {
  const entries = [...locked].filter(([id]) => !present.has(id));
  const byModule = groupBy(entries, ([id]) => moduleOf(id));
  return (module) => (byModule.get(module) ?? []).map(([, { names }]) => names);
}
