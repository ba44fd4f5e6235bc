// Which of a cluster's objects are its user's own.
import { valueAt } from "../../../common/document.ts";
import type { Reporter } from "../../../diagnostics/reporter.ts";
import { noteRoutine } from "../../manifests/notes.ts";
import { type KubernetesObject, describeObject, groupKind, metadataText, objectsAt } from "../../manifests/objects.ts";
import { LAST_APPLIED } from "../../manifests/prepare.ts";
import { isHelmRecord } from "./helm-record.ts";
import { isUsersTool, ownershipOf } from "./managers.ts";

/** What the cluster makes in each namespace, or keeps for itself. */
const CLUSTER_OWN =
  /^(?:ServiceAccount default|ConfigMap (?:kube-root-ca|openshift-service-ca)\.crt|Namespace (?:default|kube-(?:system|public|node-lease))|(?:Event|Lease) .*)$/;

const placeOf = (object: KubernetesObject): string =>
  `${metadataText(object, "namespace")}/${metadataText(object, "name")}`;

function whyNotAdopted(object: KubernetesObject, selectingServices: ReadonlySet<string>): string | undefined {
  const { kind, fields } = object;
  const owner = objectsAt(fields, "metadata", "ownerReferences").find(({ controller }) => controller);
  if (owner) return `the ${String(owner["kind"])} ${String(owner["name"])} controls it`;
  if (metadataText(object, "deletionTimestamp")) return "it is being deleted";
  if (isHelmRecord(object)) return "it is Helm's record of a release";
  const isApiServer = placeOf(object) === "default/kubernetes" && /^(?:Service|Endpoints|EndpointSlice)$/.test(kind);
  const isOwn =
    CLUSTER_OWN.test(describeObject(object)) &&
    /^(?:v1|\w+\.k8s\.io\/.*)$/.test(object.apiVersion) &&
    !metadataText(object, "annotations", LAST_APPLIED);
  return isOwn || isApiServer || (kind === "Endpoints" && selectingServices.has(placeOf(object)))
    ? "the cluster makes it"
    : undefined;
}

/** `trusted` are the field managers that the user calls their own. */
export function adoptable(
  objects: readonly KubernetesObject[],
  trusted: readonly string[],
  reporter: Reporter,
): KubernetesObject[] {
  const services = objects.filter(
    (object) => groupKind(object) === "Service" && valueAt(object.fields, "spec", "selector"),
  );
  const selecting = new Set(services.map(placeOf));
  const chosen = objects.filter((object) => {
    const reason = whyNotAdopted(object, selecting);
    if (reason) noteRoutine(reporter, "madeObject", `left out ${describeObject(object)}: ${reason}`, object.origin);
    const { users = [], controllers: [maker] = [], guessed } = ownershipOf(object, trusted) ?? {};
    if (!reason && guessed && !isUsersTool(guessed) && reporter.isFirst(`manager ${guessed}`)) {
      const message = `took "${guessed}" for a tool of yours, and adopted what it wrote, such as ${describeObject(object)}; if it is a controller, convert a dump without its objects`;
      reporter.report("live-object", message, object.origin);
    }
    if (reason || !maker || users.length > 0) return !reason;
    const message = `left out ${describeObject(object)}, which the controller "${maker.name}" wrote; if that is your own tool, name it in --own-manager`;
    reporter.report("live-object", message, object.origin);
    return false;
  });
  if (chosen.length > 0 && !chosen.some((object) => ownershipOf(object, trusted))) {
    const message =
      "these objects have no managedFields, so only the well-known fields of controllers are left out; use --namespace, or `kubectl get --show-managed-fields`";
    reporter.report("live-object", message, chosen[0]?.origin);
  }
  return chosen;
}
