// Questions about the schema IR that lowering, `diff` and `convert` all ask.
import { isDeepStrictEqual } from "node:util";
import { compareText } from "../../common/collections.ts";
import type { GroupVersionKind, SchemaNode, SchemaType } from "./schema.ts";

/** The name of the definition of an object's `metadata`, in Kubernetes' OpenAPI documents. */
export const OBJECT_META_DEFINITION = "io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta";

/** The definition that a `$ref` names, if it points into its document's definitions. */
export function definitionName(reference: string): string | undefined {
  const escaped = /^#\/(?:definitions|components\/schemas)\/([^/]+)$/.exec(reference)?.[1];
  return escaped?.replaceAll("~1", "/").replaceAll("~0", "~");
}

export const apiVersionOf = ({ group, version }: GroupVersionKind): string => (group ? `${group}/${version}` : version);

/** `GROUP/VERSION:Kind`, where the core group is `core`. It is also the id of the kind in the model. */
export const kindId = ({ group, version, kind }: GroupVersionKind): string => `${group || "core"}/${version}:${kind}`;

/** The node's types, or the one that its other keywords imply, since a v1beta1 CRD may leave `type` out. */
export function typesOf(node: SchemaNode): readonly SchemaType[] {
  if (node.types.length > 0) return node.types;
  if (node.properties ?? node.additionalProperties ?? node.otherKeywords?.get("properties")) return ["object"];
  return (node.items ?? node.otherKeywords?.get("items")) ? ["array"] : [];
}

export const isCollection = (type: SchemaType | undefined): boolean => type === "array" || type === "object";

/** A value of these types may be a collection or something else. No SDK has a type for it, nor for what lies in it. */
export const mixesCollection = (types: readonly SchemaType[]): boolean => types.length > 1 && types.some(isCollection);

/** Among a chart's values: an object whose fields each have a default, so that it has none of its own. */
export const isSpreadOut = ({ properties, types }: SchemaNode): boolean =>
  properties !== undefined && types.length === 1;

const NODE_LISTS = ["allOf", "anyOf", "oneOf"] as const;

/** A node and those below it as plain data, without their origins and without the keywords in `leftOut`. */
export function plainSchema(node: SchemaNode, leftOut: readonly (keyof SchemaNode)[] = []): object {
  const plain = (child: SchemaNode): object => plainSchema(child, leftOut);
  const { properties, additionalProperties, items, not, otherKeywords } = node;
  const keywords = {
    ...node,
    origin: undefined,
    fieldOrder: undefined,
    properties: properties && Object.fromEntries([...properties].map(([name, child]) => [name, plain(child)])),
    additionalProperties: typeof additionalProperties === "object" ? plain(additionalProperties) : additionalProperties,
    items: items && plain(items),
    not: not && plain(not),
    ...Object.fromEntries(NODE_LISTS.map((keyword) => [keyword, node[keyword]?.map(plain)])),
    otherKeywords: otherKeywords && Object.fromEntries(otherKeywords),
  };
  return Object.fromEntries(
    Object.entries(keywords).filter(
      ([key, value]) => value !== undefined && !leftOut.includes(key as keyof SchemaNode),
    ),
  );
}

export const isSameSchema = (a: SchemaNode, b: SchemaNode): boolean =>
  isDeepStrictEqual(plainSchema(a), plainSchema(b));

/** Whether two schemas differ in their texts at most. */
export const isSameType = (a: SchemaNode, b: SchemaNode): boolean =>
  isDeepStrictEqual(plainSchema(a, TEXT_KEYWORDS), plainSchema(b, TEXT_KEYWORDS));

export const TEXT_KEYWORDS: readonly (keyof SchemaNode)[] = ["description", "title"];

/** Every `$ref` in a schema, at any depth. */
export function referencesIn(node: SchemaNode): string[] {
  const { reference, properties, additionalProperties, items } = node;
  const children = [
    ...(properties?.values() ?? []),
    additionalProperties,
    items,
    ...NODE_LISTS.flatMap((list) => node[list]),
  ];
  const below = children.flatMap((child) => (typeof child === "object" ? referencesIn(child) : []));
  return reference === undefined ? below : [reference, ...below];
}

const ANNOTATION =
  /^(?:examples?|externalDocs|readOnly|writeOnly|xml|id|\$(?:id|schema|comment)|x-kubernetes-(?:unions|selectable-fields)|x-(?!kubernetes-).*)$/;

/** Whether one of a node's `otherKeywords` is known to change neither a type nor what a server accepts. */
export const isAnnotation = (keyword: string): boolean => ANNOTATION.test(keyword);

export const allowsNull = ({ nullable, types, oneOf, anyOf }: SchemaNode): boolean =>
  nullable === true ||
  types.includes("null") ||
  Boolean((oneOf ?? anyOf)?.some((branch) => branch.types.includes("null")));

/**
 * Whether a field of a named definition has a default only in form. Go's OpenAPI generator writes the zero value of
 * every field that is not a pointer as its default, and no server applies those.
 */
export function hasZeroDefault({ default: value, properties }: SchemaNode): boolean {
  return value === "" || value === 0 || value === false || (!properties && isDeepStrictEqual(value, {}));
}

/** Orders versions as Kubernetes does, oldest first: other names against the alphabet, then alpha, beta and stable, each by number. */
export function byMaturity(a: { version: string }, b: { version: string }): number {
  const rank = ({ version }: { version: string }): number => {
    const [, major, stage, minor = 0] = /^v(\d+)(?:(alpha|beta)(\d+))?$/.exec(version) ?? [];
    return major === undefined
      ? 0
      : ["alpha", "beta", undefined].indexOf(stage) * 1e8 + Number(major) * 1e4 + Number(minor);
  };
  return rank(a) - rank(b) || compareText(b.version, a.version);
}

/** The schema of a field, a map's entry or an item, if one is declared. */
export function schemaBelow(schema: SchemaNode, key: string | number): SchemaNode | undefined {
  const below = typeof key === "number" ? schema.items : (schema.properties?.get(key) ?? schema.additionalProperties);
  return typeof below === "object" ? below : undefined;
}

/** The fields of a definition that an object must have. The server fills one in before it looks for it. */
export const requiredOf = (definition: string, { required = [] }: SchemaNode): string[] =>
  required.filter((key) => !(definition.endsWith(".RoleRef") && key === "apiGroup"));

/** A kind's name alone, and after its group, its version, or both. The core group may be left out, as in an `apiVersion`. */
export function looseSpellings(group: string, label: string, version: string, kind: string): string[] {
  const prefixes = [group, label, label.replaceAll("_", "-")].flatMap((name) => [`${name}/`, `${name}/${version}/`]);
  return ["", ...prefixes, ...(group === "core" ? [`${version}/`] : [])].map((prefix) => prefix + kind);
}
