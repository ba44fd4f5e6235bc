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
import { literal, quote, suitsRawLiteral } from "../shared/text.ts";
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
import { JavaFile } from "./java-file.ts";

const STEP = "    ";

const call = bracketed({ open: "(", close: ")", step: STEP, trailingComma: false });

function printString(text: string, indent: string): string {
  const parts = splitLongText(text);
  if (parts.length > 1)
    return call(
      "String.join",
      ["", ...parts].map((part) => (inner) => printString(part, inner)),
      indent,
    );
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

class JavaPrinter implements ValueSyntax {
  readonly file: JavaFile;
  readonly naming: JvmNaming;

  constructor(file: JavaFile) {
    this.file = file;
    this.naming = file.naming;
  }

  /** `witness` is the explicit type arguments, for where inference would be slow or wrong. */
  private mapOf(entries: readonly KeyedCode[], witness: string, indent: string): string {
    const map = this.file.imports.use("java.util", "Map");
    if (entries.length <= 10)
      return call(
        `${map}.${witness}of`,
        pairCodes(entries, (key, value) => `${quote(key)}, ${value}`),
        indent,
      );
    const pairs = pairCodes(entries, (key, value) => `${map}.entry(${quote(key)}, ${value})`);
    return call(`${map}.${witness}ofEntries`, pairs, indent);
  }

  private untyped(value: unknown, indent: string): string {
    const { imports } = this.file;
    const syntax: DataSyntax = {
      scalar: (scalar, inner) => (scalar === null ? "null" : printScalar(scalar, inner)),
      // List.of refuses null.
      list: (items, hasNull, inner) =>
        hasNull
          ? `${imports.use("java.util", "Arrays")}.asList(new Object[] {${items.map((item) => item(inner)).join(", ")}})`
          : call(`${imports.use("java.util", "List")}.<Object>of`, items, inner),
      map: (entries, inner) => this.mapOf(entries, "<String, Object>", inner),
    };
    return dataCode(syntax, value)(indent);
  }

  builder(className: string, owner: ObjectType | Resource, value: ValueOf<"object">, indent: string): string {
    const inner = indent + STEP;
    const names = this.file.naming.javaMembers(owner);
    const { fields, others } = splitFields(owner, value);
    const calls = fields.map(([{ wireName }, field]) => this.setter(lookUp(names, wireName), field, inner));
    if (Object.keys(others).length > 0) calls.push(`.${OTHER_FIELDS}(${this.untyped(others, inner)})`);
    return `${className}.builder()${[...calls, ".build()"].map((text) => (calls.length > 0 ? `\n${inner}${text}` : text)).join("")}`;
  }

  /** A setter has overloads for what an expression would have to wrap: a union's members, an enum, a list's items. */
  private setter(name: string, value: Value, indent: string): string {
    const { file } = this;
    if (holdsLong(value) && value.kind !== "object") {
      file.wire();
      return `.${name}(Wire.<${file.type(value.type, "inputs")}>untyped(${this.untyped(toData(value), indent)}))`;
    }
    if (value.kind === "member") return this.setter(name, value.value, indent);
    const argument = (item: Value): string => valueCode(this, item)(indent);
    if (value.kind === "scalar") return `.${name}(${overloadArgument(file, value) ?? argument(value)})`;
    const spreads =
      value.kind === "list" &&
      value.items.length > 0 &&
      ["object", "primitive", "enum"].includes(value.type.element.kind);
    if (!spreads) return `.${name}(${argument(value)})`;
    const [only] = value.items;
    if (only && value.items.length === 1) return `.${name}(${argument(only)})`;
    return call(
      `.${name}`,
      value.items.map((item) => valueCode(this, item)),
      indent,
    );
  }

  scalar(value: ValueOf<"scalar">, indent: string): string {
    return asDouble(value) ?? printScalar(value.value, indent);
  }

  list({ type }: ValueOf<"list">, items: readonly Code[], indent: string): string {
    // Without a type argument, an untyped list would be ambiguous between a setter's overloads.
    const witness =
      type.element.kind === "any" || items.length === 0 ? `<${this.file.type(type.element, "inputs")}>` : "";
    return call(`${this.file.imports.use("java.util", "List")}.${witness}of`, items, indent);
  }

  map({ type }: ValueOf<"map">, entries: readonly KeyedCode[], indent: string): string {
    return this.mapOf(entries, type.element.kind === "any" ? "<String, Object>" : "", indent);
  }

  member({ type, index }: ValueOf<"member">, member: Code, indent: string): string {
    if (!isEither(type)) return member(indent);
    return `${this.file.imports.use("com.pulumi.core", "Either")}.of${index === 0 ? "Left" : "Right"}(${member(indent)})`;
  }

  data({ type, value }: ValueOf<"data">, indent: string): string {
    if (type.kind !== "json") return this.untyped(value, indent);
    const parser = this.file.imports.use("com.google.gson", "JsonParser");
    return `${parser}.parseString(${printString(JSON.stringify(value, undefined, 2), indent)})`;
  }

  object(value: ValueOf<"object">, { owner }: ObjectCode, indent: string): string {
    return this.builder(this.file.objectName(value.id, "inputs"), owner, value, indent);
  }
}

export function program(resources: readonly ProgramResource<Settings>[], templates: Templates): GeneratedFile {
  const imports = new Imports("manifests", ["App"], false);
  const printerOf = memoized(
    ({ pkg, settings }: Sdk<Settings>) => new JavaPrinter(new JavaFile(new JvmNaming(pkg, settings), imports)),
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
export function project(pkg: Package, { settings, templates }: TargetContext<Settings>): GeneratedFile[] {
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
