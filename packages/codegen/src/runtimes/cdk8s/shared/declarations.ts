// What a unit declares, as each language needs to know it.
import { groupBy, lookUp } from "../../../common/collections.ts";
import type { EnumType, ObjectType, Package, Property, TypeRef } from "../../../model/ir/model.ts";
import { valuesId } from "../../../model/ir/types.ts";
import type { Owner } from "./members.ts";
import type { NamedChoice, Naming } from "./naming.ts";
import { type Unit, scalarsOf } from "./units.ts";

export interface Alias {
  readonly alias: string;
  readonly name: string;
  readonly isStruct: boolean;
}

/** The classes of a unit's unions, one for each set of scalars, and every name that stands for another. */
export function choicesAndAliases(naming: Naming, unit: Unit): { choices: NamedChoice[]; aliases: Alias[] } {
  const equal = [
    ...groupBy(naming.choicesOf(unit), ({ choice }) => `${choice.className} ${scalarsOf(choice)}`).values(),
  ];
  const ofPaths = (type: ObjectType | EnumType): Alias[] =>
    (type.sharedBy ?? []).map(({ id }) => ({
      alias: naming.at(id),
      name: naming.at(type.id),
      isStruct: "properties" in type,
    }));
  const ofChoices = equal.flatMap(([first, ...others]) =>
    others.map(({ name }) => ({ alias: name, name: first?.name ?? "", isStruct: false })),
  );
  return {
    choices: equal.flatMap((same) => same.slice(0, 1)),
    aliases: [...unit.types.flatMap(ofPaths), ...unit.enums.flatMap(ofPaths), ...ofChoices],
  };
}

/** An object among a chart's values. It takes `additionalValues`, unless the chart has a value of that name. */
export const isValues = (pkg: Package, owner: Owner): boolean =>
  !("role" in owner) &&
  Boolean(lookUp(pkg.modules, owner.module).chart) &&
  !owner.properties.some(({ wireName }) => /^additional[-_]?values$/i.test(wireName));

export const valuesOf = (pkg: Package, { module }: Owner): ObjectType => lookUp(pkg.types, valuesId(module));

/** A custom kind's metadata, which has cdk8s's own type. */
export const isOwnMetadata = ({ apiKind }: Owner, { wireName, type }: Property): boolean =>
  apiKind !== undefined && wireName === "metadata" && type.kind === "json";

export const isDate = (type: TypeRef): boolean => type.kind === "primitive" && type.format === "date-time";

/** `cdk8s import` gives an object without fields no type at all, and programs pass it anything. */
export const isFree = (type: TypeRef): boolean =>
  type.kind === "any" || type.kind === "json" || (type.kind === "map" && type.element.kind === "any");
