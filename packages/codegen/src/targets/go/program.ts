import { lookUp, memoized } from "../../ir/collections.ts";
import type { Package, TypeId, TypeRef } from "../../ir/model.ts";
import { scalarOf } from "../../ir/scalars.ts";
import { mapReferences, moduleOf } from "../../ir/types.ts";
import type { Scalar } from "../../ir/value.ts";
import { bracketed } from "../shared/layout.ts";
import { pulumiProject, withVariables } from "../shared/program.ts";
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
import { GoFile, PULUMI_PACKAGE } from "./go-file.ts";
import { GoImports } from "./imports.ts";
import { GoNaming, OTHER_FIELDS, fieldNames } from "./naming.ts";
import type { Settings } from "./settings.ts";
import { moduleFiles } from "./support.ts";

type Pair = readonly [key: string, value: string];

/**
 * Lays a composite literal out as gofmt does. Values are aligned within a run of one-line pairs, which also ends
 * where a key's length is far from the geometric mean of those before it.
 */
function printPairs(type: string, pairs: readonly Pair[], indent: string): string {
  const runs: Pair[][] = [];
  let sizes: number[] = [];
  let previous = 0;
  for (const pair of pairs) {
    const size = pair[1].includes("\n") ? 0 : Buffer.byteLength(pair[0]);
    const mean = Math.exp(sizes.reduce((sum, earlier) => sum + Math.log(earlier), 0) / sizes.length);
    const isAligned =
      previous > 0 && size > 0 && ((previous <= 40 && size <= 40) || (size / mean > 1 / 2.5 && size / mean < 2.5));
    if (isAligned) runs.at(-1)?.push(pair);
    else {
      runs.push([pair]);
      sizes = [];
    }
    if (size > 0) sizes.push(size);
    previous = size;
  }
  const lines = runs.flatMap((run) => {
    const width = Math.max(...run.map(([key]) => [...key].length));
    return run.map(([key, value]) => `${indent}\t${key}: ${" ".repeat(width - [...key].length)}${value},\n`);
  });
  return pairs.length === 0 ? `${type}{}` : `${type}{\n${lines.join("")}${indent}}`;
}

function printScalar(value: Scalar, wrapper?: string): string {
  const isRaw = typeof value === "string" && suitsRawLiteral(value) && !value.includes("`");
  const natural =
    typeof value === "number"
      ? Number.isSafeInteger(value)
        ? "Int"
        : "Float64"
      : typeof value === "string"
        ? "String"
        : "Bool";
  return `${wrapper ?? `pulumi.${natural}`}(${isRaw ? `\`${value}\`` : literal(value)})`;
}

const printItems = bracketed({ open: "{", close: "}", step: "\t", trailingComma: true });

const printEntries = (type: string, entries: readonly KeyedCode[], indent: string): string =>
  printPairs(
    type,
    entries.map(([key, code]) => [quote(key), code(`${indent}\t`)]),
    indent,
  );

const DATA: DataSyntax = {
  scalar: (value) => (value === null ? "nil" : printScalar(value)),
  list: (items, _hasNull, indent) => printItems("pulumi.Array", items, indent),
  map: (entries, indent) => printEntries("pulumi.Map", entries, indent),
};

function printArgs(name: string, { owner, fields, others }: ObjectCode, indent: string): string {
  const names = fieldNames(owner);
  const pairs = fields.map(({ property, code }): Pair => [lookUp(names, property.wireName), code(`${indent}\t`)]);
  if (others.length > 0) pairs.push([OTHER_FIELDS, printEntries("pulumi.Map", others, `${indent}\t`)]);
  return printPairs(`&${name}Args`, pairs, indent);
}

function syntaxOf(file: GoFile): ValueSyntax {
  const { naming } = file;
  const collection = (type: TypeRef, at: TypeId): string =>
    file.collection(
      mapReferences(type, (ref) => ({ ...ref, id: naming.aliasAt(ref.id, at) })),
      moduleOf(at),
    );
  return {
    naming,
    scalar({ type, value }, _indent, at) {
      const declared = type.kind === "enum" ? lookUp(naming.pkg.enums, type.id) : undefined;
      const constant = declared && naming.constantsOf(naming.aliasAt(declared.id, at)).get(value as string | number);
      if (constant) return file.qualify(declared.module, constant);
      return printScalar(value, scalarOf(type) === "number" ? "pulumi.Float64" : undefined);
    },
    list: ({ type }, items, indent, at) => printItems(collection(type, at), items, indent),
    map: ({ type }, entries, indent, at) => printEntries(collection(type, at), entries, indent),
    data: ({ value }, indent) => dataCode(DATA, value)(indent),
    object: (_value, parts, indent) => printArgs(file.objectName(parts.id), parts, indent),
  };
}

export function program(resources: readonly ProgramResource<Settings>[], templates: Templates): GeneratedFile {
  const imports = new GoImports();
  const fileOf = memoized(
    ({ pkg, settings }: Sdk<Settings>) =>
      new GoFile({ naming: new GoNaming(pkg, settings), templates, header: "" }, undefined, imports),
  );
  imports.use(PULUMI_PACKAGE);
  const statements = withVariables(resources).map(({ sdk, resource, name, args, variable }, index) => {
    const file = fileOf(sdk);
    const className = file.naming.resource(resource.id);
    return {
      assignment: variable.isUsed ? `${variable.name}, err :=` : index === 0 ? "_, err :=" : "_, err =",
      create: file.qualify(resource.module, `New${className}`),
      name: quote(name),
      args: printArgs(file.qualify(resource.module, className), objectCode(syntaxOf(file), resource, args), "\t"),
      options: variable.dependsOn ? `, pulumi.DependsOn([]pulumi.Resource{${variable.dependsOn}})` : "",
    };
  });
  return { path: "main.go", text: templates("go/program", { imports: imports.block(), statements }) };
}

export function project(_pkg: Package, { settings, templates }: TargetContext<Settings>): GeneratedFile[] {
  const { module } = settings.go;
  const version = `v${/\/v(\d+)$/.exec(module)?.[1] ?? 0}.0.0`;
  return [
    pulumiProject("go"),
    ...moduleFiles({ templates }, "manifests", [`${module} ${version}`], [`${module} => ./sdk`]),
  ];
}
