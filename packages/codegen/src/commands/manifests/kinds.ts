import { didYouMean } from "../../diagnostics/suggest.ts";
import { apiVersionOf, byMaturity, kindId } from "../../schema/ir/nodes.ts";
import type { KindSchema, SchemaDocument } from "../../schema/ir/schema.ts";
import { type Kind, resourceIdOf } from "./objects.ts";

export interface KnownKind {
  readonly schema: KindSchema;
  /** Set for a kind of an OpenAPI document, and not of a CRD. */
  readonly document?: SchemaDocument;
}

/** The schema of each kind. A later document overrides an earlier one, and a CRD overrides them all. */
export class Kinds {
  private readonly known: ReadonlyMap<string, KnownKind>;

  constructor(openapi: readonly SchemaDocument[], crds: readonly SchemaDocument[]) {
    this.known = new Map<string, KnownKind>([
      ...openapi.flatMap((document) => document.kinds.map((schema) => [kindId(schema), { schema, document }] as const)),
      ...crds.flatMap(({ kinds }) => kinds.map((schema) => [kindId(schema), { schema }] as const)),
    ]);
  }

  find(object: Kind): KnownKind | undefined {
    const found = this.known.get(resourceIdOf(object));
    return found && apiVersionOf(found.schema) === object.apiVersion ? found : undefined;
  }

  /** A clause that names the version to use, or a kind that may be meant. */
  hint({ apiVersion, kind }: Kind): string {
    const served = [...this.known.values()].map(({ schema }) => schema).filter((one) => one.served && !one.deprecated);
    const named = served.filter((one) => one.kind === kind).sort(byMaturity);
    const best = named.findLast(({ group }) => apiVersion.startsWith(`${group}/`)) ?? named.at(-1);
    if (best) return `; ${apiVersionOf(best)} has this kind`;
    const neighbours = served.filter((one) => apiVersionOf(one) === apiVersion);
    return didYouMean(
      kind,
      neighbours.map((one) => one.kind),
    );
  }
}
