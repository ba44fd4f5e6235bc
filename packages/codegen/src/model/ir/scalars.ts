import type { Primitive, TypeRef } from "./model.ts";

export type ScalarKind = Primitive | "any" | "asset";

/** The scalar that stands for a type in a language without unions, constants or enums as types. */
export function scalarOf(type: TypeRef): ScalarKind {
  switch (type.kind) {
    case "primitive":
    case "enum":
      return type.primitive;
    case "constant":
      return "string";
    case "asset":
      return "asset";
    case "union": {
      const [first = "any", ...others] = type.members.map(scalarOf);
      return others.every((other) => other === first) ? first : "any";
    }
    default:
      return "any";
  }
}
