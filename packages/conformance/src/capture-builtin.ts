// Captures the built-in schema from a real kube-apiserver that serves every API.
import { writeFileSync } from "node:fs";
import { startApiServer } from "./api-server.ts";

type Schema = Record<string, unknown>;

const STRUCTURE = ["$ref", "type", "format", "enum", "required", "x-kubernetes-group-version-kind"];
const METADATA = /\.meta\.v1\.(?:ObjectMeta|ListMeta|OwnerReference|ManagedFieldsEntry)$/;

const mapSorted = (schemas: Record<string, Schema>): Schema =>
  Object.fromEntries(
    Object.keys(schemas)
      .sort()
      .map((name) => [name, structureOf(schemas[name] ?? {})]),
  );

/** Keeps names, types, required fields and kinds, and none of Kubernetes' prose. */
function structureOf(schema: Schema): Schema {
  const kept: Schema = Object.fromEntries(STRUCTURE.filter((key) => key in schema).map((key) => [key, schema[key]]));
  for (const key of ["items", "additionalProperties"]) if (schema[key]) kept[key] = structureOf(schema[key] as Schema);
  if (schema["properties"]) kept["properties"] = mapSorted(schema["properties"] as Record<string, Schema>);
  return kept;
}

/** A line for each definition keeps the file small and its diffs readable. */
function save(file: string, info: object, definitions: readonly [string, unknown][]): void {
  const lines = definitions.map(([name, schema]) => `${JSON.stringify(name)}:${JSON.stringify(schema)}`);
  const text = `{"swagger":"2.0","info":${JSON.stringify(info)},"definitions":{\n${lines.join(",\n")}\n}}\n`;
  writeFileSync(new URL(`../../../fixtures/builtin/${file}`, import.meta.url), text);
}

const server = await startApiServer({ everyApi: true });
try {
  const { definitions } = JSON.parse(await server.kubectl("get", "--raw", "/openapi/v2")) as {
    definitions: Record<string, Schema>;
  };
  const { major, minor } = JSON.parse(await server.kubectl("get", "--raw", "/version")) as Record<string, string>;
  const info = {
    title: "The structure of the Kubernetes API",
    version: `v${major}.${minor}`,
    license: { name: "Apache-2.0, Copyright The Kubernetes Authors" },
  };
  const all = Object.entries(mapSorted(definitions));
  save("kubernetes.json", info, all);
  // Every run needs these few, and should not have to load the rest.
  save(
    "metadata.json",
    info,
    all.filter(([name]) => METADATA.test(name)),
  );
  console.log(`captured ${all.length} definitions of Kubernetes ${info.version}`);
} finally {
  await server.stop();
}
