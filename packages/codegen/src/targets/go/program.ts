import { lookUp, memoized } from "../../ir/collections.ts";
import { isObject } from "../../ir/document.ts";
import type { ObjectType, Package, Resource, TypeId, TypeRef } from "../../ir/model.ts";
import { scalarOf } from "../../ir/scalars.ts";
import { childId, mapReferences, moduleOf } from "../../ir/types.ts";
import type { Entry, Scalar, Value } from "../../ir/value.ts";
import { bracketed } from "../shared/layout.ts";
import { pulumiProject, withVariables } from "../shared/program.ts";
import type { Templates } from "../shared/templates.ts";
import { literal, quote, suitsRawLiteral } from "../shared/text.ts";
import type { GeneratedFile, ProgramResource, Sdk, TargetContext } from "../target.ts";
import { GoFile, PULUMI_PACKAGE } from "./go-file.ts";
import { GoImports } from "./imports.ts";
import { GoNaming, OTHER_FIELDS, fieldNames } from "./naming.ts";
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

function printData(value: unknown, indent: string): string {
  if (Array.isArray(value)) return printItems("pulumi.Array", value, indent, printData);
  if (!isObject(value)) return value === null ? "nil" : printScalar(value as Scalar);
  return printPairs(
    "pulumi.Map",
    Object.entries(value).map(([key, item]) => [quote(key), printData(item, `${indent}\t`)]),
    indent,
  );
}

function printEntries(file: GoFile, at: TypeId, type: string, entries: readonly Entry[], indent: string): string {
  return printPairs(
    type,
    entries.map(([key, item]) => [quote(key), printValue(file, at, item, `${indent}\t`)]),
    indent,
  );
}

function printArgs(
  file: GoFile,
  name: string,
  at: TypeId,
  owner: ObjectType | Resource,
  value: Extract<Value, { kind: "object" }>,
  indent: string,
): string {
  const names = fieldNames(owner);
  const pairs = value.fields.map(([{ wireName }, field]): Pair => [
    lookUp(names, wireName),
    printValue(file, childId(at, wireName), field, `${indent}\t`),
  ]);
  if (value.others.length > 0)
    pairs.push([OTHER_FIELDS, printEntries(file, at, "pulumi.Map", value.others, `${indent}\t`)]);
  return printPairs(`&${name}Args`, pairs, indent);
}

/** `at` is the id of the field that holds the value. A shared type is called by its name for that place. */
function printValue(file: GoFile, at: TypeId, value: Value, indent: string): string {
  const { naming } = file;
  const collection = (type: TypeRef): string =>
    file.collection(
      mapReferences(type, (ref) => ({ ...ref, id: naming.aliasAt(ref.id, at) })),
      moduleOf(at),
    );
  switch (value.kind) {
    case "scalar": {
      const type = value.type.kind === "enum" ? lookUp(naming.pkg.enums, value.type.id) : undefined;
      const constant = type && naming.constantsOf(naming.aliasAt(type.id, at)).get(value.value as string | number);
      if (constant) return file.qualify(type.module, constant);
      return printScalar(value.value, scalarOf(value.type) === "number" ? "pulumi.Float64" : undefined);
    }
    case "list":
      return printItems(collection(value.type), value.items, indent, (item, inner) =>
        printValue(file, at, item, inner),
      );
    case "map":
      return printEntries(file, at, collection(value.type), value.entries, indent);
    case "member":
      return printValue(file, at, value.value, indent);
    case "data":
      return printData(value.value, indent);
    case "object": {
      const id = naming.aliasAt(value.id, at);
      return printArgs(file, file.objectName(id), id, lookUp(naming.pkg.types, value.id), value, indent);
    }
  }
}

export function program(resources: readonly ProgramResource[], templates: Templates): GeneratedFile {
  const imports = new GoImports();
  const fileOf = memoized(
    ({ pkg, settings }: Sdk) =>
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
      args: printArgs(file, file.qualify(resource.module, className), resource.id, resource, args, "\t"),
      options: variable.dependsOn ? `, pulumi.DependsOn([]pulumi.Resource{${variable.dependsOn}})` : "",
    };
  });
  return { path: "main.go", text: templates("go/program", { imports: imports.block(), statements }) };
}

export function project(_pkg: Package, { settings, templates }: TargetContext): GeneratedFile[] {
  const { module } = settings.go;
  const version = `v${/\/v(\d+)$/.exec(module)?.[1] ?? 0}.0.0`;
  return [
    pulumiProject("go"),
    ...moduleFiles({ templates }, "manifests", [`${module} ${version}`], [`${module} => ./sdk`]),
  ];
}
