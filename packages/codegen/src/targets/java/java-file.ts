import type { ModuleId, Primitive, TypeRef } from "../../ir/model.ts";
import { lookUp } from "../../ir/types.ts";
import { Imports } from "../jvm/imports.ts";
import { type JvmNaming, subpackage } from "../jvm/naming.ts";
import { asOutputType } from "../shared/analysis.ts";
import type { SourceFile } from "../shared/source-files.ts";
import { type DocWriter, type Documented, blockDocs, escapeXml } from "../shared/text.ts";
import type { Settings } from "../settings.ts";
import type { GeneratedFile } from "../target.ts";

export interface JavaContext {
  readonly naming: JvmNaming;
  readonly settings: Settings;
  readonly source: SourceFile;
}

export type Side = "inputs" | "outputs";

const PRIMITIVES: Readonly<Record<Primitive, string>> = {
  string: "String",
  integer: "Integer",
  number: "Double",
  boolean: "Boolean",
};

/** javac reads `\u` as an escape even in a comment, and javadoc reads HTML and tags. */
const comment = blockDocs(
  (line) =>
    /[&<>*@\\]/.test(line)
      ? escapeXml(line)
          .replaceAll("*/", "*&#47;")
          .replaceAll("@", "&#64;")
          .replace(/\\(?=u)/g, "&#92;")
      : line,
  "@deprecated",
);

/** The comment, and the annotation that goes with a deprecation. */
export const javaDoc: DocWriter = (subject: Documented, indent) =>
  comment(subject, indent) + (subject.deprecated === undefined ? "" : `${indent}@Deprecated\n`);

/** A type as the runtime's `@Export` wants it: a tree of classes. */
export interface JavaType {
  readonly name: string;
  readonly parameters: readonly JavaType[];
}

export function spell({ name, parameters }: JavaType): string {
  return parameters.length === 0 ? name : `${name}<${parameters.map(spell).join(", ")}>`;
}

/** One source file: prints types, and works out its imports from what it prints. */
export class JavaFile {
  readonly imports: Imports;
  readonly naming: JvmNaming;
  private readonly context: Omit<JavaContext, "source">;
  private readonly filePackage: string;
  private readonly name: string;

  constructor(
    context: Omit<JavaContext, "source">,
    filePackage: string,
    name: string,
    imports: Imports = new Imports(filePackage, [name], false),
  ) {
    this.context = context;
    this.naming = context.naming;
    this.filePackage = filePackage;
    this.name = name;
    this.imports = imports;
  }

  annotation(name: string): string {
    return this.imports.use("com.pulumi.core.annotations", name);
  }

  useWire(): void {
    this.imports.use(`${this.context.settings.java.package}.internal`, "Wire");
  }

  useUtilities(): void {
    const { java } = this.context.settings;
    this.imports.use(this.naming.pkg.flavor === "base" ? java.package : java.base.package, "Utilities");
  }

  classOf(module: ModuleId, folder: string, name: string): string {
    return this.imports.use(subpackage(this.naming.javaPackage(module), folder), name);
  }

  enumName(id: string): string {
    return this.classOf(lookUp(this.naming.pkg.enums, id).module, "enums", this.naming.enum(id));
  }

  objectName(id: string, side: Side): string {
    return this.classOf(
      lookUp(this.naming.pkg.types, id).module,
      side,
      this.naming.type(id) + (side === "inputs" ? "Args" : ""),
    );
  }

  type(given: TypeRef, side: Side): JavaType {
    const type = side === "outputs" ? asOutputType(given) : given;
    const named = (name: string, ...parameters: JavaType[]): JavaType => ({ name, parameters });
    switch (type.kind) {
      case "primitive":
      case "enum":
        return named(PRIMITIVES[type.primitive]);
      case "constant":
        return named("String");
      case "object":
        return named(this.objectName(type.id, side));
      case "array":
        return named(this.imports.use("java.util", "List"), this.type(type.element, side));
      case "map":
        return named(this.imports.use("java.util", "Map"), named("String"), this.type(type.element, side));
      case "union":
        return named(
          this.imports.use("com.pulumi.core", "Either"),
          ...type.members.map((member) => this.member(member, side)),
        );
      case "json":
        return named(this.imports.use("com.google.gson", "JsonElement"));
      case "asset":
        return named(this.imports.use("com.pulumi.asset", "AssetOrArchive"));
      default:
        return named("Object");
    }
  }

  /** In a union an enum is its own class. Elsewhere it is its primitive, so that a plain value is still accepted. */
  member(type: TypeRef, side: Side): JavaType {
    return type.kind === "enum" ? { name: this.enumName(type.id), parameters: [] } : this.type(type, side);
  }

  finish(source: SourceFile, template: string, view: object): GeneratedFile {
    const path = `src/main/java/${this.filePackage.replaceAll(".", "/")}/${this.name}.java`;
    return source(path, template, {
      package: this.filePackage,
      name: this.name,
      imports: this.imports.sorted(),
      ...view,
    });
  }
}
