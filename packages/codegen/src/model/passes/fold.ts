// Makes one type of several with the same shape. Only their docs and defaults can differ.
import type { EnumType, ObjectType } from "../ir/model.ts";
import { asOptional, isRequiredBySchema } from "../ir/types.ts";
import { type DocsAt, MAX_FIELD_DOCS, MAX_TYPE_DOCS, docsByPath, hasSameDocs } from "./docs-by-path.ts";

export type Twins<T> = readonly [T, ...T[]];

/** The first twin stands for all. */
export function foldObjects(twins: Twins<ObjectType>): ObjectType {
  if (twins.length === 1) return twins[0];
  const [first] = twins;
  // Twins list the same fields in the same order.
  const properties = first.properties.map((property, index) => {
    const agrees = twins.every((twin) => hasSameDocs(twin.properties[index] ?? {}, property));
    const docs = agrees ? undefined : docsByPath(fieldDocs(twins, index), MAX_FIELD_DOCS);
    return { ...(isRequiredBySchema(property) ? property : asOptional(property)), docsByPath: docs };
  });
  return { ...first, docsByPath: docsByPath(twins, MAX_TYPE_DOCS), properties };
}

const fieldDocs = (twins: Twins<ObjectType>, index: number): DocsAt[] =>
  twins.map(({ path, properties }) => ({
    path,
    description: properties[index]?.description,
    notes: properties[index]?.notes,
  }));

export function foldEnums(twins: Twins<EnumType>): EnumType {
  if (twins.length === 1) return twins[0];
  const unreferenced = twins.some(({ isUnreferenced }) => isUnreferenced) && { isUnreferenced: true };
  return { ...twins[0], ...unreferenced, docsByPath: docsByPath(twins, MAX_TYPE_DOCS) };
}
