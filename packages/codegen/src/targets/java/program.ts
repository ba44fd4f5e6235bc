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
import { literal, quote, suitsRawLiteral } from "../shared/text.ts";
import type { GeneratedFile, ProgramResource, Sdk, TargetContext } from "../target.ts";
import { JavaFile } from "./java-file.ts";

const STEP = "    ";

const call = bracketed({ open: "(", close: ")", step: STEP, trailingComma: false });

function printString(text: string, indent: string): string {
  const parts = splitLongText(text);
  if (parts.length > 1) return call("String.join", ["", ...parts], indent, printString);
  if (!suitsRawLiteral(text)) return quote(text);
  const inner = indent + STEP;
  const body = text.replace(/\\|"(?=""|"?$)/g, "\\$&").replace(/^(?=.)/gm, inner);
  // The closing quotes set the margin, so they stand on a line of their own.
  return `"""\n${body}${text.endsWith("\n") ? "" : "\\\n"}${inner}"""`;
}

function printScalar(value: Scalar, indent: string): string {
  if (typeof value === "string") return printString(value, indent);
  return typeof value === "number" && !fitsInt(value) ? doubleLiteral(value) : literal(value);
}

class JavaPrinter {
  readonly file: JavaFile;

  constructor(file: JavaFile) {
    this.file = file;
  }

  /** `witness` is spelt out where inference would be slow or wrong. */
  private map<T>(
    entries: readonly (readonly [string, T])[],
    witness: string,
    indent: string,
    print: (item: T, indent: string) => string,
  ): string {
    const map = this.file.imports.use("java.util", "Map");
    const pair = ([key, item]: readonly [string, T], inner: string): string => `${quote(key)}, ${print(item, inner)}`;
    if (entries.length <= 10) return call(`${map}.${witness}of`, entries, indent, pair);
    return call(`${map}.${witness}ofEntries`, entries, indent, (entry, inner) => `${map}.entry(${pair(entry, inner)})`);
  }

  private data(value: unknown, indent: string): string {
    const print = (item: unknown, inner: string): string => this.data(item, inner);
    if (isObject(value)) return this.map(Object.entries(value), "<String, Object>", indent, print);
    if (!Array.isArray(value)) return value === null ? "null" : printScalar(value as Scalar, indent);
    if (!value.includes(null))
      return call(`${this.file.imports.use("java.util", "List")}.<Object>of`, value, indent, print);
    return `${this.file.imports.use("java.util", "Arrays")}.asList(new Object[] {${value.map((item) => print(item, indent)).join(", ")}})`;
  }

  builder(
    className: string,
    owner: ObjectType | Resource,
    value: Extract<Value, { kind: "object" }>,
    indent: string,
  ): string {
    const inner = indent + STEP;
    const names = this.file.naming.javaMembers(owner);
    const { fields, others } = splitFields(owner, value);
    const calls = fields.map(([{ wireName }, field]) => this.setter(lookUp(names, wireName), field, inner));
    if (Object.keys(others).length > 0) calls.push(`.${OTHER_FIELDS}(${this.data(others, inner)})`);
    return `${className}.builder()${[...calls, ".build()"].map((text) => (calls.length > 0 ? `\n${inner}${text}` : text)).join("")}`;
  }

  /** A setter has overloads for what an expression would have to wrap: a union's members, an enum, a list's items. */
  private setter(name: string, value: Value, indent: string): string {
    const { file } = this;
    if (holdsLong(value) && value.kind !== "object") {
      file.wire();
      return `.${name}(Wire.<${file.type(value.type, "inputs")}>untyped(${this.data(toData(value), indent)}))`;
    }
    if (value.kind === "member") return this.setter(name, value.value, indent);
    if (value.kind === "scalar") {
      return `.${name}(${overloadArgument(this.file, value) ?? this.expression(value, indent)})`;
    }
    const spreads =
      value.kind === "list" &&
      value.items.length > 0 &&
      ["object", "primitive", "enum"].includes(value.type.element.kind);
    if (!spreads) return `.${name}(${this.expression(value, indent)})`;
    const [only] = value.items;
    if (only && value.items.length === 1) return `.${name}(${this.expression(only, indent)})`;
    return call(`.${name}`, value.items, indent, (item, inner) => this.expression(item, inner));
  }

  private expression(value: Value, indent: string): string {
    const { file } = this;
    const print = (item: Value, inner: string): string => this.expression(item, inner);
    switch (value.kind) {
      case "scalar":
        return asDouble(value) ?? printScalar(value.value, indent);
      case "list": {
        // Without a witness an untyped list would be ambiguous between a setter's overloads.
        const witness =
          value.type.element.kind === "any" || value.items.length === 0
            ? `<${file.type(value.type.element, "inputs")}>`
            : "";
        return call(`${file.imports.use("java.util", "List")}.${witness}of`, value.items, indent, print);
      }
      case "map":
        return this.map(value.entries, value.type.element.kind === "any" ? "<String, Object>" : "", indent, print);
      case "member":
        return `${file.imports.use("com.pulumi.core", "Either")}.of${value.index === 0 ? "Left" : "Right"}(${print(value.value, indent)})`;
      case "data":
        if (value.type.kind !== "json") return this.data(value.value, indent);
        return `${file.imports.use("com.google.gson", "JsonParser")}.parseString(${printString(JSON.stringify(value.value, undefined, 2), indent)})`;
      case "object":
        return this.builder(
          file.objectName(value.id, "inputs"),
          lookUp(file.naming.pkg.types, value.id),
          value,
          indent,
        );
    }
  }
}

export function program(resources: readonly ProgramResource[], templates: Templates): GeneratedFile {
  const imports = new Imports("manifests", ["App"], false);
  const printerOf = memoized(
    ({ pkg, settings }: Sdk) => new JavaPrinter(new JavaFile(new JvmNaming(pkg, settings), imports)),
  );
  imports.require("com.pulumi.Context", "com.pulumi.Pulumi");
  // A method holds 64 KiB of code, so each object's arguments have their own.
  const statements = withVariables(resources).map(({ sdk, resource, name, args, variable }) => {
    const printer = printerOf(sdk);
    const { file } = printer;
    const { naming } = file;
    const className = file.classOf(resource.module, "", naming.resource(resource.id));
    const argsClass = file.classOf(resource.module, "", `${naming.resource(resource.id)}Args`);
    const options = (): string => file.imports.use("com.pulumi.resources", "CustomResourceOptions");
    return {
      declaration: variable.isUsed ? `var ${variable.name} = ` : "",
      class: className,
      argsClass,
      method: `${variable.name}Args`,
      name: quote(name),
      args: printer.builder(argsClass, naming.fitted(resource), args, STEP + STEP),
      options: variable.dependsOn ? `, ${options()}.builder().dependsOn(${variable.dependsOn}).build()` : "",
    };
  });
  return {
    path: "src/main/java/manifests/App.java",
    text: templates("java/program", { package: "manifests", imports: imports.sorted(), statements }),
  };
}

/** The SDK's sources compile with the program's, so that nothing has to be installed first. */
export function project(pkg: Package, { settings, templates }: TargetContext): GeneratedFile[] {
  return [
    pulumiProject("java"),
    {
      path: "pom.xml",
      text: templates(
        "java/pom.xml",
        pomView({
          ...PROGRAM_POM,
          mainClass: "manifests.App",
          dependencies: javaDependencies(pkg, settings),
          extraSources: ["sdk/src/main/java"],
          extraResources: "sdk/src/main/resources",
        }),
      ),
    },
  ];
}
