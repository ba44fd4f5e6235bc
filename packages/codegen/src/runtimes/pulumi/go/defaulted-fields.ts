import { mapValues } from "../../../common/collections.ts";
import type { ObjectType, Package } from "../../../model/ir/model.ts";
import { asOptional } from "../../../model/ir/types.ts";
import { deriveWrappers } from "../shared/wrappers.ts";

const hasDefaultedField = ({ properties }: ObjectType): boolean => properties.some((one) => one.requiredWithDefault);

/**
 * A program may leave a required field to its default. An output holds the plain struct, in which only a pointer can
 * be unset, so Go declares such a field as optional.
 */
export function withOptionalDefaults(pkg: Package): Package {
  const all = [...pkg.types.values()];
  if (!all.some(hasDefaultedField)) return pkg;
  const types = mapValues(pkg.types, (type) => ({
    ...type,
    properties: type.properties.map((property) => (property.requiredWithDefault ? asOptional(property) : property)),
  }));
  const pointers = all.filter(({ wrappers }) => wrappers?.pointer).map(({ id }) => id);
  return deriveWrappers({ ...pkg, types }, pointers);
}
