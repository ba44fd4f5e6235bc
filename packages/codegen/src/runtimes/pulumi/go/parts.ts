// Go compiles a package only after its imports, and much of it on one core. So a large module moves the types that
// import nothing else of the SDK into internal packages, which compile at once, and re-exports each as an alias.
import { lookUp } from "../../../common/collections.ts";
import type { ObjectType, TypeId } from "../../../model/ir/model.ts";
import { scalarOf } from "../../../model/ir/scalars.ts";
import { OBJECT_META, unwrap } from "../../../model/ir/types.ts";
import type { ModuleContents } from "../../../targets/naming/naming.ts";
import { type GoNaming, isInRuntime } from "./naming.ts";

/** An internal package. Its name is that of the module's package, so a type prints as if it were declared there. */
export interface Part {
  readonly folders: readonly string[];
  readonly types: readonly ObjectType[];
}

/** Fewer types are not worth another package, nor the extra step in their documentation. */
const MIN_TYPES = 50;

export function partsOf(naming: GoNaming, { folders, types }: ModuleContents): Part[] {
  // Every kind's package imports the one with the object metadata, so splitting that one would only delay them all.
  if (types.some(({ id }) => id === OBJECT_META)) return [];
  const candidates = {
    types: types.filter(({ patchOf }) => !patchOf),
    patches: types.filter((type) => type.patchOf && !naming.isInputOnly(type)),
  };
  return Object.entries(candidates)
    .map(([name, group]) => ({ folders: ["internal", name, ...folders], types: selfContained(group) }))
    .filter((part) => part.types.length >= MIN_TYPES);
}

/**
 * The types that reach, at any depth, only each other and the runtime's plain types. An untyped field does not count as
 * plain, because `pulumi.AnyOutput` adds seconds to each package that reaches it.
 */
function selfContained(types: readonly ObjectType[]): ObjectType[] {
  const users = new Map<TypeId, TypeId[]>(types.map(({ id }) => [id, []]));
  const dependent = new Set<TypeId>();
  for (const { id, properties } of types) {
    for (const { type } of properties) {
      const { element, layers } = unwrap(type);
      if (element.kind === "object") {
        if (users.has(element.id)) lookUp(users, element.id).push(id);
        else dependent.add(id);
      } else if (layers.length === 0 ? scalarOf(element) === "any" : !isInRuntime(layers)) dependent.add(id);
    }
  }
  // A Set visits what is added while it is iterated.
  for (const id of dependent) for (const user of lookUp(users, id)) dependent.add(user);
  return types.filter(({ id }) => !dependent.has(id));
}
