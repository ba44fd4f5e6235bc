import { isObject } from "../../ir/document.ts";
import type { ObjectType, Package, Resource } from "../../ir/model.ts";
import { lookUp } from "../../ir/types.ts";
import type { Scalar, Value } from "../../ir/value.ts";
import { Imports } from "../jvm/imports.ts";
import { javaDependencies, pomView } from "../jvm/maven.ts";
import { JvmNaming, OTHER_FIELDS } from "../jvm/naming.ts";
import { doubleLiteral, fitsInt, holdsLong, isIntegerType, splitFields, splitLongText, toData } from "../jvm/values.ts";
import { fitToJvm } from "../jvm/width.ts";
import { perSdk, printList, programVariables } from "../shared/layout.ts";
import { constantNames } from "../shared/naming.ts";
import { suitsRawLiteral } from "../shared/text.ts";
import type { Settings } from "../settings.ts";
import type { Templates } from "../shared/templates.ts";
import type { GeneratedFile, ProgramResource, TargetContext } from "../target.ts";
import { KotlinFile, escapeName, kotlinMembers, kotlinString, resourceFunction } from "./kotlin-file.ts";
import { JVM_CONFIG, KOTLIN_LIBRARIES } from "./runtime.ts";

const STEP = "    ";

function call<T>(
  callee: string,
  items: readonly T[],
  indent: string,
  print: (item: T, indent: string) => string,
): string {
  return printList(items, { open: `${callee}(`, close: ")", step: STEP, trailingComma: true }, indent, print);
}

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
  private readonly settings: Settings;

  constructor(file: KotlinFile, settings: Settings) {
    this.file = file;
    this.settings = settings;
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
      const wire = this.file.imports.use(`${this.settings.java.package}.internal`, "Wire");
      return `${name}(${wire}.untyped<${this.file.type(value.type, "inputs")}>(${printData(toData(value), indent)}))`;
    }
    if (value.kind === "member" && value.value.kind === "scalar") return this.setter(name, value.value, indent);
    if (value.kind === "scalar") {
      const isLong = typeof value.value === "number" && isIntegerType(value.type) && !fitsInt(value.value);
      return `${name}(${this.constant(value) ?? (isLong ? `${value.value}L` : print(value, indent))})`;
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

  private constant({ type, value }: Extract<Value, { kind: "scalar" }>): string | undefined {
    const declared = type.kind === "enum" ? this.file.naming.pkg.enums.get(type.id) : undefined;
    const name = declared && constantNames(declared, ["Companion"]).get(value as string | number);
    return name && `${this.file.enumName(declared.id)}.${name}`;
  }

  private expression(value: Value, indent: string): string {
    const { file } = this;
    const print = (item: Value, inner: string): string => this.expression(item, inner);
    switch (value.kind) {
      case "scalar":
        return typeof value.value === "number" && !isIntegerType(value.type)
          ? doubleLiteral(value.value)
          : printScalar(value.value, indent);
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
  const printerOf = perSdk(
    ({ pkg, settings }) =>
      new KotlinPrinter(
        new KotlinFile({ naming: new JvmNaming(fitToJvm(pkg), settings) }, "manifests", [], imports),
        settings,
      ),
  );
  imports.require("com.pulumi.Context", "com.pulumi.kotlin.Pulumi");
  const variables = programVariables(resources);
  const statements = resources.map(({ sdk, resource, name, args }, index) => {
    const printer = printerOf(sdk);
    const { file } = printer;
    const { naming } = file;
    const variable = variables[index];
    const create = resourceFunction(naming.resource(resource.id));
    return {
      separator: index > 0 ? "\n" : "",
      declaration: variable?.isUsed ? `val ${variable.name} = ` : "",
      function: file.classOf(resource.module, "", create),
      name: kotlinString(name),
      args: printer.block(naming.fitted(resource), args, STEP + STEP),
      dependsOn: variable?.dependsOn.join(", ") ?? "",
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
    groupId: "manifests",
    artifactId: "manifests",
    version: "1.0.0",
    license: "",
    repository: "",
    mainClass: "manifests.MainKt",
    kotlin: true,
    dependencies: [...javaDependencies(pkg, settings), ...KOTLIN_LIBRARIES],
    extraSources: ["sdk/runtime/src/main/kotlin", "sdk/java/src/main/java", "sdk/kotlin/src/main/kotlin"],
    extraResources: "sdk/java/src/main/resources",
  });
  return [
    { path: "Pulumi.yaml", text: "name: manifests\nruntime: java\n" },
    { path: "pom.xml", text: templates("java/pom.xml", view) },
    JVM_CONFIG,
  ];
}
