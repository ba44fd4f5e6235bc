// What an extension knows of Kubernetes' core types in its base SDK.
import { isDeepStrictEqual } from "node:util";
import { filterValues, indexById, mapValues } from "../../../common/collections.ts";
import { CORE_MODULE, candidatesIn } from "../../../kubernetes/core-types.ts";
import type { BaseType, Package, TypeId, TypeRef, Wrappers } from "../../../model/ir/model.ts";
import { baseOf, inputsOf, mapReferences, outputsOf, reachable } from "../../../model/ir/types.ts";

/** The published SDKs have no constants for most of these fields, and all of them take plain values. */
function withoutEnums(type: TypeRef): TypeRef {
  const plain = mapReferences(type, (ref) =>
    ref.kind === "enum" ? { kind: "primitive", primitive: ref.primitive } : ref,
  );
  if (plain.kind !== "union") return plain;
  const [first, ...others] = plain.members;
  return first && others.every((other) => isDeepStrictEqual(other, first)) ? first : plain;
}

const inBoth = (a: Wrappers, b: Wrappers): Wrappers => ({
  pointer: a.pointer && b.pointer,
  collections: a.collections.filter((layers) => b.collections.some((other) => isDeepStrictEqual(other, layers))),
});

/** Adds the core types of `standard`, a base SDK of the core kinds, to an extension. */
export function withCoreOfBase(pkg: Package, standard: Package): Package {
  const base = baseOf(pkg);
  if (!base) return pkg;
  const [inputs, outputs] = [inputsOf, outputsOf].map((side) => reachable(standard, standard.resources.flatMap(side)));
  const declared = mapValues(
    filterValues(standard.types, ({ module }) => module === CORE_MODULE),
    ({ id, wrappers = { pointer: false, collections: [] } }): BaseType => ({
      isInput: Boolean(inputs?.has(id)),
      isOutput: Boolean(outputs?.has(id)),
      wrappers,
    }),
  );
  // The published base has a list of label selectors for the sake of RBAC, which a base of the core kinds lacks.
  const metadata = new Map(base.types);
  for (const [id, type] of base.types) {
    const wrappers = standard.types.get(id)?.wrappers;
    if (wrappers) metadata.set(id, { ...type, wrappers: inBoth(type.wrappers, wrappers) });
  }
  const reached = reachable(
    standard,
    [],
    candidatesIn(standard).map(({ id }) => id),
  );
  const isAdded = ({ id }: { id: TypeId }): boolean => reached.has(id) && !pkg.types.has(id);
  const types = [...standard.types.values()].filter(isAdded).map((type) => ({
    ...type,
    properties: type.properties.map((property) => ({ ...property, type: withoutEnums(property.type) })),
  }));
  const core = { id: CORE_MODULE, group: "core", version: "v1", label: "core", builtIn: true, declaredBy: base.name };
  return {
    ...pkg,
    dependencies: [{ ...base, types: new Map([...metadata, ...declared]) }],
    modules: indexById([...pkg.modules.values(), core]),
    types: indexById([...pkg.types.values(), ...types]),
  };
}
