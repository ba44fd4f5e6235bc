// Makes one type of several that a module spells inline.
import { groupBy } from "../ir/collections.ts";
import { docText } from "../ir/docs.ts";
import type { EnumType, ObjectType, Property } from "../ir/model.ts";
import { asOptional, byWireName, isRequiredBySchema } from "../ir/types.ts";
import { MAX_FIELD_DOCS, MAX_TYPE_DOCS, docsByPath, spellPaths } from "./docs-by-path.ts";

export type Twins<T> = readonly [T, ...T[]];

const spellTwins = (twins: readonly (ObjectType | EnumType)[]): string =>
  spellPaths(twins.map(({ path }) => path.join(".")));

/**
 * The first twin stands for all. They have one shape, unless a lock file keeps them together. Then the result takes
 * what any of them takes, and its docs say where.
 */
export function foldObjects(twins: Twins<ObjectType>): ObjectType {
  if (twins.length === 1) return twins[0];
  const uses = twins.flatMap((twin) => twin.properties.map((property) => ({ twin, property })));
  const properties = [...groupBy(uses, ({ property }) => property.wireName).values()].map((same) =>
    foldProperty(same, twins),
  );
  return {
    ...twins[0],
    open: twins.some(({ open }) => open),
    docsByPath: docsByPath(twins, MAX_TYPE_DOCS),
    properties: properties.sort(byWireName),
  };
}

function foldProperty(uses: readonly { twin: ObjectType; property: Property }[], twins: Twins<ObjectType>): Property {
  const all = uses.map(({ property }) => property);
  const isEverywhere = uses.length === twins.length;
  let folded = all[0] as Property;
  if (!isEverywhere || !all.every(isRequiredBySchema)) folded = asOptional(folded);
  else if (all.some(({ requiredWithDefault }) => requiredWithDefault))
    folded = { ...folded, input: "optional", requiredWithDefault: true };
  const nullable = all.some((property) => property.nullable);

  const docs = uses.map(({ twin, property: { description, notes, input } }) => ({
    path: twin.path,
    description,
    notes: input === "required" && folded.input !== input ? `Required. ${notes ?? ""}`.trimEnd() : notes,
  }));
  let text = docsByPath(docs, MAX_FIELD_DOCS);
  if (!isEverywhere) {
    const only = `Only in ${spellTwins(uses.map(({ twin }) => twin))}.`;
    text = `${only}\n\n${text ?? docText(docs[0] ?? {}) ?? ""}`;
  }
  return {
    ...folded,
    // The JVM takes a Long only for the wider format.
    type: all.find(({ type }) => type.kind === "primitive" && type.format !== "int32")?.type ?? folded.type,
    output: nullable ? "maybe" : folded.output,
    nullable,
    deprecated: all.every(({ deprecated }) => deprecated !== undefined) ? folded.deprecated : undefined,
    onlyAt: isEverywhere ? undefined : uses.map(({ twin }) => twin.id),
    locked: all.find(({ locked }) => locked)?.locked,
    docsByPath: text,
  };
}

export function foldEnums(twins: Twins<EnumType>): EnumType {
  if (twins.length === 1) return twins[0];
  const values = [...new Set(twins.flatMap((twin) => twin.values))];
  const docs = twins.map(({ path, description, notes, values: own }) => {
    const lacking = values.filter((value) => !own.includes(value)).map((value) => JSON.stringify(value));
    return { path, description, notes: lacking.length > 0 && !notes ? `Does not take ${lacking.join(", ")}.` : notes };
  });
  const lockedValues = twins.flatMap((twin) => [...(twin.lockedValues ?? [])]);
  return {
    ...twins[0],
    values,
    isFormer: twins.some(({ isFormer }) => isFormer),
    docsByPath: docsByPath(docs, MAX_TYPE_DOCS),
    lockedValues: lockedValues.length > 0 ? new Map(lockedValues.reverse()) : undefined,
  };
}
