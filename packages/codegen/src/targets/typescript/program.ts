import { lookUp, memoized } from "../../ir/collections.ts";
import type { Package } from "../../ir/model.ts";
import { pulumiKey } from "../../ir/pulumi-keys.ts";
import type { Scalar } from "../../ir/value.ts";
import { type ListStyle, pairCodes, printList } from "../shared/layout.ts";
import { type Naming, constantNames } from "../shared/naming.ts";
import { TYPESCRIPT_VERSION, propertyKey } from "../shared/npm.ts";
import { pulumiProject, withVariables } from "../shared/program.ts";
import { jsonFile } from "../shared/source-files.ts";
import type { Templates } from "../shared/templates.ts";
import { literal, quote, suitsRawLiteral } from "../shared/text.ts";
import {
  type DataSyntax,
  type KeyedCode,
  type ObjectCode,
  type ValueSyntax,
  dataCode,
  objectCode,
} from "../shared/value-walk.ts";
import type { GeneratedFile, ProgramResource, Sdk, TargetContext } from "../target.ts";
import { typescriptNaming } from "./naming.ts";
import type { Settings } from "./settings.ts";

export const PULUMI_VERSION = "^3.142.0";

const OBJECT: ListStyle = { open: "{", close: "}", step: "    ", trailingComma: true, padding: " " };
const ARRAY: ListStyle = { open: "[", close: "]", step: "    ", trailingComma: true };

const importName = (pkg: Package): string => (pkg.flavor === "base" ? "k8s" : "crds");

function printScalar(value: Scalar): string {
  return typeof value === "string" && suitsRawLiteral(value)
    ? `\`${value.replace(/[\\`]|\$\{/g, "\\$&")}\``
    : literal(value);
}

const printEntries = (entries: readonly KeyedCode[], indent: string): string =>
  printList(
    pairCodes(entries, (key, value) => `${propertyKey(key)}: ${value}`),
    OBJECT,
    indent,
  );

const printObject = ({ fields, others }: ObjectCode, indent: string): string =>
  printEntries([...fields.map(({ property, code }): KeyedCode => [pulumiKey(property), code]), ...others], indent);

const DATA: DataSyntax = {
  scalar: (value) => (value === null ? "null" : printScalar(value)),
  list: (items, _hasNull, indent) => printList(items, ARRAY, indent),
  map: printEntries,
};

function syntaxOf(naming: Naming): ValueSyntax {
  return {
    naming,
    scalar({ type, value }, _indent, at) {
      const declared = type.kind === "enum" ? lookUp(naming.pkg.enums, type.id) : undefined;
      const constant = declared && constantNames(declared).get(value as string | number);
      if (!constant) return printScalar(value);
      const name = naming.enum(naming.aliasAt(declared.id, at));
      return [importName(naming.pkg), "types.enums", ...naming.folders(declared.module), name, constant].join(".");
    },
    list: (_value, items, indent) => printList(items, ARRAY, indent),
    map: (_value, entries, indent) => printEntries(entries, indent),
    data: ({ value }, indent) => dataCode(DATA, value)(indent),
    object: (_value, parts, indent) => printObject(parts, indent),
  };
}

export function program(resources: readonly ProgramResource<Settings>[], templates: Templates): GeneratedFile {
  const namingOf = memoized(({ pkg }: Sdk<Settings>) => typescriptNaming(pkg));
  const statements = withVariables(resources).map(({ sdk, resource, name, args, variable }) => {
    const naming = namingOf(sdk);
    return {
      declaration: variable.isUsed ? `const ${variable.name} = ` : "",
      class: [importName(sdk.pkg), ...naming.folders(resource.module), naming.resource(resource.id)].join("."),
      name: quote(name),
      args: printObject(objectCode(syntaxOf(naming), resource, args), ""),
      options: variable.dependsOn ? `, { dependsOn: [${variable.dependsOn}] }` : "",
    };
  });
  const imports = [...new Set(resources.map(({ sdk }) => sdk))].map(({ pkg, settings }) => ({
    name: importName(pkg),
    path: settings.ts.name,
  }));
  return { path: "index.ts", text: templates("ts/program", { imports, statements }) };
}

export function project(_pkg: Package, { settings }: TargetContext<Settings>): GeneratedFile[] {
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
