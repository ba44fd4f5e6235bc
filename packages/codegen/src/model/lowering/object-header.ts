// The `apiVersion`, `kind` and `metadata` that every Kubernetes object has.
import type { ApiKind, ObjectType, Property, TypeRef } from "../ir/model.ts";
import { ANY, OBJECT_META, STRING, byWireName, findProperty, mapOf, objectRef } from "../ir/types.ts";

const HEADER: readonly string[] = ["apiVersion", "kind", "metadata"];

function optionalProperty(wireName: string, type: TypeRef, description: string): Property {
  return { wireName, type, input: "optional", output: "maybe", description };
}

/** The server gives every object `apiVersion`, `kind` and full metadata, whatever its schema says of them. */
export function withObjectHeader(type: ObjectType, metadata: string): ObjectType {
  const declared = new Map(type.properties.map((property) => [property.wireName, property]));
  const header = [
    optionalProperty("apiVersion", STRING, "The API group and version of the object."),
    optionalProperty("kind", STRING, "The kind of the object."),
    optionalProperty("metadata", objectRef(metadata), "The standard metadata."),
  ];
  for (const standard of header) {
    const own = declared.get(standard.wireName);
    declared.set(standard.wireName, {
      ...standard,
      ...own,
      type: standard.type,
      description: own?.description ?? standard.description,
    });
  }
  return { ...type, properties: [...declared.values()].sort(byWireName) };
}

/** Completes the top-level type of a custom resource. One with no fields of its own takes any, `spec` among them. */
export function asCustomResource(type: ObjectType, apiKind: ApiKind): ObjectType {
  const open = type.open || type.properties.every(({ wireName }) => HEADER.includes(wireName));
  const conventional = (open ? ["spec", "status"] : [])
    .filter((wireName) => !findProperty(type, wireName))
    .map((wireName) => optionalProperty(wireName, mapOf(ANY), `The ${wireName}, which the schema leaves open.`));
  // The SDK sets the header, so a caller never has to.
  const own = type.properties.map((property) =>
    HEADER.includes(property.wireName)
      ? { ...property, input: "optional" as const, output: "maybe" as const, requiredWithDefault: false }
      : property,
  );
  return withObjectHeader({ ...type, open, apiKind, properties: [...own, ...conventional] }, OBJECT_META);
}
