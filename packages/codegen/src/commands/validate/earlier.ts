import { groupBy } from "../../common/collections.ts";
import { canonical } from "../../validation/walk.ts";
import { identityOf, kindAndName } from "../manifests/identity.ts";
import { type KubernetesObject, metadataText } from "../manifests/objects.ts";

/** Finds the objects that one may replace. A manifest often leaves its namespace to kubectl, so one that names none fits any. */
export function earlierAmong(
  old: readonly KubernetesObject[],
): (object: KubernetesObject, isClusterWide: boolean) => KubernetesObject[] {
  const nameOf = (object: KubernetesObject): string => kindAndName(identityOf(object));
  const placeOf = (object: KubernetesObject, namespace = metadataText(object, "namespace") ?? ""): string =>
    `${namespace} ${nameOf(object)}`;
  const named = old.filter((object) => metadataText(object, "name"));
  const [byName, byPlace] = [groupBy(named, nameOf), groupBy(named, (object) => placeOf(object))];
  return (object, isClusterWide) => {
    if (named.length === 0) return [];
    const isPlaced = !isClusterWide && metadataText(object, "namespace");
    const found =
      byPlace.get(placeOf(object)) ?? (isPlaced ? byPlace.get(placeOf(object, "")) : byName.get(nameOf(object)));
    return [...new Map(found?.map((one) => [canonical(one.fields), one])).values()];
  };
}
