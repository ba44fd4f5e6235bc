import { type JsonObject, asObject, asText, describeValue, isObject } from "../../../common/document.ts";
import { type Origin, within } from "../../../common/origin.ts";
import type { SchemaNode, SchemaType } from "../../ir/schema.ts";
import type { Reader } from "./frontend.ts";

/** Returns a keyword's value as the IR holds it, or nothing if the value has the wrong form. */
type KeywordReader = (value: unknown, keyword: string, parent: Origin, reader: Reader) => unknown;

const SCHEMA_TYPES: readonly SchemaType[] = ["string", "integer", "number", "boolean", "array", "object", "null"];

/** Nearly every schema has one type or none, so those lists are made once. */
const SINGLE_TYPES = new Map<unknown, readonly SchemaType[]>(SCHEMA_TYPES.map((type) => [type, [type]]));
const NO_TYPES: readonly SchemaType[] = [];

const number: KeywordReader = (value) => (typeof value === "number" ? value : undefined);
const boolean: KeywordReader = (value) => (typeof value === "boolean" ? value : undefined);
const sharedText: KeywordReader = (value, _keyword, _parent, reader) =>
  typeof value === "string" ? reader.shared(value) : undefined;
const list: KeywordReader = (value) => (Array.isArray(value) ? value : undefined);

/** YAML reads an unquoted name such as `8080` as a number. */
const names: KeywordReader = (value) => (Array.isArray(value) ? value.map(String) : undefined);

const types: KeywordReader = (value) => {
  if (!Array.isArray(value)) return value === "" ? NO_TYPES : SINGLE_TYPES.get(value);
  return value.every((type) => SINGLE_TYPES.has(type)) ? [...new Set(value)] : undefined;
};

const schema: KeywordReader = (value, keyword, parent, reader) =>
  isObject(value) ? readSchema(value, within(parent, keyword), reader) : undefined;

const schemaList: KeywordReader = (value, keyword, parent, reader) =>
  Array.isArray(value) && value.every(isObject)
    ? value.map((branch, index) => readSchema(branch, within(parent, keyword, index), reader))
    : undefined;

const properties: KeywordReader = (value, keyword, parent, reader) => {
  if (!isObject(value)) return undefined;
  const origin = within(parent, keyword);
  const nodes = new Map<string, SchemaNode>();
  for (const name of Object.keys(value).sort()) nodes.set(name, readSchema(value[name], within(origin, name), reader));
  return nodes;
};

const validations: KeywordReader = (value) =>
  Array.isArray(value) && value.every((entry) => typeof asObject(entry)["rule"] === "string") ? value : undefined;

const groupVersionKinds: KeywordReader = (value) => {
  if (!Array.isArray(value)) return undefined;
  const listed = value.map(asObject).map(({ group, version, kind }) => ({ group: asText(group) ?? "", version, kind }));
  return listed.every(({ version, kind }) => typeof version === "string" && typeof kind === "string")
    ? listed
    : undefined;
};

type Field = Exclude<
  keyof SchemaNode,
  "origin" | "otherKeywords" | "fieldOrder" | "definedAs" | "isChoice" | "hasDeclaredTypes"
>;

/** Each field of a node: how it is read, and its keyword if that is spelt differently. */
const FIELDS: Readonly<Record<Field, readonly [read: KeywordReader, keyword?: string]>> = {
  types: [types, "type"],
  reference: [asText, "$ref"],
  title: [asText],
  description: [sharedText],
  deprecated: [boolean],
  default: [(value): unknown => value],
  nullable: [boolean],
  enum: [list],
  format: [asText],
  minimum: [number],
  exclusiveMinimum: [boolean],
  maximum: [number],
  exclusiveMaximum: [boolean],
  multipleOf: [number],
  minLength: [number],
  maxLength: [number],
  pattern: [sharedText],
  items: [schema],
  minItems: [number],
  maxItems: [number],
  uniqueItems: [boolean],
  properties: [properties],
  required: [names],
  additionalProperties: [(...args): unknown => boolean(...args) ?? schema(...args)],
  minProperties: [number],
  maxProperties: [number],
  allOf: [schemaList],
  anyOf: [schemaList],
  oneOf: [schemaList],
  not: [schema],
  intOrString: [boolean, "x-kubernetes-int-or-string"],
  embeddedResource: [boolean, "x-kubernetes-embedded-resource"],
  preserveUnknownFields: [boolean, "x-kubernetes-preserve-unknown-fields"],
  listType: [asText, "x-kubernetes-list-type"],
  listMapKeys: [names, "x-kubernetes-list-map-keys"],
  mapType: [asText, "x-kubernetes-map-type"],
  patchStrategy: [asText, "x-kubernetes-patch-strategy"],
  patchMergeKey: [asText, "x-kubernetes-patch-merge-key"],
  validations: [validations, "x-kubernetes-validations"],
  groupVersionKinds: [groupVersionKinds, "x-kubernetes-group-version-kind"],
};

const KEYWORDS = new Map(Object.entries(FIELDS).map(([field, [read, keyword = field]]) => [keyword, { field, read }]));

/**
 * Reads a JSON Schema in the dialect of OpenAPI and of CRDs. A keyword with a value of the wrong form is kept in
 * `otherKeywords`; lowering reports it, since only there is it known whether a type depends on it.
 */
export function readSchema(value: unknown, origin: Origin, reader: Reader): SchemaNode {
  if (isObject(value)) return readKeywords(value, origin, reader);
  if (value !== null && value !== true)
    reader.reporter.report("invalid-schema", `expected a schema, but found ${describeValue(value)}`, origin);
  return { origin, types: NO_TYPES };
}

function readKeywords(given: JsonObject, origin: Origin, reader: Reader): SchemaNode {
  const node: Record<string, unknown> = { origin, types: NO_TYPES };
  let others: Map<string, unknown> | undefined;
  for (const keyword in given) {
    const value = given[keyword];
    // To Kubernetes, a keyword that is null is absent.
    if (value === null && keyword !== "default") continue;
    const known = KEYWORDS.get(keyword);
    const result = known?.read(value, keyword, origin, reader);
    if (known && result !== undefined) node[known.field] = result;
    else (others ??= new Map()).set(keyword, value);
  }
  if (others) node["otherKeywords"] = others;
  if (node["properties"]) {
    const listed = Object.keys(asObject(given["properties"]));
    if (listed.some((name, index) => name < (listed[index - 1] ?? ""))) node["fieldOrder"] = listed;
  }
  return node as unknown as SchemaNode;
}
