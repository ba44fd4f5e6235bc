import { lookUp, memoized } from "../../ir/collections.ts";
import { isObject } from "../../ir/document.ts";
import type { ObjectType, Package, Resource } from "../../ir/model.ts";
import type { Scalar, Value } from "../../ir/value.ts";
import { Imports } from "../jvm/imports.ts";
import { PROGRAM_POM, javaDependencies, pomView } from "../jvm/maven.ts";
import { JvmNaming, OTHER_FIELDS } from "../jvm/naming.ts";
import {
  asDouble,
  doubleLiteral,
  fitsInt,
  holdsLong,
  overloadArgument,
  splitFields,
  splitLongText,
  toData,
} from "../jvm/values.ts";
import { bracketed } from "../shared/layout.ts";
import { pulumiProject, withVariables } from "../shared/program.ts";
import type { Templates } from "../shared/templates.ts";
import { suitsRawLiteral } from "../shared/text.ts";
import type { GeneratedFile, ProgramResource, Sdk, TargetContext } from "../target.ts";
import { KotlinFile } from "./kotlin-file.ts";
import { escapeName, kotlinMembers, resourceFunction } from "./naming.ts";
import { JVM_CONFIG, KOTLIN_LIBRARIES } from "./runtime.ts";
import { kotlinString } from "./text.ts";

const STEP = "    ";

const call = bracketed({ open: "(", close: ")", step: STEP, trailingComma: true });

function printScalar(value: Scalar, indent: string): string {
  if (typeof value !== "string")
    return typeof value === "number" && !fitsInt(value) ? doubleLiteral(value) : String(value);
  const parts = splitLongText(value);
  if (parts.length > 1) return `${call("listOf", parts, indent, printScalar)}.joinToString("")`;
  if (!suitsRawLiteral(value) || value.includes('"""')) return kotlinString(value);
  const lines = value.replace(/\$(?=[\p{L}_{`])/gu, "$${'$$'}").split("\n");
  return `"""\n${lines.map((line) => `${indent}${STEP}|${line}\n`).join("")}${indent}${STEP}""".trimMargin()`;
}

function printData(value: unknown, indent: string): string {
  if (Array.isArray(value)) return call(`listOf<Any${value.includes(null) ? "?" : ""}>`, value, indent, printData);
  if (!isObject(value)) return value === null ? "null" : printScalar(value as Scalar, indent);
  return call(
    "mapOf<String, Any>",
    Object.entries(value),
    indent,
    ([key, item], inner) => `${kotlinString(key)} to ${printData(item, inner)}`,
  );
}

class KotlinPrinter {
  readonly file: KotlinFile;

  constructor(file: KotlinFile) {
    this.file = file;
  }

  /** The statements of a builder's block, in braces. */
  block(owner: ObjectType | Resource, value: Extract<Value, { kind: "object" }>, indent: string): string {
    const inner = indent + STEP;
    const names = kotlinMembers(owner);
    const { fields, others } = splitFields(owner, value);
    const lines = fields.map(([{ wireName }, field]) => this.setter(escapeName(lookUp(names, wireName)), field, inner));
    if (Object.keys(others).length > 0) lines.push(`${OTHER_FIELDS}(${printData(others, inner)})`);
    return lines.length === 0 ? "{}" : `{\n${lines.map((line) => `${inner}${line}\n`).join("")}${indent}}`;
  }

  private nested(value: Value, indent: string): string {
    return value.kind === "object"
      ? this.block(lookUp(this.file.naming.pkg.types, value.id), value, indent)
      : this.expression(value, indent);
  }

  private setter(name: string, value: Value, indent: string): string {
    const print = (item: Value, inner: string): string => this.nested(item, inner);
    if (value.kind === "object") return `${name} ${print(value, indent)}`;
    if (holdsLong(value)) {
      return `${name}(${this.file.wire()}.untyped<${this.file.type(value.type, "inputs")}>(${printData(toData(value), indent)}))`;
    }
    if (value.kind === "member" && value.value.kind === "scalar") return this.setter(name, value.value, indent);
    if (value.kind === "scalar") {
      return `${name}(${overloadArgument(this.file, value) ?? print(value, indent)})`;
    }
    const isSimple =
      (value.kind === "list" || value.kind === "map") &&
      ["primitive", "enum", "object"].includes(value.type.element.kind);
    if (value.kind === "list" && isSimple && value.items.length > 0) {
      const [only] = value.items;
      return only?.kind === "object" && value.items.length === 1
        ? `${name} ${print(only, indent)}`
        : call(name, value.items, indent, print);
    }
    if (value.kind === "map" && isSimple && value.entries.length > 0) {
      if (value.type.element.kind === "object") {
        return value.entries
          .map(([key, item]) => `${name}(${kotlinString(key)}) ${print(item, indent)}`)
          .join(`\n${indent}`);
      }
      return call(name, value.entries, indent, ([key, item], inner) => `${kotlinString(key)} to ${print(item, inner)}`);
    }
    // The parameter's name picks the overload, where an untyped or empty collection would fit several.
    return `${name}(${value.kind === "list" ? "value = " : ""}${this.expression(value, indent)})`;
  }

  private expression(value: Value, indent: string): string {
    const { file } = this;
    const print = (item: Value, inner: string): string => this.expression(item, inner);
    switch (value.kind) {
      case "scalar":
        return asDouble(value) ?? printScalar(value.value, indent);
      case "list":
        return call(`listOf<${file.type(value.type.element, "inputs")}>`, value.items, indent, print);
      case "map":
        return call(
          `mapOf<String, ${file.type(value.type.element, "inputs")}>`,
          value.entries,
          indent,
          ([key, item], inner) => `${kotlinString(key)} to ${print(item, inner)}`,
        );
      case "member":
        return `${file.type(value.type, "inputs").replace("<", `.of${value.index === 0 ? "Left" : "Right"}<`)}(${print(value.value, indent)})`;
      case "data":
        if (value.type.kind !== "json") return printData(value.value, indent);
        return `${file.imports.use("com.google.gson", "JsonParser")}.parseString(${printScalar(JSON.stringify(value.value, undefined, 2), indent)})`;
      case "object":
        return `${file.runtime("buildArgs")}(${file.objectName(value.id, "inputs", "Builder")}::class) ${this.nested(value, indent)}`;
    }
  }
}

export function program(resources: readonly ProgramResource[], templates: Templates): GeneratedFile {
  const imports = new Imports("manifests", ["main", "stack", "args", "opts", "listOf", "mapOf"], true);
  const printerOf = memoized(
    ({ pkg, settings }: Sdk) => new KotlinPrinter(new KotlinFile(new JvmNaming(pkg, settings), imports)),
  );
  imports.require("com.pulumi.Context", "com.pulumi.kotlin.Pulumi");
  const statements = withVariables(resources).map(({ sdk, resource, name, args, variable }, index) => {
    const printer = printerOf(sdk);
    const { file } = printer;
    const { naming } = file;
    const create = resourceFunction(naming.resource(resource.id));
    return {
      separator: index > 0 ? "\n" : "",
      declaration: variable.isUsed ? `val ${variable.name} = ` : "",
      function: file.classOf(resource.module, "", create),
      name: kotlinString(name),
      args: printer.block(naming.fitted(resource), args, STEP + STEP),
      dependsOn: variable.dependsOn,
    };
  });
  return {
    path: "src/main/kotlin/manifests/Main.kt",
    text: templates("kotlin/program", { package: "manifests", imports: imports.sorted(), statements }),
  };
}

/** The SDK's sources compile with the program's, so that nothing has to be installed first. */
export function project(pkg: Package, { settings, templates }: TargetContext): GeneratedFile[] {
  const view = pomView({
    ...PROGRAM_POM,
    mainClass: "manifests.MainKt",
    kotlin: true,
    dependencies: [...javaDependencies(pkg, settings), ...KOTLIN_LIBRARIES],
    extraSources: ["sdk/runtime/src/main/kotlin", "sdk/java/src/main/java", "sdk/kotlin/src/main/kotlin"],
    extraResources: "sdk/java/src/main/resources",
  });
  return [pulumiProject("java"), { path: "pom.xml", text: templates("java/pom.xml", view) }, JVM_CONFIG];
}
