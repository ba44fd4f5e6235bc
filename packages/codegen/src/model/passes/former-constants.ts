import { groupBy, indexById } from "../../common/collections.ts";
import type { Lock } from "../ir/lock.ts";
import type { EnumType, Package } from "../ir/model.ts";
import { childId, elementOf, lastSegment, parentId } from "../ir/types.ts";

const NOTE = "The schema no longer limits the field to these values.";

/**
 * Where a field stops being an enum, its constants are still good values for it, so their names stay. They are only
 * declared: nothing refers to the enum, and the field has the plain type that its schema gives it.
 */
export function keepFormerConstants(pkg: Package, lock: Lock): Package {
  const valuesOf = groupBy(lock.values.keys(), parentId);
  const kept = [...pkg.types.values(), ...pkg.resources].flatMap(({ module, path, properties, ...owner }) =>
    properties.flatMap(({ wireName, type }): EnumType[] => {
      const [id, element] = [childId(owner.id, wireName), elementOf(type)];
      const listed = pkg.enums.has(id) ? undefined : valuesOf.get(id)?.map(lastSegment).sort();
      if (!listed || element.kind !== "primitive" || element.primitive === "boolean") return [];
      const { primitive } = element;
      const isOfType = primitive === "integer" ? Number.isInteger : Number.isFinite;
      const values = primitive === "string" ? listed : listed.map(Number);
      if (primitive !== "string" && !values.every((value, index) => isOfType(value) && `${value}` === listed[index]))
        return [];
      return [{ module, id, path: [...path, wireName], primitive, values, notes: NOTE, isUnreferenced: true }];
    }),
  );
  return kept.length === 0 ? pkg : { ...pkg, enums: indexById([...pkg.enums.values(), ...kept]) };
}
