import { type Document, asObject, isObject } from "../../../common/document.ts";
import { within } from "../../../common/origin.ts";
import { kindId } from "../../ir/nodes.ts";
import type { GroupVersionKind, KindSchema, SchemaDocument, SchemaNode } from "../../ir/schema.ts";
import type { Reader } from "../shared/frontend.ts";
import { readSchema } from "../shared/json-schema.ts";
import { type Endpoint, readEndpoints } from "./paths.ts";

/** Reads a Swagger 2 or an OpenAPI 3 document. */
export function readOpenApi({ value, origin }: Document, reader: Reader): SchemaDocument {
  const { definitions: swaggerSchemas, components, paths } = asObject(value);
  const [schemas, at] = swaggerSchemas
    ? [swaggerSchemas, within(origin, "definitions")]
    : [asObject(components)["schemas"], within(origin, "components", "schemas")];
  const definitions = new Map<string, SchemaNode>();
  for (const [name, schema] of Object.entries(asObject(schemas))) {
    if (isObject(schema)) definitions.set(name, readSchema(schema, within(at, name), reader));
    else reader.reporter.report("invalid-schema", `the definition "${name}" is not an object`, within(at, name));
  }
  return {
    origin,
    isSwagger: Boolean(swaggerSchemas),
    definitions,
    kinds: kindsOf(definitions, readEndpoints(asObject(paths))),
  };
}

/** The kinds that the definitions claim to be, then those that only the paths name. */
function kindsOf(definitions: ReadonlyMap<string, SchemaNode>, endpoints: readonly Endpoint[]): KindSchema[] {
  const served = new Map<string, { gvk: GroupVersionKind; endpoint: Endpoint }>();
  for (const endpoint of endpoints) {
    const kind = endpoint.kind ?? (endpoint.objectDefinition && shortName(endpoint.objectDefinition));
    const gvk = kind && { group: endpoint.group, version: endpoint.version, kind };
    if (gvk && !served.has(kindId(gvk))) served.set(kindId(gvk), { gvk, endpoint });
  }

  const kinds: KindSchema[] = [];
  for (const [definition, schema] of definitions) {
    for (const gvk of schema.groupVersionKinds ?? [])
      kinds.push(kindOf(gvk, definition, schema, served.get(kindId(gvk))?.endpoint));
  }
  const addIfUnclaimed = (gvk: GroupVersionKind, definition = "", endpoint?: Endpoint): void => {
    const schema = definitions.get(definition);
    if (schema?.properties?.has("metadata") && !schema.groupVersionKinds)
      kinds.push(kindOf(gvk, definition, schema, endpoint));
  };
  for (const { gvk, endpoint } of served.values()) {
    const { objectDefinition, listDefinition } = endpoint;
    addIfUnclaimed(gvk, objectDefinition, endpoint);
    if (objectDefinition && listDefinition?.endsWith("List"))
      addIfUnclaimed({ ...gvk, kind: shortName(listDefinition) }, listDefinition);
  }
  return kinds;
}

const shortName = (definition: string): string => definition.slice(definition.lastIndexOf(".") + 1);

function kindOf(gvk: GroupVersionKind, definition: string, schema: SchemaNode, endpoint?: Endpoint): KindSchema {
  return {
    group: gvk.group,
    version: gvk.version,
    kind: gvk.kind,
    origin: schema.origin,
    schema,
    definition,
    scope: endpoint ? (endpoint.isNamespaced ? "namespaced" : "cluster") : "unknown",
    plural: endpoint?.plural,
    listKind: endpoint?.listDefinition && shortName(endpoint.listDefinition),
    served: true,
    subresources: endpoint && new Map([...endpoint.subresources].sort().map((name) => [name, {}])),
  };
}
