import { filterValues, indexById, lookUp } from "../../../common/collections.ts";
import type { BaseType, ObjectType, Package, Property, Resource, TypeId } from "../../../model/ir/model.ts";
import { baseOf, elementOf, isRequiredBySchema, mapReferences, objectRef, patchId } from "../../../model/ir/types.ts";
import { usage } from "./analysis.ts";
import { deriveWrappers } from "./wrappers.ts";

/** Whether the base SDK declares all that one language needs for a field of one of its types. */
export type BaseSuffices = (
  declared: BaseType,
  property: Property,
  owner: ObjectType | Resource,
  type: ObjectType,
) => boolean;

/**
 * An extension refers to its base SDK's types, but the base has only the forms of each that it needs itself. A field
 * that needs another form, or a vendor's variant, gets a copy of the type, which the extension declares in the field's own module.
 */
export function withOwnCopies(given: Package, sufficesIn: (pkg: Package) => BaseSuffices): Package {
  const base = baseOf(given);
  if (!base) return given;
  const suffices = sufficesIn(given);
  const isExternal = (type: ObjectType): boolean => lookUp(given.modules, type.module).declaredBy === base.name;
  const copies = new Map<TypeId, ObjectType>();
  const externals = filterValues(given.types, isExternal);

  function externalIn({ type }: Property): ObjectType | undefined {
    const element = elementOf(type);
    return element.kind === "object" ? externals.get(element.id) : undefined;
  }

  function isAsInBase(type: ObjectType): boolean {
    const { id, properties } = type.patchOf ? lookUp(given.types, type.patchOf) : type;
    const fields = base?.types.get(id)?.fields;
    return !fields || properties.every((property) => fields[property.wireName] === isRequiredBySchema(property));
  }

  function copyOf(type: ObjectType, module: string): TypeId {
    const plainId = `${module}:${type.path.join("/")}#copy`;
    const id = type.patchOf ? patchId(plainId) : plainId;
    if (!copies.has(id)) {
      copies.set(id, { ...type, id, module, patchOf: type.patchOf && plainId, copyOf: type.id });
      // A Patch variant is named after its plain type, so that has to be there too.
      if (type.patchOf) copyOf(lookUp(given.types, type.patchOf), module);
    }
    return id;
  }

  function redirect<T extends ObjectType | Resource>(owner: T): T {
    if (!owner.properties.some(externalIn)) return owner;
    const properties = owner.properties.map((property) => {
      const type = externalIn(property);
      if (!type) return property;
      const declared = base?.types.get(type.id);
      if (declared && isAsInBase(type) && suffices(declared, property, owner, type)) return property;
      return { ...property, type: mapReferences(property.type, () => objectRef(copyOf(type, owner.module))) };
    });
    return properties.every((property, index) => property === owner.properties[index])
      ? owner
      : { ...owner, properties };
  }

  const resources = given.resources.map(redirect);
  const types = [...given.types.values()].map((type) => (isExternal(type) ? type : redirect(type)));
  if (copies.size === 0) return given;
  // A Map visits what is added while it is iterated.
  for (const copy of copies.values()) types.push(redirect(copy));
  // A new pointer wrapper can need more of the base's, so the check is repeated.
  return withOwnCopies(deriveWrappers({ ...given, resources, types: indexById(types) }, []), sufficesIn);
}

/** For a language whose base SDK has a type only on the sides, input and output, on which a resource reaches it. */
export function withReachedTypes(pkg: Package, isUsable: (type: ObjectType) => boolean = () => true): Package {
  return withOwnCopies(pkg, (current) => {
    const { inputs, outputs } = usage(current);
    return ({ isInput, isOutput }, { input, output }, owner, type) =>
      isUsable(type) &&
      (isInput || !("role" in owner ? input !== "never" : inputs.has(owner.id))) &&
      (isOutput || !("role" in owner ? output !== "never" : outputs.has(owner.id)));
  });
}
