import { mapValues } from "../../../common/collections.ts";
import { words } from "../../../languages/shared/identifiers.ts";
import type { Package } from "../../../model/ir/model.ts";
import { META_MODULE } from "../../../model/ir/types.ts";
import { type Settings, hasOldestBase } from "../jvm/settings.ts";
import { isExtension } from "../shared/settings.ts";

/** The fields that the oldest Java base SDK has, for the metadata types that differ between releases of Kubernetes. */
const FIELDS: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    ListMeta: "continue remainingItemCount resourceVersion selfLink",
    ManagedFieldsEntry: "apiVersion fieldsType fieldsV1 manager operation subresource time",
    ObjectMeta: `annotations clusterName creationTimestamp deletionGracePeriodSeconds deletionTimestamp finalizers
      generateName generation labels managedFields name namespace ownerReferences resourceVersion selfLink uid`,
  }).map(([name, fields]) => [`${META_MODULE}:${name}`, words(fields)]),
);

/** An extension's Kotlin classes for metadata call the base's Java ones, which may be of another release than the input. */
export function withFieldsOfBase(pkg: Package, settings: Settings): Package {
  if (!isExtension(pkg) || !hasOldestBase(settings)) return pkg;
  const types = mapValues(pkg.types, (type) => {
    const fields = FIELDS.get(type.patchOf ?? type.id);
    return fields ? { ...type, properties: type.properties.filter(({ wireName }) => fields.includes(wireName)) } : type;
  });
  return { ...pkg, types };
}
