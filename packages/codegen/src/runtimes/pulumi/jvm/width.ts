import { filterValues, mapValues } from "../../../common/collections.ts";
import type { Reporter } from "../../../diagnostics/reporter.ts";
import type { EnumType, ObjectType, Package, Property, Resource, TypeRef } from "../../../model/ir/model.ts";
import { mapReferences } from "../../../model/ir/types.ts";

/** A class file holds 65,535 constants and a method 64 KiB of code. These counts stay well within both. */
const MAX_FIELDS = 1000;
const MAX_ENUM_VALUES = 1000;

const TOP_LEVEL_FIELDS = /^(?:apiVersion|kind|metadata|spec|status)$/;

const isHuge = (type: EnumType): boolean => type.values.length > MAX_ENUM_VALUES;

const keptFields = ({ properties, apiKind }: ObjectType | Resource): Property[] =>
  properties.filter(({ wireName }, index) => index < MAX_FIELDS || (apiKind && TOP_LEVEL_FIELDS.test(wireName)));

const isTooWide = (owner: ObjectType | Resource): boolean =>
  owner.properties.length > MAX_FIELDS && keptFields(owner).length < owner.properties.length;

/** Warns of each type that `fitToJvm` changes. */
export function warnOfWidth(pkg: Package, reporter: Reporter): void {
  for (const { path, origin } of [...pkg.enums.values()].filter(isHuge)) {
    const message = `${path.join(".")} has more than ${MAX_ENUM_VALUES} values, so Java and Kotlin take it as a plain value`;
    reporter.report("too-wide", message, origin);
  }
  for (const { path, properties, origin } of [...pkg.types.values(), ...pkg.resources].filter(isTooWide)) {
    const message = `${path.join(".")} has more than ${MAX_FIELDS} fields, so Java and Kotlin take those from "${properties[MAX_FIELDS]?.wireName}" on through otherFields`;
    reporter.report("too-wide", message, origin);
  }
}

/** Keeps each class within the JVM's limits: excess fields move to `otherFields`, and a huge enum becomes its primitive. */
export function fitToJvm(pkg: Package): Package {
  const huge = filterValues(pkg.enums, isHuge);
  if (huge.size === 0 && ![...pkg.types.values(), ...pkg.resources].some(isTooWide)) return pkg;
  const withoutHugeEnums = (type: TypeRef): TypeRef =>
    mapReferences(type, (ref) =>
      ref.kind === "enum" && huge.has(ref.id) ? { kind: "primitive", primitive: ref.primitive } : ref,
    );
  const fit = <T extends ObjectType | Resource>(owner: T): T => ({
    ...owner,
    open: owner.open || isTooWide(owner),
    properties: keptFields(owner).map((property) => ({ ...property, type: withoutHugeEnums(property.type) })),
  });
  return {
    ...pkg,
    types: mapValues(pkg.types, fit),
    resources: pkg.resources.map(fit),
    enums: filterValues(pkg.enums, (type) => !isHuge(type)),
  };
}
