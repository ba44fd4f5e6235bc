// What a language tells the reference site, `explain` and the README about one SDK.
import { lookUp } from "../../ir/collections.ts";
import type { ObjectType, Package, Property, Resource, TypeRef } from "../../ir/model.ts";

export type Side = "inputs" | "outputs";

export interface ClassName {
  readonly name: string;
  /** The line that brings it into a program. */
  readonly import: string;
}

export interface MemberName {
  readonly member: string;
  readonly type: string;
}

/** One package that can be published. */
export interface Installation {
  /** Where it is in the language's folder. */
  readonly folder: string;
  readonly name: string;
  readonly license: string;
  /** The language of `lines`, as Markdown names it. */
  readonly syntax: string;
  readonly lines: readonly string[];
  readonly resources: readonly Resource[];
}

/** The first line of the commands that install a package which no registry has. `file` is one in its folder. */
export const folderLine = (file: string): string => `SDK=../path/to/sdk # the SDK's folder, which holds its ${file}`;

export interface Describer {
  /** The package as this language declares it. */
  readonly pkg: Package;
  readonly installations: readonly Installation[];
  /** Nothing for a type that programs can't name. */
  classOf(owner: ObjectType | Resource, side: Side): ClassName | undefined;
  /** Returns the namer of an owner's members. */
  membersOf(owner: ObjectType | Resource, side: Side): (property: Property, side: Side) => MemberName;
  /** Another type that is described as this one is, at every depth. */
  twinOf?(type: ObjectType): ObjectType;
}

export const summaryOf = ({ flavor }: Package): string =>
  flavor === "base" ? "A Pulumi SDK for Kubernetes." : "A Pulumi SDK for Kubernetes custom resources.";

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

export const typescriptSyntax = (object: TypeSyntax["object"]): TypeSyntax => ({
  scalars: { string: "string", integer: "number", number: "number", boolean: "boolean", any: "any" },
  array: (element) => (element.includes(" | ") ? `(${element})[]` : `${element}[]`),
  map: (element) => `Record<string, ${element}>`,
  object,
});
