// A lean SDK has no output types for Patch variants. The server returns whole objects, so the kind's own types serve.
import { lookUp } from "../../ir/collections.ts";
import type { Property, Resource } from "../../ir/model.ts";
import { findProperty } from "../../ir/types.ts";
import type { Naming } from "./naming.ts";

/** The property of the kind that a Patch resource's output stands for. Any other resource's output is its own. */
export function outputOfKind({ modules }: Naming, resource: Resource, property: Property): Property {
  const kind = lookUp(modules, resource.module).resources.find(({ id }) => id === resource.patchOf);
  const own = kind && findProperty(kind, property.wireName);
  return own && JSON.stringify(own.type) !== JSON.stringify(property.type) ? own : property;
}
