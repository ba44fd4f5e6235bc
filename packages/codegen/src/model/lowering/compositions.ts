// In a CRD, `allOf`, `oneOf` and `anyOf` only constrain the fields that are declared beside them. A vendor's swagger
// also uses them to declare fields, so those are gathered into one plain object.
import { compareText, groupBy } from "../../common/collections.ts";
import { isSameType, typesOf } from "../../schema/ir/nodes.ts";
import type { SchemaNode } from "../../schema/ir/schema.ts";

type Resolve = (reference: string) => SchemaNode | undefined;

export const isComposed = ({ allOf, oneOf, anyOf }: SchemaNode): boolean => Boolean(allOf ?? oneOf ?? anyOf);

/** The branches that say what a value is, rather than only constraining it or allowing null. */
export function typedBranches(branches: readonly SchemaNode[] = []): SchemaNode[] {
  return branches.filter(
    (branch) => branch.reference !== undefined || typesOf(branch).some((type) => type !== "null") || isComposed(branch),
  );
}

/** Returns the schema with the fields of its branches among its own, or the schema itself if they add none. */
export function withBranchFields(
  schema: SchemaNode,
  resolve: Resolve,
  enclosing: readonly SchemaNode[] = [],
): SchemaNode {
  if (!isComposed(schema) || enclosing.includes(schema)) return schema;
  const expand = (branch: SchemaNode): SchemaNode =>
    withBranchFields((branch.reference !== undefined && resolve(branch.reference)) || branch, resolve, [
      ...enclosing,
      schema,
    ]);
  const parts = [
    ...(schema.allOf ?? []).map(expand),
    ...[schema.oneOf, schema.anyOf].map((branches) => anyBranch(typedBranches(branches).map(expand))),
  ];
  // Of two parts of `allOf` that declare a field, the later one refines the earlier.
  const added = new Map(parts.flatMap(({ properties = [] }) => [...properties]));
  for (const name of schema.properties?.keys() ?? []) added.delete(name);
  if (added.size === 0) return schema;
  const required = parts.flatMap((part) => part.required ?? []).filter((name) => added.has(name));
  return {
    ...schema,
    properties: new Map([...(schema.properties ?? []), ...added].sort(([a], [b]) => compareText(a, b))),
    required: [...(schema.required ?? []), ...required],
    preserveUnknownFields: schema.preserveUnknownFields ?? parts.some(isOpen),
  };
}

type Fields = Pick<SchemaNode, "properties" | "required" | "preserveUnknownFields" | "additionalProperties">;

const isOpen = (part: Fields): boolean => Boolean(part.preserveUnknownFields ?? part.additionalProperties);

/** One object that fits each of the alternatives, if they are all objects. A field is required if all require it. */
function anyBranch(branches: readonly SchemaNode[]): Fields {
  if (!branches.every((branch) => typesOf(branch).every((type) => type === "object"))) return {};
  const fields = groupBy(
    branches.flatMap(({ properties = [] }) => [...properties]),
    ([name]) => name,
  );
  return {
    properties: new Map([...fields].map(([name, declared]) => [name, anyField(declared.map(([, field]) => field))])),
    required: [...fields.keys()].filter((name) => branches.every(({ required }) => required?.includes(name))),
    preserveUnknownFields: branches.some((branch) => isOpen(branch) || !branch.properties),
  };
}

/** A field that several alternatives declare. It keeps only what they agree on. */
function anyField(declared: readonly SchemaNode[]): SchemaNode {
  const [first, ...others] = declared as [SchemaNode, ...SchemaNode[]];
  if (others.length === 0) return first;
  const description = others.every((other) => other.description === first.description) ? first.description : undefined;
  if (others.every((other) => isSameType(other, first))) return { ...first, description };
  return { origin: first.origin, types: [], description, anyOf: declared };
}
