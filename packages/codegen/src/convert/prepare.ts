// What has to change in an object before Pulumi can make it.
import type { Reporter } from "../diagnostics/reporter.ts";
import { within } from "../ir/types.ts";
import { type KubernetesObject, describeObject, metadataText, without } from "./objects.ts";

export const LAST_APPLIED = "kubectl.kubernetes.io/last-applied-configuration";

const SERVER_METADATA: readonly (readonly string[])[] = [
  ...[
    "uid",
    "resourceVersion",
    "generation",
    "creationTimestamp",
    "deletionTimestamp",
    "deletionGracePeriodSeconds",
    "managedFields",
    "selfLink",
  ].map((key) => [key]),
  ...[LAST_APPLIED, "deployment.kubernetes.io/revision"].map((key) => ["annotations", key]),
];

export function withoutServerMetadata(object: KubernetesObject, reporter: Reporter): KubernetesObject {
  let { fields } = object;
  const found = SERVER_METADATA.filter((path) => fields !== (fields = without(fields, ["metadata", ...path])));
  if (found.length === 0) return object;
  const names = found.map((path) => path.at(-1)).join(", ");
  reporter.report("left-out", `left out the server's own metadata: ${names}`, within(object.origin, "metadata"));
  return { ...object, fields };
}

/** Server-side apply needs a name. Pulumi makes one from the resource's own, as the server would from the prefix. */
export function withoutGenerateName(object: KubernetesObject, reporter: Reporter): KubernetesObject {
  if (metadataText(object, "generateName") === undefined) return object;
  const outcome = metadataText(object, "name")
    ? "the object has a name"
    : "Pulumi adds a random suffix to the resource's name instead";
  reporter.report("left-out", `left out generateName: ${outcome}`, within(object.origin, "metadata", "generateName"));
  return { ...object, fields: without(object.fields, ["metadata", "generateName"]) };
}

/** Whether an object belongs in the program. A hook of Helm's does if it runs on an install. */
export function keepsHook(object: KubernetesObject, reporter: Reporter): boolean {
  const events = metadataText(object, "annotations", "helm.sh/hook");
  if (events === undefined) return true;
  const isKept = events.includes("-install");
  const outcome = isKept
    ? "it is now an ordinary resource, which is made once, beside the others, and stays"
    : "it is left out, since it must not run on the first deployment";
  const origin = within(object.origin, "metadata", "annotations", "helm.sh/hook");
  reporter.report(
    "helm-hook",
    `${describeObject(object)} is a Helm hook for ${events}, and Pulumi runs no hooks; ${outcome}`,
    origin,
  );
  return isKept;
}
