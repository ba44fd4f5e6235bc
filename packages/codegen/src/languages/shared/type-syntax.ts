import { lookUp } from "../../common/collections.ts";
import type { ObjectType, Package, TypeRef } from "../../model/ir/model.ts";

/** How a language spells a type for a reader, who needs no wrappers for outputs. */
export interface TypeSyntax {
  readonly scalars: Readonly<Record<"string" | "integer" | "number" | "boolean" | "any", string>>;
  readonly array: (element: string) => string;
  readonly map: (element: string) => string;
  readonly object: (type: ObjectType) => string;
}

export function spellType(pkg: Package, type: TypeRef, syntax: TypeSyntax): string {
  switch (type.kind) {
    case "primitive":
    case "enum":
      return syntax.scalars[type.primitive];
    case "constant":
      return syntax.scalars.string;
    case "array":
    case "map":
      return syntax[type.kind](spellType(pkg, type.element, syntax));
    case "object":
      return syntax.object(lookUp(pkg.types, type.id));
    case "union":
      return [...new Set(type.members.map((member) => spellType(pkg, member, syntax)))].join(" | ");
    default:
      return syntax.scalars.any;
  }
}
