// The types of Kubernetes that `coreTypes` can use.
import { lookUp } from "../common/collections.ts";
import type { ObjectType, Package } from "../model/ir/model.ts";
import { META_MODULE, inputsOf, reachable } from "../model/ir/types.ts";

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

/** The types that a copy in a CRD may become. Nothing for an extension whose own swagger declares the core types. */
export function coreCandidates(outline: Package, standard: Package | undefined): ObjectType[] | undefined {
  const isExtension = outline.dependencies.length > 0;
  if (isExtension && !outline.modules.get(CORE_MODULE)?.declaredBy) return undefined;
  const hasCoreKinds = [...outline.resources, ...outline.omitted].some(({ module }) => module === CORE_MODULE);
  return candidatesIn((isExtension || !hasCoreKinds) && standard ? standard : outline).map(({ id }) =>
    lookUp(outline.types, id),
  );
}
