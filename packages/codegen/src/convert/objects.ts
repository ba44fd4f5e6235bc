import type { Reporter } from "../diagnostics/reporter.ts";
import { flattenLists } from "../frontends/classify.ts";
import { type JsonObject, asObject, asText, isObject } from "../ir/document.ts";
import type { Origin } from "../ir/model.ts";
import { wholeFile, within } from "../ir/types.ts";
import { describeKind } from "./check-value.ts";
import { type InputOptions, readInputs } from "../sources/inputs.ts";

/** One Kubernetes object, without what the server added to its metadata. */
export interface KubernetesObject {
  readonly apiVersion: string;
  readonly kind: string;
  /** Every field but `apiVersion` and `kind`. */
  readonly fields: JsonObject;
  readonly origin: Origin;
}

const SERVER_METADATA = [
  "uid",
  "resourceVersion",
  "generation",
  "creationTimestamp",
  "deletionTimestamp",
  "deletionGracePeriodSeconds",
  "managedFields",
  "selfLink",
];
const SERVER_ANNOTATIONS = ["kubectl.kubernetes.io/last-applied-configuration", "deployment.kubernetes.io/revision"];

const without = (object: JsonObject, keys: readonly string[]): JsonObject =>
  Object.fromEntries(Object.entries(object).filter(([key]) => !keys.includes(key)));

export async function readObjects(options: InputOptions, reporter: Reporter): Promise<KubernetesObject[]> {
  const objects: KubernetesObject[] = [];
  for await (const input of readInputs(options, reporter)) {
    const documents = flattenLists(input.documents);
    if (documents.length === 0) reporter.report("invalid-object", "there is no object here", wholeFile(input.name));
    for (const { value, origin } of documents) {
      const { apiVersion, kind, ...fields } = asObject(value);
      if (typeof apiVersion === "string" && typeof kind === "string")
        objects.push({ apiVersion, kind, fields: withoutServerMetadata(fields, origin, reporter), origin });
      else
        reporter.report(
          "invalid-object",
          isObject(value)
            ? "a Kubernetes object needs an apiVersion and a kind"
            : `expected a Kubernetes object, but found ${describeKind(value)}`,
          origin,
        );
    }
  }
  return objects;
}

function withoutServerMetadata(fields: JsonObject, origin: Origin, reporter: Reporter): JsonObject {
  const given = asObject(fields["metadata"]);
  const annotations = asObject(given["annotations"]);
  const ownAnnotations = SERVER_ANNOTATIONS.filter((key) => key in annotations);
  const found = [...SERVER_METADATA.filter((key) => key in given), ...ownAnnotations];
  if (found.length === 0) return fields;
  reporter.report("left-out", `left out the server's own metadata: ${found.join(", ")}`, within(origin, "metadata"));
  const kept = without(annotations, ownAnnotations);
  const metadata =
    ownAnnotations.length === 0
      ? given
      : Object.keys(kept).length === 0
        ? without(given, ["annotations"])
        : { ...given, annotations: kept };
  return { ...fields, metadata: without(metadata, SERVER_METADATA) };
}

export const metadataText = ({ fields }: KubernetesObject, key: string): string | undefined =>
  asText(asObject(fields["metadata"])[key]);

/** The id of the resource that makes an object. */
export const resourceIdOf = ({ apiVersion, kind }: KubernetesObject): string =>
  `${apiVersion.includes("/") ? apiVersion : `core/${apiVersion}`}:${kind}`;
