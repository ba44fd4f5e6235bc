// The objects that must outlive `pulumi destroy`.
import { asObject } from "../../common/document.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import { listedIn } from "./hooks.ts";
import { type Identity, describeIdentity, identityOf } from "../manifests/identity.ts";
import { CRD, type KubernetesObject, groupKind, metadataText, objectsAt } from "../manifests/objects.ts";
import type { RecordedObject } from "./project/record.ts";

const FLUX = "kustomize.toolkit.fluxcd.io";

/** Whether Helm, Argo CD or Flux would leave it in the cluster. `helmSource` is the template that it was rendered from. */
function isToldToStay(object: KubernetesObject, helmSource?: string): boolean {
  const says = (map: string, key: string, word: string): boolean =>
    metadataText(object, map, key)?.trim().toLowerCase() === word;
  const options = listedIn(object, "argocd.argoproj.io/sync-options") ?? [];
  return (
    says("annotations", "helm.sh/resource-policy", "keep") ||
    // Neither Helm nor Argo CD would delete most CRDs, and with a live one go its objects in every namespace.
    (object.adoption !== undefined && groupKind(object) === CRD) ||
    // Helm never deletes what is in a chart's crds folder.
    /^[^/]+(?:\/charts\/[^/]+)*\/crds\//.test(helmSource ?? "") ||
    options.some((option) => /^(?:Delete|Prune)=(?:false|confirm)$/.test(option)) ||
    ["labels", "annotations"].some(
      (map) => says(map, `${FLUX}/prune`, "disabled") || says(map, `${FLUX}/reconcile`, "disabled"),
    ) ||
    says("annotations", `${FLUX}/ssa`, "ignore")
  );
}

/** Deleting a Namespace or a CRD deletes its objects. Returns a test for those that hold one of `kept`. */
function holdersOf(kept: readonly Identity[]): (holder: Identity) => boolean {
  const namespaces = new Set(kept.map(({ namespace }) => namespace ?? "default"));
  const groups = new Set(kept.map(({ apiVersion }) => apiVersion.split("/")[0]));
  // A CRD's name has its group, but only the plural of its kind. So all those of the group stay.
  return (holder) =>
    (groupKind(holder) === "Namespace" && namespaces.has(holder.name ?? "")) ||
    (groupKind(holder) === CRD && groups.has(holder.name?.replace(/^[^.]*\./, "")));
}

/** A StatefulSet's claims get the annotations of their templates. */
const claimsOf = (object: KubernetesObject): KubernetesObject[] =>
  objectsAt(object.fields, "spec", "volumeClaimTemplates").map(({ metadata }) => ({
    ...object,
    apiVersion: "v1",
    kind: "PersistentVolumeClaim",
    fields: { metadata: { ...asObject(metadata), namespace: metadataText(object, "namespace") } },
  }));

export interface Neighbours {
  /** All the inputs' objects. One that the program lacks may still have to stay. */
  readonly manifests: readonly KubernetesObject[];
  /** The objects of the project's other parts. */
  readonly others: readonly RecordedObject[];
}

/** `templates` has each of the program's objects, with the template that Helm rendered it from. */
export function retainedAmong(
  templates: ReadonlyMap<KubernetesObject, string | undefined>,
  { manifests, others }: Neighbours,
  reporter: Reporter,
): Set<KubernetesObject> {
  const told = [...templates].filter(([object, template]) => isToldToStay(object, template)).map(([object]) => object);
  const staying = [...manifests, ...manifests.flatMap(claimsOf)].filter((one) => isToldToStay(one)).map(identityOf);
  const holdsOwn = holdersOf(staying);
  for (const holder of others.filter((one) => !one.retained && holdsOwn(one))) {
    const message = `${describeIdentity(holder)} holds an object that must outlive \`pulumi destroy\`, and is in a part that this run leaves as it is; give it the option retainOnDelete there`;
    reporter.report("unfinished-part", message);
  }
  const holds = holdersOf([...staying, ...others.filter(({ retained }) => retained)]);
  return new Set([...told, ...[...templates.keys()].filter((object) => holds(identityOf(object)))]);
}
