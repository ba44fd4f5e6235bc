import { groupBy, indexById } from "../ir/collections.ts";
import type { Lock } from "../ir/lock.ts";
import type { EnumType, ObjectType, Package, Resource, TypeId, TypeRef } from "../ir/model.ts";
import { childId, lastSegment, parentId } from "../ir/types.ts";

const NOTE = "The schema no longer limits the field to these values.";

/** A field takes plain values beside its enum's constants, so an enum that the schema drops can stay for the programs that use it. */
export function keepFormerEnums(pkg: Package, lock: Lock): Package {
  const valuesOf = groupBy(lock.values.keys(), parentId);
  const kept = new Map<TypeId, EnumType>();

  function withEnums<T extends ObjectType | Resource>(owner: T): T {
    const properties = owner.properties.map((property) => {
      const id = childId(owner.id, property.wireName);
      const listed = pkg.enums.has(id) ? undefined : valuesOf.get(id)?.map(lastSegment);
      if (!listed) return property;
      const withEnum = (type: TypeRef): TypeRef => {
        if (type.kind === "array" || type.kind === "map") return { ...type, element: withEnum(type.element) };
        if (type.kind !== "primitive" || type.primitive === "boolean") return type;
        const { primitive } = type;
        const values = primitive === "string" ? listed : listed.map(Number);
        if (values.some(Number.isNaN)) return type;
        const path = [...owner.path, property.wireName];
        kept.set(id, { module: owner.module, id, path, primitive, values, notes: NOTE, isFormer: true });
        return { kind: "enum", id, primitive };
      };
      return { ...property, type: withEnum(property.type) };
    });
    return { ...owner, properties };
  }
  const [types, resources] = [indexById([...pkg.types.values()].map(withEnums)), pkg.resources.map(withEnums)];
  return { ...pkg, types, resources, enums: indexById([...pkg.enums.values(), ...kept.values()]) };
}
