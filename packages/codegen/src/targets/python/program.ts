import { failure } from "../../diagnostics/diagnostic.ts";
import { lookUp, memoized } from "../../ir/collections.ts";
import type { Package } from "../../ir/model.ts";
import type { Scalar } from "../../ir/value.ts";
import { type ListStyle, pairCodes, printList } from "../shared/layout.ts";
import type { Naming } from "../shared/naming.ts";
import { withVariables } from "../shared/program.ts";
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
import type { GeneratedFile, ProgramResource, Sdk } from "../target.ts";
import { KEYWORDS } from "./keywords.ts";
import { enumConstants, membersOf, pythonNaming, snakeCase } from "./naming.ts";
import { PULUMI_REQUIREMENT } from "./packaging.ts";
import type { Settings } from "./settings.ts";
import { inTripleQuotes } from "./text.ts";

const STEP = "    ";
const DICT: ListStyle = { open: "{", close: "}", step: STEP, trailingComma: true };
const LIST: ListStyle = { open: "[", close: "]", step: STEP, trailingComma: true };

const importName = (pkg: Package): string => (pkg.flavor === "base" ? "k8s" : "crds");

function printScalar(value: Scalar | null): string {
  if (value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  return typeof value === "string" && suitsRawLiteral(value) ? `"""\\\n${inTripleQuotes(value)}"""` : literal(value);
}

const printEntries = (entries: readonly KeyedCode[], indent: string): string =>
  printList(
    pairCodes(entries, (key, value) => `${quote(key)}: ${value}`),
    DICT,
    indent,
  );

const DATA: DataSyntax = {
  scalar: printScalar,
  list: (items, _hasNull, indent) => printList(items, LIST, indent),
  map: printEntries,
};

/** An object's fields under their Python names. The SDK would take another key of such a name for the field. */
function namedFields({ owner, fields, others }: ObjectCode): KeyedCode[] {
  const names = membersOf(owner);
  const taken = new Set([...names.values(), ...("role" in owner ? ["resource_name", "opts"] : [])]);
  const [key] = others.find(([other]) => taken.has(other) || ("role" in owner && other.startsWith("_"))) ?? [];
  if (key !== undefined) {
    const message = `Python can't send the key "${key}" of ${owner.path.join(".")}: the SDK uses that name itself`;
    throw failure("invalid-object", message);
  }
  return fields.map(({ property, code }) => [lookUp(names, property.wireName), code]);
}

const canBeKeyword = ([key]: KeyedCode): boolean => /^[A-Za-z]\w*$/.test(key) && !KEYWORDS.includes(key);

function syntaxOf(naming: Naming): ValueSyntax {
  return {
    naming,
    scalar({ type, value }, _indent, at) {
      const declared = type.kind === "enum" ? lookUp(naming.pkg.enums, type.id) : undefined;
      const constant = declared && enumConstants(declared).get(value as string | number);
      if (!constant) return printScalar(value);
      const name = naming.enum(naming.aliasAt(declared.id, at));
      return [importName(naming.pkg), ...naming.folders(declared.module), name, constant].join(".");
    },
    list: (_value, items, indent) => printList(items, LIST, indent),
    map: (_value, entries, indent) => printEntries(entries, indent),
    data: ({ value }, indent) => dataCode(DATA, value)(indent),
    object: (_value, parts, indent) => printEntries([...namedFields(parts), ...parts.others], indent),
  };
}

export function program(resources: readonly ProgramResource<Settings>[], templates: Templates): GeneratedFile {
  const namingOf = memoized(({ pkg }: Sdk<Settings>) => pythonNaming(pkg));
  const statements = withVariables(resources, snakeCase).map(({ sdk, resource, name, args, variable }) => {
    const naming = namingOf(sdk);
    const parts = objectCode(syntaxOf(naming), resource, args);
    const unpacked = parts.others.filter((entry) => !canBeKeyword(entry));
    return {
      usesTyping: unpacked.length > 0,
      declaration: variable.isUsed ? `${variable.name} = ` : "",
      class: [importName(sdk.pkg), ...naming.folders(resource.module), naming.resource(resource.id)].join("."),
      arguments: [
        quote(name),
        ...[...namedFields(parts), ...parts.others.filter(canBeKeyword)].map(([key, code]) => `${key}=${code(STEP)}`),
        // Without the cast, a type checker would match these values against every parameter.
        ...(unpacked.length > 0 ? [`**typing.cast(typing.Any, ${printEntries(unpacked, STEP)})`] : []),
        ...(variable.dependsOn ? [`opts=pulumi.ResourceOptions(depends_on=[${variable.dependsOn}])`] : []),
      ],
    };
  });
  const imports = [...new Set(resources.map(({ sdk }) => sdk))].map(({ pkg, settings }) => ({
    name: importName(pkg),
    module: settings.python.module,
  }));
  const usesPulumi = resources.some(({ dependsOn }) => dependsOn.length > 0);
  const usesTyping = statements.some((statement) => statement.usesTyping);
  return { path: "__main__.py", text: templates("python/program", { usesTyping, usesPulumi, imports, statements }) };
}

export const project = (): GeneratedFile[] => [
  {
    path: "Pulumi.yaml",
    text: "name: manifests\nruntime:\n  name: python\n  options:\n    toolchain: pip\n    virtualenv: venv\n",
  },
  { path: "requirements.txt", text: `${PULUMI_REQUIREMENT}\n./sdk\n` },
];
