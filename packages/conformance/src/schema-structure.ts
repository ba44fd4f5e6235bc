// The schemas that need no network are kept as their structure alone. The build adds Kubernetes' prose.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { splitDeprecation } from "../../codegen/src/model/lowering/kubernetes-definitions.ts";
import { ROOT } from "./support/paths.ts";

export type Schema = Record<string, unknown>;

const STRUCTURE = [
  ..."$ref type format enum required default pattern multipleOf".split(" "),
  ..."minimum maximum exclusiveMinimum exclusiveMaximum".split(" "),
  ...["Length", "Items", "Properties"].flatMap((what) => [`min${what}`, `max${what}`]),
  ...["group-version-kind", "list-type", "list-map-keys"].map((name) => `x-kubernetes-${name}`),
];

export const structuresOf = (schemas: Record<string, Schema>): Record<string, Schema> =>
  Object.fromEntries(
    Object.keys(schemas)
      .sort()
      .map((name) => [name, structureOf(schemas[name] ?? {})]),
  );

/** Keeps what decides whether a value is valid, the kinds, and what supersedes a kind. */
function structureOf(schema: Schema): Schema {
  const kept: Schema = Object.fromEntries(STRUCTURE.filter((key) => key in schema).map((key) => [key, schema[key]]));
  for (const key of ["items", "additionalProperties"]) if (schema[key]) kept[key] = structureOf(schema[key] as Schema);
  if (schema["properties"]) kept["properties"] = structuresOf(schema["properties"] as Record<string, Schema>);
  const successor = splitDeprecation(schema["description"] as string | undefined).deprecated?.split(" ")[1];
  return successor && kept["properties"] ? { ...kept, "x-replaced-by": successor } : kept;
}

/** A line for each definition keeps the file small and its diffs readable. */
export function saveStructure(file: string, version: string, definitions: readonly [string, unknown][]): void {
  const license = { name: "Apache-2.0, Copyright The Kubernetes Authors" };
  const info = { title: "The structure of the Kubernetes API", version, license };
  const lines = definitions.map(([name, schema]) => `${JSON.stringify(name)}:${JSON.stringify(schema)}`);
  const text = `{"swagger":"2.0","info":${JSON.stringify(info)},"definitions":{\n${lines.join(",\n")}\n}}\n`;
  writeFileSync(join(ROOT, "packages/schemas/structure", file), text);
  console.log(`${file} has ${definitions.length} definitions of Kubernetes ${version}`);
}
