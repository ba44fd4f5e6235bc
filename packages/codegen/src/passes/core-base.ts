// The types of Kubernetes that `coreTypes` can use, and what an extension knows of them in its base SDK.
import { isDeepStrictEqual } from "node:util";
import { filterValues, indexById, mapValues } from "../ir/collections.ts";
import type { BaseType, ObjectType, Package, TypeId, TypeRef, Wrappers } from "../ir/model.ts";
import { META_MODULE, inputsOf, mapReferences, outputsOf, reachable } from "../ir/types.ts";

export const CORE_MODULE = "core/v1";

/** What the core kinds take as inputs, and the standard condition. Kinds and their statuses are no candidates. */
export function candidatesIn(pkg: Package): ObjectType[] {
  const kinds = [...pkg.resources, ...pkg.omitted].filter(
    ({ module, role }) => module === CORE_MODULE && role === "object",
  );
  const inputs = kinds.filter(({ path }) => path[0] !== "Event").flatMap(inputsOf);
  const reached = reachable(pkg, inputs, [`${META_MODULE}:Condition`]);
  return [...pkg.types.values()].filter(({ id, apiKind }) => reached.has(id) && !apiKind);
}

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
  const { base } = pkg;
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
  const core = { id: CORE_MODULE, group: "core", version: "v1", label: "core", builtIn: true, external: true };
  return {
    ...pkg,
    base: { ...base, modules: [...base.modules, CORE_MODULE], types: new Map([...metadata, ...declared]) },
    modules: indexById([...pkg.modules.values(), core]),
    types: indexById([...pkg.types.values(), ...types]),
  };
}
