import type { Origin } from "../../common/origin.ts";
import type { Package } from "../../model/ir/model.ts";
import { withBranchFields } from "../../model/lowering/compositions.ts";
import { definitionName } from "../../schema/ir/nodes.ts";
import type { SchemaNode, Schemas } from "../../schema/ir/schema.ts";

interface Resolved {
  /** The schema with what it refers to. */
  readonly node: SchemaNode;
  /** The keywords beside its reference. */
  readonly own: SchemaNode;
  readonly definition?: SchemaNode | undefined;
}

const placeKey = ({ file, document, pointer }: Origin): string => `${file} ${document} ${pointer}`;

/** The old or the new schemas of a comparison, with their definitions. */
export class SchemaSide {
  private readonly definitions = new Map<string, SchemaNode>();
  private readonly definitionFields = new Set<SchemaNode>();
  private readonly names = new Map<string, string>();

  constructor({ openapi }: Schemas, pkg: Package) {
    for (const { definitions } of openapi) {
      for (const [name, schema] of definitions) {
        // Go's own type has this format. In a CRD, the server ignores it.
        this.definitions.set(name, schema.format === "int-or-string" ? { ...schema, intOrString: true } : schema);
        for (const field of schema.properties?.values() ?? []) {
          const values = typeof field.additionalProperties === "object" ? field.additionalProperties : field;
          for (const node of [field, field.items ?? field, values]) this.definitionFields.add(node);
        }
      }
    }
    for (const { module, path, origin } of pkg.types.values())
      if (origin && path.length === 1) this.names.set(placeKey(origin), `${module}/${path[0]}`);
  }

  /** The subject under which changes to a definition are reported, if the SDK has a type for it. */
  nameOf(definition: SchemaNode): string | undefined {
    return this.names.get(placeKey(definition.origin));
  }

  isFieldOfDefinition(node: SchemaNode): boolean {
    return this.definitionFields.has(node);
  }

  /** A definition with the fields that its branches declare. */
  flattened(schema: SchemaNode): SchemaNode {
    return this.definitions.size === 0 ? schema : withBranchFields(schema, (reference) => this.lookUp(reference));
  }

  /** Follows a reference, which OpenAPI 3 wraps in `allOf` to put keywords beside it. */
  resolved(given: SchemaNode): Resolved {
    const [wrapped, second] = given.allOf ?? [];
    const reference = given.reference ?? (second ? undefined : wrapped?.reference);
    const definition = reference === undefined ? undefined : this.lookUp(reference);
    if (!definition) return { node: given, own: given };
    const { reference: _reference, allOf: _allOf, ...own } = given;
    return { node: { ...definition, ...own, types: definition.types }, own, definition };
  }

  private lookUp(reference: string): SchemaNode | undefined {
    return this.definitions.get(definitionName(reference) ?? "");
  }
}
