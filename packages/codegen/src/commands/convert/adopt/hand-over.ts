// Helm, Argo CD and Flux go on managing what they installed, and delete it when they are removed in the usual way.
import { groupBy } from "../../../common/collections.ts";
import type { Reporter } from "../../../diagnostics/reporter.ts";
import { type KubernetesObject, describeObject, groupKind, metadataText, objectsAt } from "../../manifests/objects.ts";
import { isHelmRecord, objectsOfRelease } from "./helm-record.ts";

/** A name from a manifest goes into a command only if a shell would take it as one word. */
const word = (text: string | undefined, placeholder: string): string =>
  text && /^\w[\w./-]*$/.test(text) ? text : placeholder;

const deleteRecords = (release: string, scope: string): string =>
  `\`kubectl delete secret ${scope} --selector owner=helm,name=${release}\``;

function fluxOwner(object: KubernetesObject, controller: string): { name: string; namespace: string } | undefined {
  const [name, namespace] = ["name", "namespace"].map((key) =>
    metadataText(object, "labels", `${controller}.toolkit.fluxcd.io/${key}`),
  );
  return name ? { name: word(name, "NAME"), namespace: word(namespace, "NAMESPACE") } : undefined;
}

function argoApplication(object: KubernetesObject): string | undefined {
  const isSynced = objectsAt(object.fields, "metadata", "managedFields").some(({ manager }) =>
    /^argocd-(?:application-)?controller$/.test(String(manager)),
  );
  // An application outside Argo CD's own namespace is tracked as NAMESPACE_NAME.
  const name =
    metadataText(object, "annotations", "argocd.argoproj.io/tracking-id")?.split(":")[0] ??
    metadataText(object, "labels", "argocd.argoproj.io/instance") ??
    (isSynced ? (metadataText(object, "labels", "app.kubernetes.io/instance") ?? "") : undefined);
  return name === undefined ? undefined : word(name.replace("_", "/"), "NAME");
}

/** Who manages an object, and after a newline how to end that. */
function handOverOf(object: KubernetesObject, isForgotten: (release: string, namespace: string) => boolean): string {
  const [release, releaseNamespace] = ["name", "namespace"].map((key) =>
    metadataText(object, "annotations", `meta.helm.sh/release-${key}`),
  );
  const [helmRelease, kustomization] = [fluxOwner(object, "helm"), fluxOwner(object, "kustomize")];
  const application = argoApplication(object);
  if (helmRelease) {
    const { name, namespace } = helmRelease;
    return `Flux's HelmRelease ${namespace}/${name}\nBefore the first update, set \`spec.suspend: true\` on it where it is declared, and once that is live delete it: Flux uninstalls a release unless it is suspended. Then remove Helm's record from its storage namespace: ${deleteRecords(word(release, "NAME"), `--namespace ${namespace}`)}`;
  }
  if (kustomization)
    return `Flux's Kustomization ${kustomization.namespace}/${kustomization.name}\nBefore the first update, give each of them the annotation \`kustomize.toolkit.fluxcd.io/prune: disabled\` in Git, and once that is live remove them from Git. Without the annotation, Flux deletes them`;
  if (application)
    return `Argo CD's application ${application}\nBefore the first update, remove any PreDelete, PostDelete, pre-delete and post-delete hooks from its source, and wait until it has no finalizer for them: deleting it runs them. Then run \`argocd app delete ${application} --cascade=false\`; without that flag, Argo CD deletes the objects. If Git or an ApplicationSet declares the application, remove its resources-finalizer there first, or set \`preserveResourcesOnDeletion\`, and then remove it there`;
  if (!release || isForgotten(release, releaseNamespace ?? "")) return "";
  const [name, namespace] = [word(release, "NAME"), word(releaseNamespace, "NAMESPACE")];
  return `the Helm release ${namespace}/${name}, unless its record is gone,\n\`helm uninstall\` would delete them. After the first update, remove only Helm's record of it: ${deleteRecords(name, `--namespace ${namespace}`)}`;
}

/** Leaves out each HelmRelease and Application that a hand-over deletes. The first update would bring it back. */
export function withoutFormerManagers(objects: readonly KubernetesObject[], reporter: Reporter): KubernetesObject[] {
  const managers = new Set(
    objects.flatMap((object) => {
      const [release, application] = [fluxOwner(object, "helm"), argoApplication(object)];
      return [
        ...(release ? [`helm.toolkit.fluxcd.io/HelmRelease ${release.namespace}/${release.name}`] : []),
        ...(application ? [`argoproj.io/Application ${application}`] : []),
      ];
    }),
  );
  return objects.filter((object) => {
    const [namespace, name] = [metadataText(object, "namespace"), metadataText(object, "name")];
    if (![name, `${namespace}/${name}`].some((place) => managers.has(`${groupKind(object)} ${place}`))) return true;
    reporter.report("live-object", `left out ${describeObject(object)}, whose objects pass to Pulumi`, object.origin);
    return false;
  });
}

/** A release may have objects outside its namespace. Once its record is deleted, nothing would list them. */
function reportStragglers(all: readonly KubernetesObject[], reporter: Reporter): void {
  const keyOf = (object: KubernetesObject, namespace: string | undefined): string =>
    `${groupKind(object)} ${metadataText(object, "name")} ${metadataText(object, "namespace") ?? namespace}`;
  for (const record of all.filter((one) => isHelmRecord(one) && metadataText(one, "labels", "status") === "deployed")) {
    const [release, namespace] = [metadataText(record, "labels", "name"), metadataText(record, "namespace")];
    const given = new Set(all.map((object) => keyOf(object, namespace)));
    const others = objectsOfRelease(record).filter((object) => !given.has(keyOf(object, namespace)));
    if (others.length === 0) continue;
    const scope = `--namespace ${word(namespace, "NAMESPACE")}`;
    reporter.report(
      "still-managed",
      `the Helm release ${release} has objects that this run did not read: ${others.map(describeObject).join(", ")}. Before you delete its record, adopt them too: \`helm get manifest ${word(release, "NAME")} ${scope} | kubectl get --filename - ${scope} --output yaml --show-managed-fields | codegen convert - --adopt --add rest --out PROJECT\``,
    );
  }
}

/** `all` has Helm's records among its objects, if `wholeNamespace` was read from the cluster. */
export function explainHandOver(
  adopted: readonly KubernetesObject[],
  all: readonly KubernetesObject[],
  wholeNamespace: string | undefined,
  reporter: Reporter,
): void {
  const recorded = new Set(all.filter(isHelmRecord).map((record) => metadataText(record, "labels", "name")));
  const isForgotten = (release: string, namespace: string): boolean =>
    namespace === wholeNamespace && !recorded.has(release);
  for (const [text, objects] of groupBy(adopted, (object) => handOverOf(object, isForgotten))) {
    const [owner, steps] = text.split("\n");
    if (steps) reporter.report("still-managed", `${owner} manages ${objects.length} of the objects. ${steps}`);
  }
  reportStragglers(all, reporter);
}
