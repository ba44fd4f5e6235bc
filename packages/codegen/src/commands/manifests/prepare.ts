// What has to change in an object before Pulumi can make it.
import { within } from "../../common/origin.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import { noteRoutine } from "./notes.ts";
import { type KubernetesObject, metadataText, without } from "./objects.ts";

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
  const message = `left out the server's own metadata: ${found.map((path) => path.at(-1)).join(", ")}`;
  noteRoutine(reporter, "serverField", message, within(object.origin, "metadata"));
  return { ...object, fields };
}

/** Server-side apply needs a name. Pulumi makes one from the resource's own, as the server would from the prefix. */
export function withoutGenerateName(object: KubernetesObject, reporter: Reporter): KubernetesObject {
  if (metadataText(object, "generateName") === undefined) return object;
  const origin = within(object.origin, "metadata", "generateName");
  if (metadataText(object, "name"))
    noteRoutine(reporter, "serverField", "left out generateName: the object has a name", origin);
  else noteRoutine(reporter, "generateName", "left out generateName: Pulumi adds a random suffix instead", origin);
  return { ...object, fields: without(object.fields, ["metadata", "generateName"]) };
}
