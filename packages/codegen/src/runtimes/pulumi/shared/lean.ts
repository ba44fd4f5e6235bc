// A lean SDK has no output types for Patch variants. The server returns whole objects, so the kind's own types serve.
import { lookUp } from "../../../common/collections.ts";
import type { Property, Resource } from "../../../model/ir/model.ts";
import { findProperty } from "../../../model/ir/types.ts";
import type { Naming } from "../../../targets/naming/naming.ts";

/** The kind that a Patch resource changes. Any other resource stands for itself. */
export function kindOf({ modules }: Naming, resource: Resource): Resource {
  const isPatched = ({ id, role }: Resource): boolean =>
    resource.role === "untyped-patch" ? role === "untyped" : id === resource.patchOf;
  return lookUp(modules, resource.module).resources.find(isPatched) ?? resource;
}

/** The property of the kind that a Patch resource's output stands for. Any other resource's output is its own. */
export function outputOfKind(naming: Naming, resource: Resource, property: Property): Property {
  const own = resource.patchOf === undefined ? undefined : findProperty(kindOf(naming, resource), property.wireName);
  return own && JSON.stringify(own.type) !== JSON.stringify(property.type) ? own : property;
}
