import { compareText, lookUp } from "../../../common/collections.ts";
import { pascalWords } from "../../../languages/shared/identifiers.ts";
import { Scope } from "../../../languages/shared/scope.ts";
import { quote } from "../../../languages/shared/text.ts";
import { relativeImport } from "../../../languages/typescript/imports.ts";
import { jsDoc, propertyKey } from "../../../languages/typescript/text.ts";
import type { ModuleId, Primitive, Property, TypeRef } from "../../../model/ir/model.ts";
import { keyOf } from "../../../model/ir/types.ts";
import type { Naming } from "../../../targets/naming/naming.ts";
import { asOutputType } from "../shared/analysis.ts";

export type Side = "input" | "output" | "enums";

export interface MemberView {
  readonly doc: string;
  readonly key: string;
  /** `?`, or nothing. */
  readonly optional: string;
  readonly type: string;
}

const PRIMITIVES: Readonly<Record<Primitive, string>> = {
  string: "string",
  integer: "number",
  number: "number",
  boolean: "boolean",
};

/** The file that holds one side of a module's types, without its extension. */
export function typesFile(naming: Naming, side: Side, module: ModuleId): string {
  return `types/${side}/${naming.folders(module).join("/") || "provider"}`;
}

/** Prints the types of one file, and works out its imports from them. */
export class TypePrinter {
  private readonly aliases = new Map<string, string>();
  private readonly scope = new Scope();
  private readonly naming: Naming;
  private readonly file: string;
  private readonly strictEnums: boolean;
  private readonly isLean: boolean;
  /** What comes before `Input` and `Output`. A lean file imports the two by name, which is a fifth less to parse. */
  readonly runtime: "pulumi." | "";

  /** `declared` holds the names that a lean file declares, and is unset for another. */
  constructor(naming: Naming, file: string, strictEnums: boolean, declared?: readonly string[]) {
    this.runtime = declared && !declared.includes("Input") && !declared.includes("Output") ? "" : "pulumi.";
    this.isLean = declared !== undefined;
    this.naming = naming;
    this.file = file;
    this.strictEnums = strictEnums;
  }

  imports(): { alias: string; path: string }[] {
    return [...this.aliases]
      .sort(([a], [b]) => compareText(a, b))
      .map(([file, alias]) => ({ alias, path: relativeImport(this.file, file) }));
  }

  inputMember(property: Property): MemberView {
    const key = keyOf(property);
    const optional = property.input !== "required";
    const extra = (property.nullable ? " | null" : "") + (optional ? " | undefined" : "");
    // Every object literal inherits `toString` and the like, which must not count as a wrong value for the field.
    const inherited = optional && key in Object.prototype ? " | globalThis.Function" : "";
    const type = this.wrapped(property.type, extra) + inherited;
    return { doc: this.docOf(property), key: propertyKey(key), optional: optional ? "?" : "", type };
  }

  /** As in the published SDK, every output is typed as present. */
  outputMember(property: Property): MemberView {
    const type = this.print(property.type, "output") + (property.nullable ? " | null" : "");
    return { doc: this.docOf(property), key: propertyKey(keyOf(property)), optional: "", type };
  }

  /** Every kind repeats the long descriptions of `apiVersion` and `kind`, whose types say it all. */
  private docOf(property: Property): string {
    return this.isLean && property.type.kind === "constant" ? "" : jsDoc(property, "    ");
  }

  private wrapped(type: TypeRef, extra = ""): string {
    const text = this.print(type, "input");
    return text === "any" ? text : `${this.runtime}Input<${text}${extra}>`;
  }

  private print(type: TypeRef, side: "input" | "output"): string {
    const { naming } = this;
    switch (type.kind) {
      case "primitive":
        return PRIMITIVES[type.primitive];
      case "constant":
        return quote(type.value);
      case "enum": {
        if (side === "output" && !this.strictEnums) return PRIMITIVES[type.primitive];
        const name = this.qualify("enums", lookUp(naming.pkg.enums, type.id).module, naming.enum(type.id));
        // The intersection keeps the listed values as completions, where a plain `string` would absorb them.
        return this.strictEnums ? name : `${name} | (${PRIMITIVES[type.primitive]} & {})`;
      }
      case "object":
        return this.qualify(side, lookUp(naming.pkg.types, type.id).module, naming.type(type.id));
      case "array": {
        if (side === "input") return `${this.wrapped(type.element)}[]`;
        const element = this.print(type.element, side);
        return element.includes(" | ") ? `(${element})[]` : `${element}[]`;
      }
      case "map":
        return `{ [key: string]: ${side === "input" ? this.wrapped(type.element, type.takesNull ? " | null" : "") : this.print(type.element, side)} }`;
      case "union": {
        const members = asOutputType(type) === type ? type.members : type.members.filter(({ kind }) => kind === "enum");
        return members.map((member) => this.print(member, side)).join(" | ");
      }
      case "asset":
        return "pulumi.asset.Asset | pulumi.asset.Archive";
      default:
        return "any";
    }
  }

  qualify(side: Side, module: ModuleId, name: string): string {
    const file = typesFile(this.naming, side, module);
    if (file === this.file) return name;
    if (!this.aliases.has(file)) {
      this.aliases.set(
        file,
        this.scope.claim(
          (side === "enums" ? side : `${side}s`) + this.naming.folders(module).map(pascalWords).join(""),
        ),
      );
    }
    return `${this.aliases.get(file)}.${name}`;
  }
}
