import { type Document, asObject, isObject } from "../../../common/document.ts";
import { within } from "../../../common/origin.ts";

/** Replaces each `List`, as `kubectl get -o yaml` prints it, and each bare array by its items. */
export function flattenLists(documents: readonly Document[]): Document[] {
  return documents.flatMap((document) => {
    const { value, origin } = document;
    if (Array.isArray(value))
      return flattenLists(value.map((item, index) => ({ value: item, origin: within(origin, index) })));
    const { apiVersion, kind, items, metadata } = asObject(value);
    // A kind of its own may end in List too, but then its objects have names.
    const isList = typeof kind === "string" && kind.endsWith("List") && !asObject(metadata)["name"];
    if (isList && items === null) return [];
    if (!isList || !Array.isArray(items)) return [document];
    // The items of a typed list, as the API returns it, do not repeat their kind.
    const implied = kind === "List" ? {} : { apiVersion, kind: kind.slice(0, -"List".length) };
    return flattenLists(
      items.map((item, index) => ({
        value: isObject(item) ? { ...implied, ...item } : item,
        origin: within(origin, "items", index),
      })),
    );
  });
}
