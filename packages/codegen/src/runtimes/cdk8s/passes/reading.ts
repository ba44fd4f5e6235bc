// The types that `cdk8s import` gives to schemas, where they differ from ours.
import type { Primitive, Property, TypeRef } from "../../../model/ir/model.ts";
import { ANY, INTEGER, NUMBER, STRING, byWireName, findProperty, mapOf, objectRef } from "../../../model/ir/types.ts";
import {
  type LazyLocation,
  PRIMITIVES,
  type Reading,
  type SchemaLowering,
} from "../../../model/lowering/json-schema.ts";
import type { SchemaNode } from "../../../schema/ir/schema.ts";

const DATE: TypeRef = { kind: "primitive", primitive: "string", format: "date-time" };
const QUANTITY: TypeRef = { kind: "primitive", primitive: "string", format: "quantity" };

const MACHINERY: ReadonlyMap<string, TypeRef> = new Map<string, TypeRef>([
  ["api.resource.Quantity", { kind: "union", members: [QUANTITY, NUMBER], className: "Quantity" }],
  ["util.intstr.IntOrString", { kind: "union", members: [STRING, INTEGER], className: "IntOrString" }],
  ["apis.meta.v1.Time", DATE],
  ["apis.meta.v1.MicroTime", DATE],
]);

function typeOfDefinition(name: string): TypeRef | undefined {
  if (/^io\.k8s\.apiextensions-apiserver\..*\.JSONSchemaPropsOr\w+$/.test(name)) return ANY;
  return MACHINERY.get(name.replace("io.k8s.apimachinery.pkg.", ""));
}

/** Branches that are all scalars give a class, even if they have one type and differ only in a pattern. */
function choiceOf({ oneOf, anyOf }: SchemaNode): TypeRef | undefined {
  const members = (oneOf ?? anyOf ?? []).map(({ types }) => PRIMITIVES[types.join() as Primitive]);
  return members.length > 0 && members.every(Boolean)
    ? { kind: "union", members: [...new Set(members)], className: "" }
    : undefined;
}

function enumOf(
  schema: SchemaNode,
  values: readonly unknown[],
  location: LazyLocation,
  lowering: SchemaLowering,
): TypeRef | undefined {
  const type = schema.types.join();
  // A null among the values makes the field a plain one.
  if (!values.every((value) => typeof value === "string" || typeof value === "number"))
    return PRIMITIVES[type as Primitive];
  const [sort, other] = new Set(values.map((value) => typeof value as Primitive));
  return type === "" && sort && !other && !schema.intOrString
    ? lowering.lowerType({ ...schema, types: [sort] }, location)
    : undefined;
}

const header = (wireName: string, type: TypeRef): Property => ({ wireName, type, input: "optional", output: "maybe" });

/** An empty `properties` gives a type too. An embedded object keeps the header that it declares, and gains the rest. */
function structOf(schema: SchemaNode, lazy: LazyLocation, lowering: SchemaLowering): TypeRef | undefined {
  if (!schema.properties || !["", "object"].includes(schema.types.join())) return undefined;
  if (schema.properties.size > 0 && !schema.embeddedResource) return undefined;
  const type = lowering.lowerObject(schema, lazy());
  const standard = [header("apiVersion", STRING), header("kind", STRING), header("metadata", mapOf(ANY))];
  const added = schema.embeddedResource ? standard.filter(({ wireName }) => !findProperty(type, wireName)) : [];
  lowering.types.push({ ...type, properties: [...type.properties, ...added].sort(byWireName) });
  return objectRef(type.id);
}

export const reading: Reading = {
  typeOf: (schema, location, lowering) =>
    choiceOf(schema) ??
    (schema.format === "date-time" && ["", "string"].includes(schema.types.join()) ? DATE : undefined) ??
    (schema.enum ? enumOf(schema, schema.enum, location, lowering) : structOf(schema, location, lowering)),
  typeOfDefinition,
  keepsFieldOrder: true,
  hasEveryKind: true,
};
