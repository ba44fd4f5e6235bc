import { lookUp, memoized } from "../../ir/collections.ts";
import type { ObjectType, Package, Resource } from "../../ir/model.ts";
import type { Scalar, Value } from "../../ir/value.ts";
import { Imports } from "../jvm/imports.ts";
import { isEither } from "../jvm/jvm-file.ts";
import { PROGRAM_POM, javaDependencies, pomView } from "../jvm/maven.ts";
import { JvmNaming, OTHER_FIELDS } from "../jvm/naming.ts";
import type { Settings } from "../jvm/settings.ts";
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
import { bracketed, pairCodes } from "../shared/layout.ts";
import { pulumiProject, withVariables } from "../shared/program.ts";
import type { Templates } from "../shared/templates.ts";
import { suitsRawLiteral } from "../shared/text.ts";
import {
  type Code,
  type DataSyntax,
  type KeyedCode,
  type ObjectCode,
  type ValueOf,
  type ValueSyntax,
  dataCode,
  valueCode,
} from "../shared/value-walk.ts";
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
  if (parts.length > 1)
    return `${call(
      "listOf",
      parts.map((part) => (inner) => printScalar(part, inner)),
      indent,
    )}.joinToString("")`;
  if (!suitsRawLiteral(value) || value.includes('"""')) return kotlinString(value);
  const lines = value.replace(/\$(?=[\p{L}_{`])/gu, "$${'$$'}").split("\n");
  return `"""\n${lines.map((line) => `${indent}${STEP}|${line}\n`).join("")}${indent}${STEP}""".trimMargin()`;
}

const callWithPairs = (name: string, entries: readonly KeyedCode[], indent: string): string =>
  call(
    name,
    pairCodes(entries, (key, value) => `${kotlinString(key)} to ${value}`),
    indent,
  );

const DATA: DataSyntax = {
  scalar: (value, indent) => (value === null ? "null" : printScalar(value, indent)),
  list: (items, hasNull, indent) => call(`listOf<Any${hasNull ? "?" : ""}>`, items, indent),
  map: (entries, indent) => callWithPairs("mapOf<String, Any>", entries, indent),
};

const printData = (value: unknown, indent: string): string => dataCode(DATA, value)(indent);

class KotlinPrinter implements ValueSyntax {
  readonly file: KotlinFile;
  readonly naming: JvmNaming;

  constructor(file: KotlinFile) {
    this.file = file;
    this.naming = file.naming;
  }

  /** The statements of a builder's block, in braces. */
  block(owner: ObjectType | Resource, value: ValueOf<"object">, indent: string): string {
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
      : valueCode(this, value)(indent);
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
        : call(
            name,
            value.items.map((item) => (inner) => print(item, inner)),
            indent,
          );
    }
    if (value.kind === "map" && isSimple && value.entries.length > 0) {
      if (value.type.element.kind === "object") {
        return value.entries
          .map(([key, item]) => `${name}(${kotlinString(key)}) ${print(item, indent)}`)
          .join(`\n${indent}`);
      }
      return callWithPairs(
        name,
        value.entries.map(([key, item]) => [key, valueCode(this, item)]),
        indent,
      );
    }
    // The parameter's name picks the overload, where an untyped or empty collection would fit several.
    return `${name}(${value.kind === "list" ? "value = " : ""}${valueCode(this, value)(indent)})`;
  }

  scalar(value: ValueOf<"scalar">, indent: string): string {
    return asDouble(value) ?? printScalar(value.value, indent);
  }

  list({ type }: ValueOf<"list">, items: readonly Code[], indent: string): string {
    return call(`listOf<${this.file.type(type.element, "inputs")}>`, items, indent);
  }

  map({ type }: ValueOf<"map">, entries: readonly KeyedCode[], indent: string): string {
    return callWithPairs(`mapOf<String, ${this.file.type(type.element, "inputs")}>`, entries, indent);
  }

  member({ type, index }: ValueOf<"member">, member: Code, indent: string): string {
    if (!isEither(type)) return member(indent);
    return `${this.file.type(type, "inputs").replace("<", `.of${index === 0 ? "Left" : "Right"}<`)}(${member(indent)})`;
  }

  data({ type, value }: ValueOf<"data">, indent: string): string {
    if (type.kind !== "json") return printData(value, indent);
    const parser = this.file.imports.use("com.google.gson", "JsonParser");
    return `${parser}.parseString(${printScalar(JSON.stringify(value, undefined, 2), indent)})`;
  }

  object(value: ValueOf<"object">, { owner }: ObjectCode, indent: string): string {
    const { file } = this;
    return `${file.runtime("buildArgs")}(${file.objectName(value.id, "inputs", "Builder")}::class) ${this.block(owner, value, indent)}`;
  }
}

export function program(resources: readonly ProgramResource<Settings>[], templates: Templates): GeneratedFile {
  const imports = new Imports("manifests", ["main", "stack", "args", "opts", "listOf", "mapOf"], true);
  const printerOf = memoized(
    ({ pkg, settings }: Sdk<Settings>) => new KotlinPrinter(new KotlinFile(new JvmNaming(pkg, settings), imports)),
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
export function project(pkg: Package, { settings, templates }: TargetContext<Settings>): GeneratedFile[] {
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
