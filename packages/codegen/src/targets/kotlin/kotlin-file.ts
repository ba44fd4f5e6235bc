import type { ModuleId, ObjectType, Primitive, Resource, TypeRef } from "../../ir/model.ts";
import { lookUp } from "../../ir/types.ts";
import { Imports } from "../jvm/imports.ts";
import { KOTLIN_KEYWORDS } from "../jvm/keywords.ts";
import { type JvmNaming, OTHER_FIELDS, plainMember, subpackage } from "../jvm/naming.ts";
import { asOutputType } from "../shared/analysis.ts";
import { words } from "../shared/identifiers.ts";
import { memberNamer } from "../shared/members.ts";
import type { SourceFile } from "../shared/source-files.ts";
import { type DocWriter, blockDocs, quote } from "../shared/text.ts";
import type { GeneratedFile } from "../target.ts";

export interface KotlinContext {
  readonly naming: JvmNaming;
  readonly source: SourceFile;
}

export type Side = "inputs" | "outputs";

const PRIMITIVES: Readonly<Record<Primitive, string>> = {
  string: "String",
  integer: "Int",
  number: "Double",
  boolean: "Boolean",
};

export const kotlinString = (text: string): string => quote(text).replaceAll("$", "\\$");

const KEYWORDS = new Set(KOTLIN_KEYWORDS);

export const escapeName = (name: string): string => (KEYWORDS.has(name) || name.includes("$") ? `\`${name}\`` : name);

/** Kotlin's comments nest, so an opening is as dangerous as a closing. */
export const kotlinComment: DocWriter = blockDocs((line) =>
  line.replace(/\/(?=\*)|(?<=\*)\//g, "&#47;").replace(/^(\s*)@/, "$1&#64;"),
);

export const kotlinDoc: DocWriter = (subject, indent) =>
  kotlinComment(subject, indent) +
  (subject.deprecated === undefined ? "" : `${indent}@Deprecated(${kotlinString(subject.deprecated)})\n`);

/** `equals` takes one argument, like a setter, and the rest are what a builder inherits. */
const BUILDER_MEMBERS = words(
  "equals assign assignValue assignLong assignBuilt assignBuiltList assignBuiltMap assignEntry assigned demanded",
);
const RESOURCE_MEMBERS = words("id urn javaResource pulumiResourceName pulumiResourceType pulumiChildResources");

const nameMembers = memberNamer({ always: BUILDER_MEMBERS, resource: RESOURCE_MEMBERS, open: [OTHER_FIELDS] });

/** The Kotlin names of a type's or a resource's members, by wire name and without backticks. */
export const kotlinMembers = (owner: ObjectType | Resource): Map<string, string> => nameMembers(owner, plainMember);

/** The provider is named for its package, as in the published Kotlin SDKs. */
export const resourceName = (naming: JvmNaming, resource: Resource): string =>
  resource.role === "provider" ? "KubernetesProvider" : naming.resource(resource.id);

/** `CSIDriver` gives `csiDriver`. */
export function resourceFunction(name: string): string {
  const capitals = /^[A-Z\d]*/.exec(name)?.[0].length ?? 0;
  const lowered = capitals === name.length || capitals === 1 ? capitals : capitals - 1;
  return escapeName(name.slice(0, lowered).toLowerCase() + name.slice(lowered));
}

/** One source file: prints types, and works out its imports from what it prints. */
export class KotlinFile {
  readonly imports: Imports;
  readonly naming: JvmNaming;
  private readonly filePackage: string;

  constructor(
    context: Pick<KotlinContext, "naming">,
    filePackage: string,
    declared: readonly string[],
    imports: Imports = new Imports(filePackage, declared, true),
  ) {
    this.naming = context.naming;
    this.filePackage = filePackage;
    this.imports = imports;
  }

  runtime(name: string): string {
    return this.imports.use("com.pulumi.kotlin", name);
  }

  classOf(module: ModuleId, folder: string, name: string): string {
    return this.imports.use(kotlinPackage(this.naming, module, folder), name);
  }

  javaClassOf(module: ModuleId, folder: string, name: string): string {
    return this.imports.use(subpackage(this.naming.javaPackage(module), folder), name, `Java${name}`);
  }

  objectName(id: string, side: Side, suffix = ""): string {
    return this.classOf(
      lookUp(this.naming.pkg.types, id).module,
      side,
      this.naming.type(id) + (side === "inputs" ? "Args" : "") + suffix,
    );
  }

  enumName(id: string): string {
    return this.classOf(lookUp(this.naming.pkg.enums, id).module, "enums", this.naming.enum(id));
  }

  type(given: TypeRef, side: Side): string {
    const type = side === "outputs" ? asOutputType(given) : given;
    switch (type.kind) {
      case "primitive":
      case "enum":
        return PRIMITIVES[type.primitive];
      case "constant":
        return "String";
      case "object":
        return this.objectName(type.id, side);
      case "array":
        return `List<${this.type(type.element, side)}>`;
      case "map":
        return `Map<String, ${this.type(type.element, side)}>`;
      case "union":
        return `${this.imports.use("com.pulumi.core", "Either")}<${type.members.map((member) => this.member(member, side)).join(", ")}>`;
      case "json":
        return this.imports.use("com.google.gson", "JsonElement");
      case "asset":
        return this.imports.use("com.pulumi.asset", "AssetOrArchive");
      default:
        return "Any";
    }
  }

  member(type: TypeRef, side: Side): string {
    return type.kind === "enum" ? this.enumName(type.id) : this.type(type, side);
  }

  /** The expression that turns a Java output's value into Kotlin's, or nothing if the two are the same. */
  fromJava(type: TypeRef, value: string): string | undefined {
    switch (type.kind) {
      case "object":
        return `${this.objectName(type.id, "outputs")}.toKotlin(${value})`;
      case "array": {
        const item = this.fromJava(type.element, "item");
        return item && `${value}.map { item -> ${item} }`;
      }
      case "map": {
        const item = this.fromJava(type.element, "item");
        return item && `${value}.mapValues { (_, item) -> ${item} }`;
      }
      case "union": {
        const sides = type.members.map((member) => this.fromJava(member, "it"));
        return sides.some(Boolean)
          ? `${value}.transform(${sides.map((side) => `{ ${side ?? "it"} }`).join(", ")})`
          : undefined;
      }
      default:
        return undefined;
    }
  }

  finish(source: SourceFile, name: string, template: string, view: object): GeneratedFile {
    const path = `src/main/kotlin/${this.filePackage.replaceAll(".", "/")}/${name}.kt`;
    return source(path, template, { package: this.filePackage, name, imports: this.imports.sorted(), ...view });
  }
}

/** An extension has its own Kotlin classes for `meta/v1`, so that it needs only the Java SDK. */
export const kotlinPackage = (naming: JvmNaming, module: ModuleId, folder: string): string =>
  subpackage(`${naming.ownPackage(module)}.kotlin`, folder);
