import { lookUp, memoized } from "../../ir/collections.ts";
import { isObject } from "../../ir/document.ts";
import type { Package, TypeId } from "../../ir/model.ts";
import { pulumiKey } from "../../ir/pulumi-keys.ts";
import { childId } from "../../ir/types.ts";
import type { Entry, Scalar, Value } from "../../ir/value.ts";
import { type ListStyle, printList } from "../shared/layout.ts";
import { type Naming, constantNames } from "../shared/naming.ts";
import { TYPESCRIPT_VERSION, propertyKey } from "../shared/npm.ts";
import { pulumiProject, withVariables } from "../shared/program.ts";
import { jsonFile } from "../shared/source-files.ts";
import type { Templates } from "../shared/templates.ts";
import { literal, quote, suitsRawLiteral } from "../shared/text.ts";
import type { GeneratedFile, ProgramResource, Sdk, TargetContext } from "../target.ts";
import { typescriptNaming } from "./naming.ts";

export const PULUMI_VERSION = "^3.142.0";

const OBJECT: ListStyle = { open: "{", close: "}", step: "    ", trailingComma: true, padding: " " };
const ARRAY: ListStyle = { open: "[", close: "]", step: "    ", trailingComma: true };

const importName = (pkg: Package): string => (pkg.flavor === "base" ? "k8s" : "crds");

function printScalar(value: Scalar): string {
  return typeof value === "string" && suitsRawLiteral(value)
    ? `\`${value.replace(/[\\`]|\$\{/g, "\\$&")}\``
    : literal(value);
}

function printData(value: unknown, indent: string): string {
  if (Array.isArray(value)) return printList(value, ARRAY, indent, printData);
  if (!isObject(value)) return value === null ? "null" : printScalar(value as Scalar);
  return printList(
    Object.entries(value),
    OBJECT,
    indent,
    ([key, item], inner) => `${propertyKey(key)}: ${printData(item, inner)}`,
  );
}

/** `at` is the id of the field that holds the value. A shared enum is called by its name for that place. */
function printValue(naming: Naming, at: TypeId, value: Value, indent: string): string {
  const printEntries = (entries: readonly (readonly [...Entry, at?: TypeId])[]): string =>
    printList(
      entries,
      OBJECT,
      indent,
      ([key, item, place = at], inner) => `${propertyKey(key)}: ${printValue(naming, place, item, inner)}`,
    );
  switch (value.kind) {
    case "scalar": {
      const type = value.type.kind === "enum" ? lookUp(naming.pkg.enums, value.type.id) : undefined;
      const constant = type && constantNames(type).get(value.value as string | number);
      if (!constant) return printScalar(value.value);
      const name = naming.enum(naming.aliasAt(type.id, at));
      return [importName(naming.pkg), "types.enums", ...naming.folders(type.module), name, constant].join(".");
    }
    case "list":
      return printList(value.items, ARRAY, indent, (item, inner) => printValue(naming, at, item, inner));
    case "map":
      return printEntries(value.entries);
    case "member":
      return printValue(naming, at, value.value, indent);
    case "data":
      return printData(value.value, indent);
    case "object": {
      const id = naming.aliasAt(value.id, at);
      const fields = value.fields.map(
        ([property, field]) => [pulumiKey(property), field, childId(id, property.wireName)] as const,
      );
      return printEntries([...fields, ...value.others]);
    }
  }
}

export function program(resources: readonly ProgramResource[], templates: Templates): GeneratedFile {
  const namingOf = memoized(({ pkg }: Sdk) => typescriptNaming(pkg));
  const statements = withVariables(resources).map(({ sdk, resource, name, args, variable }) => {
    const naming = namingOf(sdk);
    return {
      declaration: variable.isUsed ? `const ${variable.name} = ` : "",
      class: [importName(sdk.pkg), ...naming.folders(resource.module), naming.resource(resource.id)].join("."),
      name: quote(name),
      args: printValue(naming, resource.id, args, ""),
      options: variable.dependsOn ? `, { dependsOn: [${variable.dependsOn}] }` : "",
    };
  });
  const imports = [...new Set(resources.map(({ sdk }) => sdk))].map(({ pkg, settings }) => ({
    name: importName(pkg),
    path: settings.ts.name,
  }));
  return { path: "index.ts", text: templates("ts/program", { imports, statements }) };
}

export function project(_pkg: Package, { settings }: TargetContext): GeneratedFile[] {
  const compilerOptions = {
    strict: true,
    target: "es2020",
    module: "commonjs",
    moduleResolution: "node",
    skipLibCheck: true,
    outDir: "bin",
  };
  return [
    pulumiProject("nodejs"),
    jsonFile("package.json", {
      name: "manifests",
      private: true,
      main: "index.ts",
      workspaces: ["sdk"],
      scripts: { postinstall: "tsc --project sdk" },
      dependencies: { "@pulumi/pulumi": PULUMI_VERSION, [settings.ts.name]: "file:sdk" },
      devDependencies: { typescript: TYPESCRIPT_VERSION },
    }),
    jsonFile("tsconfig.json", { compilerOptions, files: ["index.ts"] }),
  ];
}
