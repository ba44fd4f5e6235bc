import { lookUp } from "../../common/collections.ts";
import type { EnumType, ObjectType, Package, Property, TypeRef } from "../ir/model.ts";
import { isRequiredBySchema } from "../ir/types.ts";

export type Shareable = ObjectType | EnumType;

/** Gives the same key to the inline types that are to be written as one. */
export type KeyOf = (type: Shareable) => string;

/** Whether a type is one that sharing applies to: a CRD or a vendor spells it inside another. */
export const isInline = (pkg: Package, type: Shareable): boolean =>
  type.path.length > 1 && !lookUp(pkg.modules, type.module).builtIn;

/** Spells a type, with `keyOf` for the objects and enums in it. */
function typeKey(pkg: Package, type: TypeRef, keyOf: KeyOf): string {
  switch (type.kind) {
    case "primitive":
      return type.format === undefined ? type.primitive : `${type.primitive} ${type.format.length}:${type.format}`;
    case "object":
      return `object(${keyOf(lookUp(pkg.types, type.id))})`;
    case "enum":
      return `enum(${keyOf(lookUp(pkg.enums, type.id))})`;
    case "array":
    case "map":
      return `${type.kind}(${typeKey(pkg, type.element, keyOf)})`;
    case "union":
      return `union${type.className === undefined ? "" : ` class ${type.className}`}(${type.members.map((member) => typeKey(pkg, member, keyOf)).join()})`;
    default:
      return JSON.stringify(type);
  }
}

/**
 * Gives equal inline types of a module the same short key, and every other type its id. Docs and the values of defaults don't count.
 * Types with different labels are kept apart, and so are the types that hold them.
 */
export function shapeNumbering(pkg: Package, labelOf: (type: Shareable) => string = () => ""): KeyOf {
  const numbers = new Map<string, string>();
  const known = new Map<Shareable, string>();
  const propertyKey = (property: Property): string => {
    const { wireName, type, output, nullable, deprecated = "", requiredWithDefault } = property;
    const flags = (isRequiredBySchema(property) ? 1 : 0) + (requiredWithDefault ? 2 : 0) + (nullable ? 4 : 0);
    return `${wireName.length}:${wireName} ${typeKey(pkg, type, shapeOf)} ${flags}${output}${deprecated}`;
  };

  function shapeOf(type: Shareable): string {
    if (!isInline(pkg, type)) return type.id;
    let number = known.get(type);
    if (number === undefined) {
      const content =
        "values" in type
          ? JSON.stringify([type.primitive, type.values])
          : (type.open ? "open" : "") +
            type.properties.map(propertyKey).join(";") +
            (type.fieldOrder ? JSON.stringify(type.fieldOrder) : "");
      const key = `${type.module} ${JSON.stringify(labelOf(type))} ${content}`;
      number = numbers.get(key) ?? String(numbers.size);
      numbers.set(key, number);
      known.set(type, number);
    }
    return number;
  }
  return shapeOf;
}
