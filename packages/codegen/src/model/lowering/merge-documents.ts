// Merges OpenAPI documents into one set of definitions, so that each is lowered once however many releases have it.
import { compareText, lookUp } from "../../common/collections.ts";
import { definitionName, kindId } from "../../schema/ir/nodes.ts";
import type { KindSchema, SchemaDocument, SchemaNode } from "../../schema/ir/schema.ts";
import { withBranchFields } from "./compositions.ts";
import { type DefinedKinds, kindsByDefinition } from "./definitions.ts";
import { checkReferenceDepth } from "./reference-depth.ts";

export interface MergedDocuments {
  readonly schemas: ReadonlyMap<string, SchemaNode>;
  readonly kinds: ReadonlyMap<string, DefinedKinds>;
}

export function mergeDocuments(documents: readonly SchemaDocument[]): MergedDocuments {
  const latest = new Map<string, SchemaNode>();
  for (const { definitions } of documents) definitions.forEach((schema, name) => latest.set(name, schema));
  checkReferenceDepth(latest);
  const schemas = new Map<string, SchemaNode>();
  const kinds = new Map<string, DefinedKinds>();
  // From the last document back, since an earlier one mostly has nothing to add.
  for (const document of documents.toReversed()) {
    const resolve = (reference: string): SchemaNode | undefined => {
      const name = definitionName(reference) ?? "";
      return document.definitions.get(name) ?? latest.get(name);
    };
    document.definitions.forEach((given, name) => {
      const [earlier, later] = [withBranchFields(given, resolve), schemas.get(name)];
      schemas.set(name, later ? mergeSchemas(earlier, asStruct(later, earlier)) : earlier);
    });
    kindsByDefinition(document).forEach((earlier, name) => kinds.set(name, mergeKinds(earlier, kinds.get(name))));
  }
  // Where two definitions want one name, the one that an earlier document has gets it.
  const inOrder = <T>(table: ReadonlyMap<string, T>): Map<string, T> =>
    new Map([...latest.keys()].flatMap((name) => (table.has(name) ? [[name, lookUp(table, name)]] : [])));
  return { schemas: inOrder(schemas), kinds: inOrder(kinds) };
}

/** A struct that has lost its last field is written without `properties`. */
function asStruct(later: SchemaNode, earlier: SchemaNode): SchemaNode {
  const isEmptied = earlier.properties && !later.properties && !later.additionalProperties;
  return isEmptied && later.types.includes("object") ? { ...later, properties: new Map() } : later;
}

/**
 * The later schema overrides the earlier one, but a field that it lacks stays, and so does a description. A `required`
 * list replaces the earlier one, and an absent one keeps it. Returns `later` itself if the earlier adds nothing.
 */
function mergeSchemas(earlier: SchemaNode, later: SchemaNode): SchemaNode {
  const description = later.description ?? earlier.description;
  const items = earlier.items && later.items ? mergeSchemas(earlier.items, later.items) : later.items;
  const [before, after] = [earlier.additionalProperties, later.additionalProperties];
  const additionalProperties =
    typeof before === "object" && typeof after === "object" ? mergeSchemas(before, after) : after;
  const isObject = earlier.properties !== undefined && later.properties !== undefined;
  const properties = isObject ? mergeFields(earlier.properties, later.properties) : later.properties;
  const required = isObject ? (later.required ?? requiredFields(earlier)) : later.required;
  const isSame =
    description === later.description &&
    items === later.items &&
    additionalProperties === after &&
    properties === later.properties &&
    required === later.required;
  return isSame ? later : { ...later, description, items, additionalProperties, properties, required };
}

/** A name that a list requires without declaring it says nothing of a later field of that name. */
const requiredFields = ({ required, properties }: SchemaNode): readonly string[] | undefined =>
  required?.every((name) => properties?.has(name)) ? required : required?.filter((name) => properties?.has(name));

type Fields = ReadonlyMap<string, SchemaNode>;

function mergeFields(earlier: Fields, later: Fields): Fields {
  const changed: [string, SchemaNode][] = [];
  earlier.forEach((field, name) => {
    const own = later.get(name);
    const merged = own ? mergeSchemas(field, own) : field;
    if (merged !== own) changed.push([name, merged]);
  });
  return changed.length === 0
    ? later
    : new Map([...new Map([...later, ...changed])].sort(([a], [b]) => compareText(a, b)));
}

/** A document without `paths` does not know a kind's scope, which an earlier one may. */
function mergeKinds(earlier: DefinedKinds, later: DefinedKinds | undefined): DefinedKinds {
  if (!later) return earlier;
  const distinct = (kinds: readonly KindSchema[]): KindSchema[] => [
    ...new Map(kinds.map((kind) => [kindId(kind), kind])).values(),
  ];
  return {
    main: later.main.scope === "unknown" ? { ...later.main, scope: earlier.main.scope } : later.main,
    others: distinct([...earlier.others, ...later.others]),
    unusable: distinct([...earlier.unusable, ...later.unusable]),
  };
}
