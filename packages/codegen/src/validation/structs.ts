// The server reads a built-in kind, and all metadata, into Go's structs. This gives an OpenAPI schema the form of a
// CRD's that accepts the same, so that one validator serves both.
import { definitionName, hasZeroDefault, requiredOf } from "../schema/ir/nodes.ts";
import type { SchemaNode } from "../schema/ir/schema.ts";
import { parseQuantity } from "./formats/quantity.ts";
import { goTime } from "./formats/time.ts";

type Draft = { -readonly [Key in keyof SchemaNode]: SchemaNode[Key] };

/** The texts that Go's decoders take, by names that suit a message and that no schema uses. */
export const STRUCT_FORMATS: ReadonlyMap<string, (text: string) => boolean> = new Map([
  ["of a quantity", (text: string): boolean => parseQuantity(text.trim()) !== undefined],
  ["of a time", (text: string): boolean => goTime(text) !== undefined],
  ["of base64", (text: string): boolean => isBase64(text.replace(/[\r\n]/g, ""))],
]);

const isBase64 = (text: string): boolean => text.length % 4 === 0 && /^[a-z\d+/]*={0,2}$/i.test(text);

const INT32 = { minimum: -(2 ** 31), maximum: 2 ** 31 - 1 };

/** Returns the function that converts a schema of one document. Its results may refer to each other in a circle. */
export function structsOf(definitions: ReadonlyMap<string, SchemaNode>): (schema: SchemaNode) => SchemaNode {
  const made = { field: new Map<SchemaNode, SchemaNode>(), item: new Map<SchemaNode, SchemaNode>() };

  function convert(given: SchemaNode, role: "field" | "item"): SchemaNode {
    const known = made[role].get(given);
    if (known) return known;
    // In a list or a map, a null is the zero value. In a field it counts as absent.
    const draft: Draft = { origin: given.origin, types: [], nullable: role === "item" };
    made[role].set(given, draft);
    const name = definitionName(given.reference ?? given.allOf?.[0]?.reference ?? "");
    if (name?.endsWith(".api.resource.Quantity"))
      return Object.assign(draft, { types: ["string", "number"], format: "of a quantity" });
    if (name?.endsWith(".intstr.IntOrString")) return Object.assign(draft, { intOrString: true, ...INT32 });
    const { nullable: _nullable, ...schema } = definitions.get(name ?? "") ?? given;
    const { properties, items, additionalProperties, format } = schema;
    Object.assign(draft, schema, hasZeroDefault(schema) && { default: undefined });
    if (format === "byte") draft.format = "of base64";
    if (format === "date-time") draft.format = "of a time";
    if (format === "int32")
      Object.assign(draft, { minimum: schema.minimum ?? INT32.minimum, maximum: schema.maximum ?? INT32.maximum });
    if (schema.required) draft.required = requiredOf(name ?? "", schema);
    if (format === "int-or-string") draft.intOrString = true;
    if (properties) draft.properties = new Map([...properties].map(([key, field]) => [key, convert(field, "field")]));
    if (items) draft.items = convert(items, "item");
    if (typeof additionalProperties === "object") draft.additionalProperties = convert(additionalProperties, "item");
    else if (!properties && !items) draft.preserveUnknownFields = true;
    // An empty text is how a struct holds a field that is not set.
    if (schema.enum && schema.types.includes("string")) draft.enum = [...schema.enum, ""];
    return draft;
  }

  return (schema) => convert(schema, "field");
}
