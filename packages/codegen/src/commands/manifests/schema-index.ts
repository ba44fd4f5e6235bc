import { definitionName, kindId, schemaBelow } from "../../schema/ir/nodes.ts";
import type { SchemaNode, Schemas } from "../../schema/ir/schema.ts";
import { type KubernetesObject, resourceIdOf } from "./objects.ts";

/** Finds the schema of an object, and of each value in it. */
export class SchemaIndex {
  private readonly definitions: ReadonlyMap<string, SchemaNode>;
  private readonly kinds: ReadonlyMap<string, SchemaNode>;
  private readonly pruning: ReadonlySet<string>;

  constructor({ openapi, crd }: Pick<Schemas, "openapi" | "crd">) {
    this.definitions = new Map(openapi.flatMap(({ definitions }) => [...definitions]));
    this.kinds = new Map(
      [...openapi, ...crd].flatMap(({ kinds }) => kinds.map((kind) => [kindId(kind), kind.schema] as const)),
    );
    this.pruning = new Set(crd.flatMap(({ kinds }) => kinds.filter((kind) => !kind.preserveUnknownFields).map(kindId)));
  }

  /** Whether the server drops the fields that the object's schema does not list. */
  prunes(object: KubernetesObject): boolean {
    return this.pruning.has(resourceIdOf(object));
  }

  of(object: KubernetesObject): SchemaNode | undefined {
    return this.kinds.get(resourceIdOf(object));
  }

  /** A schema, and all those that it refers to or is composed of. */
  parts(given: SchemaNode | undefined): SchemaNode[] {
    const schemas = new Set(given ? [given] : []);
    // A Set visits what is added while it is iterated.
    for (const { reference, allOf = [] } of schemas) {
      const referenced = reference === undefined ? undefined : this.definitions.get(definitionName(reference) ?? "");
      for (const other of [...allOf, ...(referenced ? [referenced] : [])]) schemas.add(other);
    }
    return [...schemas];
  }

  /** The schema of an object's field, a map's entry or a list's item, if one is declared. */
  below(schema: SchemaNode | undefined, key: string | number): SchemaNode | undefined {
    return this.parts(schema)
      .map((part) => schemaBelow(part, key))
      .find((found) => found !== undefined);
  }
}
