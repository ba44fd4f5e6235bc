// Makes one type of several with the same shape. Only their docs and defaults can differ.
import { groupBy } from "../../common/collections.ts";
import type { EnumType, ObjectType, Property } from "../ir/model.ts";
import { asOptional, byWireName, isRequiredBySchema } from "../ir/types.ts";
import { MAX_FIELD_DOCS, MAX_TYPE_DOCS, docsByPath } from "./docs-by-path.ts";

export type Twins<T> = readonly [T, ...T[]];

/** The first twin stands for all. */
export function foldObjects(twins: Twins<ObjectType>): ObjectType {
  if (twins.length === 1) return twins[0];
  const uses = twins.flatMap((twin) => twin.properties.map((property) => ({ twin, property })));
  const properties = [...groupBy(uses, ({ property }) => property.wireName).values()].map(foldProperty);
  return { ...twins[0], docsByPath: docsByPath(twins, MAX_TYPE_DOCS), properties: properties.sort(byWireName) };
}

function foldProperty(uses: readonly { twin: ObjectType; property: Property }[]): Property {
  const { property: first } = uses[0] as { property: Property };
  const folded = isRequiredBySchema(first) ? first : asOptional(first);
  const docs = uses.map(({ twin, property: { description, notes } }) => ({ path: twin.path, description, notes }));
  return { ...folded, docsByPath: docsByPath(docs, MAX_FIELD_DOCS) };
}

export function foldEnums(twins: Twins<EnumType>): EnumType {
  if (twins.length === 1) return twins[0];
  const unreferenced = twins.some(({ isUnreferenced }) => isUnreferenced) && { isUnreferenced: true };
  return { ...twins[0], ...unreferenced, docsByPath: docsByPath(twins, MAX_TYPE_DOCS) };
}
