import { mapValues } from "../../../common/collections.ts";
import type { Package } from "../../../model/ir/model.ts";
import { baseOf } from "../../../model/ir/types.ts";
import { type Settings, hasOldestBase } from "../jvm/settings.ts";

/** An extension's Kotlin classes for metadata call the base's Java ones, which may be of another release than the input. */
export function withFieldsOfBase(pkg: Package, settings: Settings): Package {
  const base = baseOf(pkg);
  if (!base || !hasOldestBase(settings)) return pkg;
  const types = mapValues(pkg.types, (type) => {
    const fields = base.oldest.fields.get(type.patchOf ?? type.id);
    return fields ? { ...type, properties: type.properties.filter(({ wireName }) => fields.includes(wireName)) } : type;
  });
  return { ...pkg, types };
}
