// The server gives a built-in kind's quantity as text, but keeps a custom object's as it was written, which may be a
// number. With `coreTypes` both have one type, a string, so the SDK turns such a number into text as it reads it.
import { lookUp } from "../../../common/collections.ts";
import type { ModuleId, ObjectType, Package, Property, Resource } from "../../../model/ir/model.ts";
import { elementOf, isQuantity, reachable } from "../../../model/ir/types.ts";

const hasTextQuantities = (pkg: Package, module: ModuleId): boolean =>
  Boolean(lookUp(pkg.modules, module).conventions?.hasTextQuantities);

const isOfQuantities = ({ type }: Property): boolean => isQuantity(elementOf(type));

/** Whether a field holds, at any depth, a quantity that the server may give as a number. */
export function holdsStoredQuantity(pkg: Package, owner: ObjectType | Resource, property: Property): boolean {
  if (!pkg.coreTypes || hasTextQuantities(pkg, owner.module)) return false;
  return (
    isOfQuantities(property) ||
    [...reachable(pkg, [property])].some((id) => pkg.types.get(id)?.properties.some(isOfQuantities))
  );
}

/** The same, but only for the innermost field of the SDK's own: Kubernetes' types can't convert their quantities. */
export function convertsQuantities(pkg: Package, owner: ObjectType | Resource, property: Property): boolean {
  const element = elementOf(property.type);
  const isInnermost =
    element.kind === "object" ? hasTextQuantities(pkg, lookUp(pkg.types, element.id).module) : isQuantity(element);
  return isInnermost && holdsStoredQuantity(pkg, owner, property);
}
