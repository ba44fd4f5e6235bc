import type { Package } from "../../../model/ir/model.ts";
import { unwrap } from "../../../model/ir/types.ts";
import { type BaseSuffices, withOwnCopies } from "../shared/base-types.ts";
import { layerSuffix } from "./naming.ts";

const hasWrappers: BaseSuffices = ({ wrappers }, { type, input, output }, owner) => {
  const { layers } = unwrap(type);
  if (layers.length > 0) return wrappers.collections.some((declared) => layerSuffix(declared) === layerSuffix(layers));
  const mayBeAbsent = input === "optional" || output === "maybe" || (!("role" in owner) && owner.wrappers?.pointer);
  return wrappers.pointer || !mayBeAbsent;
};

/** Go can't add a wrapper's methods to another package's type, so a field that needs a new wrapper gets its own type. */
export const withBaseWrappersOnly = (pkg: Package): Package => withOwnCopies(pkg, () => hasWrappers);
