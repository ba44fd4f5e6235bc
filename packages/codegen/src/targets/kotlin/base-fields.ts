import { mapValues } from "../../ir/collections.ts";
import type { Package } from "../../ir/model.ts";
import { META_MODULE } from "../../ir/types.ts";
import { OLDEST_BASE, type Settings } from "../jvm/settings.ts";
import { words } from "../shared/identifiers.ts";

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
export function withFieldsOfBase(pkg: Package, { java }: Settings): Package {
  if (!pkg.base || java.base.version !== OLDEST_BASE.version) return pkg;
  const types = mapValues(pkg.types, (type) => {
    const fields = FIELDS.get(type.patchOf ?? type.id);
    return fields ? { ...type, properties: type.properties.filter(({ wireName }) => fields.includes(wireName)) } : type;
  });
  return { ...pkg, types };
}
