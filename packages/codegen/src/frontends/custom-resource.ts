import type { ApiKind, ObjectType } from "../ir/model.ts";
import { ANY, OBJECT_META, findProperty, mapOf } from "../ir/types.ts";
import { optionalProperty, withObjectHeader } from "./json-schema.ts";

const HEADER: readonly string[] = ["apiVersion", "kind", "metadata"];

/** Completes the top-level type of a custom resource. One with no fields of its own takes any, `spec` among them. */
export function asCustomResource(type: ObjectType, apiKind: ApiKind): ObjectType {
  const open = type.open || type.properties.every(({ wireName }) => HEADER.includes(wireName));
  const conventional = (open ? ["spec", "status"] : [])
    .filter((wireName) => !findProperty(type, wireName))
    .map((wireName) => optionalProperty(wireName, mapOf(ANY), `The ${wireName}, which the schema leaves open.`));
  // The SDK sets the header, so a caller never has to.
  const own = type.properties.map((property) =>
    HEADER.includes(property.wireName)
      ? { ...property, input: "optional" as const, output: "maybe" as const }
      : property,
  );
  return withObjectHeader({ ...type, open, apiKind, properties: [...own, ...conventional] }, OBJECT_META);
}
