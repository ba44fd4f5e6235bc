// What a document's `paths` say of its kinds: scope, plural and subresources.
import { type JsonObject, asObject, asText } from "../../../common/document.ts";
import { definitionName } from "../../ir/nodes.ts";

/** One kind as the API serves it, gathered from all the paths under its plural. */
export interface Endpoint {
  readonly group: string;
  readonly version: string;
  readonly plural: string;
  isNamespaced: boolean;
  readonly subresources: Set<string>;
  /** The kind that an operation names, if one does. */
  kind?: string | undefined;
  /** The definitions of the object that is created or replaced, and of the list that is returned. */
  objectDefinition?: string | undefined;
  listDefinition?: string | undefined;
  /** The definition of the object that is read. It stands in for a kind that the paths only read. */
  readDefinition?: string | undefined;
}

/** `/apis/GROUP/VERSION/namespaces/{namespace}/PLURAL/{name}/SUBRESOURCE`. A parameter may have a pattern after a colon. */
const RESOURCE_PATH =
  /^\/(?:api|apis\/([^/]+))\/([^/]+)\/(namespaces\/\{namespace\b[^/]*\/)?([^/{]+)(\/\{name\b[^/]*)?(?:\/([^/{]+))?\/?$/;

export function readEndpoints(paths: JsonObject): Endpoint[] {
  const endpoints = new Map<string, Endpoint>();
  for (const path in paths) {
    const [, group = "", version, namespace, plural, name, subresource] = RESOURCE_PATH.exec(path) ?? [];
    if (!version || !plural || plural === "watch") continue;
    const key = `${group}/${version}/${plural}`;
    const endpoint = endpoints.get(key) ?? { group, version, plural, isNamespaced: false, subresources: new Set() };
    endpoints.set(key, endpoint);
    endpoint.isNamespaced ||= namespace !== undefined;
    if (subresource) endpoint.subresources.add(subresource);
    else readOperations(endpoint, asObject(paths[path]), name === undefined);
  }
  for (const endpoint of endpoints.values()) endpoint.objectDefinition ??= endpoint.readDefinition;
  return [...endpoints.values()];
}

function readOperations(endpoint: Endpoint, { get, post, put }: JsonObject, isCollection: boolean): void {
  const write = asObject(isCollection ? post : put);
  const read = asObject(get);
  const kindOf = (operation: JsonObject): string | undefined =>
    asText(asObject(operation["x-kubernetes-group-version-kind"])["kind"]);
  endpoint.kind ??= kindOf(write) ?? kindOf(read);
  const parameters = Array.isArray(write["parameters"]) ? write["parameters"] : [];
  endpoint.objectDefinition ??= definitionIn(
    write["requestBody"] ?? parameters.find((parameter) => asObject(parameter)["in"] === "body"),
  );
  const returned = definitionIn(asObject(read["responses"])["200"]);
  if (isCollection) endpoint.listDefinition ??= returned;
  else endpoint.readDefinition ??= returned;
}

/** The definition that a request body or a response refers to. OpenAPI 3 has a schema for each media type. */
function definitionIn(message: unknown): string | undefined {
  const { schema, content } = asObject(message);
  const reference = asObject(schema ?? asObject(Object.values(asObject(content))[0])["schema"])["$ref"];
  return typeof reference === "string" ? definitionName(reference) : undefined;
}
