// Captures the built-in schema from a real kube-apiserver that serves every API.
import { isDeepStrictEqual } from "node:util";
import { startApiServer } from "./api-server.ts";
import { useApiServer } from "./conda.ts";
import { type Schema, saveStructure, structuresOf } from "./schema-structure.ts";

const METADATA = /\.meta\.v1\.(?:ObjectMeta|ListMeta|OwnerReference|ManagedFieldsEntry)$/;

/** Go writes these as the default of every field that is no pointer, and no server applies them. */
const ZERO_VALUES = ["", 0, false, {}];

type Definitions = Record<string, { properties?: Record<string, Schema> }>;

/** The Swagger 2 document has no defaults, and the OpenAPI 3 documents have. */
function addDefaults(definitions: Definitions, withDefaults: Definitions): void {
  for (const [name, { properties = {} }] of Object.entries(withDefaults)) {
    for (const [key, { default: value }] of Object.entries(properties)) {
      const field = definitions[name]?.properties?.[key];
      if (field && value !== undefined && !ZERO_VALUES.some((zero) => isDeepStrictEqual(zero, value)))
        field["default"] = value;
    }
  }
}

await useApiServer();
const server = await startApiServer({ everyApi: true });
try {
  const get = async (path: string): Promise<ReturnType<typeof JSON.parse>> =>
    JSON.parse(await server.kubectl("get", "--raw", path));
  const [{ definitions }, { major, minor }] = [await get("/openapi/v2"), await get("/version")];
  for (const path of Object.keys((await get("/openapi/v3")).paths))
    addDefaults(definitions, (await get(`/openapi/v3/${path}`)).components.schemas ?? {});
  const all = Object.entries(structuresOf(definitions));
  saveStructure("kubernetes.json", `v${major}.${minor}`, all);
  // Every run needs these few, and should not have to load the rest.
  saveStructure(
    "metadata.json",
    `v${major}.${minor}`,
    all.filter(([name]) => METADATA.test(name)),
  );
} finally {
  await server.stop();
}
