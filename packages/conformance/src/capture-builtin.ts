// Captures the built-in schema from a real kube-apiserver that serves every API.
import { writeFileSync } from "node:fs";
import { startApiServer } from "./api-server.ts";

type Schema = Record<string, unknown>;

const STRUCTURE = ["$ref", "type", "format", "enum", "required", "x-kubernetes-group-version-kind"];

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
  // A line for each definition keeps the file small and its diffs readable.
  const lines = Object.entries(mapSorted(definitions)).map(
    ([name, schema]) => `${JSON.stringify(name)}:${JSON.stringify(schema)}`,
  );
  const text = `{"swagger":"2.0","info":${JSON.stringify(info)},"definitions":{\n${lines.join(",\n")}\n}}\n`;
  writeFileSync(new URL("../../../fixtures/builtin/kubernetes.json", import.meta.url), text);
  console.log(`captured ${lines.length} definitions of Kubernetes ${info.version}`);
} finally {
  await server.stop();
}
