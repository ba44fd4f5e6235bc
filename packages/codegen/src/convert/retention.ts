// The objects that must outlive `pulumi destroy`.
import type { Reporter } from "../diagnostics/reporter.ts";
import { listedIn } from "./hooks.ts";
import { type Identity, describeIdentity, identityOf } from "./identity.ts";
import { CRD, type KubernetesObject, groupKind, metadataText } from "./objects.ts";
import type { RecordedObject } from "./project/record.ts";

const FLUX = "kustomize.toolkit.fluxcd.io";

/** Whether Helm, Argo CD or Flux would leave it in the cluster. `helmSource` is the template that it was rendered from. */
function isToldToStay(object: KubernetesObject, helmSource: string | undefined): boolean {
  const says = (map: string, key: string, word: string): boolean =>
    metadataText(object, map, key)?.trim().toLowerCase() === word;
  const options = listedIn(object, "argocd.argoproj.io/sync-options") ?? [];
  return (
    says("annotations", "helm.sh/resource-policy", "keep") ||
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

/** `templates` has each object, with the template that Helm rendered it from. `others` are the project's other parts. */
export function retainedAmong(
  templates: ReadonlyMap<KubernetesObject, string | undefined>,
  others: readonly RecordedObject[],
  reporter: Reporter,
): Set<KubernetesObject> {
  const told = [...templates].filter(([object, template]) => isToldToStay(object, template)).map(([object]) => object);
  const holdsOwn = holdersOf(told.map(identityOf));
  for (const holder of others.filter((one) => !one.retained && holdsOwn(one))) {
    const message = `${describeIdentity(holder)} holds an object that must outlive \`pulumi destroy\`, and is in a part that this run leaves as it is; give it the option retainOnDelete there`;
    reporter.report("unfinished-part", message);
  }
  const holds = holdersOf([...told.map(identityOf), ...others.filter(({ retained }) => retained)]);
  return new Set([...told, ...[...templates.keys()].filter((object) => holds(identityOf(object)))]);
}
