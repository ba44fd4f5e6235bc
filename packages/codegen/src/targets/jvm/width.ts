import type { Reporter } from "../../diagnostics/reporter.ts";
import { filterValues, mapValues } from "../../ir/collections.ts";
import type { EnumType, ObjectType, Package, Resource, TypeRef } from "../../ir/model.ts";
import { mapReferences } from "../../ir/types.ts";

/** A class file holds 65,535 constants and a method 64 KiB of code. These counts stay well within both. */
const MAX_FIELDS = 1000;
const MAX_ENUM_VALUES = 1000;

const TOP_LEVEL_FIELDS = /^(?:apiVersion|kind|metadata|spec|status)$/;

/** Keeps each class within the JVM's limits: excess fields move to `otherFields`, and a huge enum becomes its primitive. */
export function fitToJvm(pkg: Package, reporter?: Reporter): Package {
  const isHuge = (type: EnumType): boolean => type.values.length > MAX_ENUM_VALUES;
  const huge = [...pkg.enums.values()].filter(isHuge);
  const owners = [...pkg.types.values(), ...pkg.resources];
  if (huge.length === 0 && owners.every(({ properties }) => properties.length <= MAX_FIELDS)) return pkg;

  for (const { path, origin } of huge) {
    reporter?.report(
      "too-wide",
      `${path.join(".")} has more than ${MAX_ENUM_VALUES} values, so Java and Kotlin take it as a plain value`,
      origin,
    );
  }
  const withoutHugeEnums = (type: TypeRef): TypeRef =>
    mapReferences(type, (ref) =>
      ref.kind === "enum" && huge.some(({ id }) => id === ref.id)
        ? { kind: "primitive", primitive: ref.primitive }
        : ref,
    );
  function fit<T extends ObjectType | Resource>(owner: T): T {
    const kept = owner.properties.filter(
      ({ wireName }, index) => index < MAX_FIELDS || (owner.apiKind && TOP_LEVEL_FIELDS.test(wireName)),
    );
    const isCut = kept.length < owner.properties.length;
    if (isCut) {
      const message = `${owner.path.join(".")} has more than ${MAX_FIELDS} fields, so Java and Kotlin take those from "${owner.properties[MAX_FIELDS]?.wireName}" on through otherFields`;
      reporter?.report("too-wide", message, owner.origin);
    }
    return {
      ...owner,
      open: owner.open || isCut,
      properties: kept.map((property) => ({ ...property, type: withoutHugeEnums(property.type) })),
    };
  }
  return {
    ...pkg,
    types: mapValues(pkg.types, fit),
    resources: pkg.resources.map(fit),
    enums: filterValues(pkg.enums, (type) => !isHuge(type)),
  };
}
