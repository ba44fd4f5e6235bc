import {
  type Document,
  type JsonObject,
  asObject,
  asText,
  describeValue,
  isObject,
  valueAt,
} from "../../common/document.ts";
import { type Origin, wholeFile } from "../../common/origin.ts";
import { failure } from "../../diagnostics/diagnostic.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import type { Run } from "../../driver/run/run.ts";
import { chartModule } from "../../model/ir/types.ts";
import { flattenLists } from "../../schema/frontends/shared/lists.ts";
import { type Input, type InputSettings, readInputs } from "../../sources/inputs.ts";
import { builtIfKustomization } from "../../sources/kustomize.ts";
import { networkOf } from "../../sources/network/network.ts";
import { contentOf } from "../../sources/text/parse.ts";
import type { Source } from "../../sources/text/text.ts";
import { Comments } from "./comments.ts";
import { refuseEncrypted } from "./sops.ts";

export interface KubernetesObject {
  readonly apiVersion: string;
  readonly kind: string;
  /** Every field but `apiVersion` and `kind`. */
  readonly fields: JsonObject;
  readonly origin: Origin;
  /** Set on a live object that the program takes over. */
  readonly adoption?: {
    /** The fields that keep their live values, as paths of `ignoreChanges`. */
    readonly ignored: readonly string[];
    /** The field managers that wrote it for the user. */
    readonly managers: readonly string[];
    /** kubectl keeps a copy of it in an annotation. */
    readonly holdsCopy: boolean;
  };
}

export type Kind = Pick<KubernetesObject, "apiVersion" | "kind">;

export interface ManifestOptions extends Pick<InputSettings, "timeout" | "cluster"> {
  /** Read the objects of this namespace from the cluster too. */
  readonly namespace?: string | undefined;
  /** Finding them takes longer than parsing. */
  readonly readsComments?: boolean;
  /** A values file may have only comments. */
  readonly mayBeEmpty?: boolean | undefined;
}

/** Throws if any of them can't be read. */
export async function readManifests(
  ...args: Parameters<typeof readableManifests>
): ReturnType<typeof readableManifests> {
  const manifests = await readableManifests(...args);
  await args[2].reporter.throwIfErrors();
  return manifests;
}

export async function readableManifests(
  paths: readonly string[],
  { namespace, cluster, timeout, readsComments, mayBeEmpty }: ManifestOptions,
  { reporter, onProgress }: Run,
): Promise<{ documents: Document[]; comments: Comments }> {
  const network = networkOf(timeout, onProgress);
  const inputs: Input[] = [];
  for (const path of paths) inputs.push(await builtIfKustomization(path, network.timeoutSeconds));
  const documents: Document[] = [];
  const comments = new Comments();
  if (namespace !== undefined) {
    const { readNamespace } = await import("../../sources/cluster/objects.ts");
    const live = await readNamespace(namespace, typeof cluster === "string" ? cluster : undefined, network, reporter);
    for (const value of live) {
      const name = `${String(value["kind"])}/${String(asObject(value["metadata"])["name"])}`;
      documents.push({ value, origin: wholeFile(`cluster:${name}`) });
    }
  }
  const digest = (found: readonly Document[], source: Source): Document[] => {
    if (readsComments) comments.add(contentOf(source), source.name);
    return [...found];
  };
  for await (const input of readInputs({ inputs, timeout }, { reporter, onProgress, digest })) {
    if (input.chart) {
      const message =
        "this is a Helm chart; give the output of `helm template`, or convert its values with --values --schema CHART";
      throw failure("invalid-object", message, { file: input.name });
    }
    if (input.entries.length === 0 && !mayBeEmpty)
      reporter.report("invalid-object", "there is no object here", wholeFile(input.name));
    for (const document of input.entries) documents.push(document);
  }
  refuseEncrypted(flattenLists(documents), reporter);
  return { documents, comments };
}

/** Any value of a manifest may be a credential, so a message gives only its type. */
export const describeKind = (value: unknown): string =>
  typeof value === "object" || value === undefined ? describeValue(value) : `a ${typeof value}`;

export function objectsOf(documents: readonly Document[], reporter: Reporter): KubernetesObject[] {
  return flattenLists(documents).flatMap(({ value, origin }) => {
    const { apiVersion, kind, ...fields } = asObject(value);
    const isKustomization =
      String(apiVersion).startsWith("kustomize.config.k8s.io/") || /kustomization\.ya?ml$/.test(origin.file);
    if (typeof apiVersion === "string" && typeof kind === "string" && !isKustomization)
      return [{ apiVersion, kind, fields, origin }];
    const problem = isObject(value)
      ? "a Kubernetes object needs an apiVersion and a kind"
      : `expected a Kubernetes object, but found ${describeKind(value)}`;
    reporter.report(
      "invalid-object",
      isKustomization ? "this is a kustomization; pass its own folder, so that it is built" : problem,
      origin,
    );
    return [];
  });
}

export const whole = ({ apiVersion, kind, fields }: KubernetesObject): JsonObject => ({ apiVersion, kind, ...fields });

export const metadataText = ({ fields }: KubernetesObject, ...keys: readonly string[]): string | undefined =>
  asText(valueAt(fields, "metadata", ...keys));

export const objectsAt = (value: unknown, ...keys: readonly string[]): JsonObject[] => {
  const list = valueAt(value, ...keys);
  return Array.isArray(list) ? list.map(asObject) : [];
};

/** A copy without the value at some keys, and without the map of labels or annotations that this leaves empty. */
export function without(object: JsonObject, [key = "", ...below]: readonly string[]): JsonObject {
  if (!Object.hasOwn(object, key)) return object;
  const { [key]: inner, ...others } = object;
  if (below.length === 0) return others;
  const kept = isObject(inner) ? without(inner, below) : inner;
  if (kept === inner) return object;
  return /^(?:annotations|labels)$/.test(key) && Object.keys(asObject(kept)).length === 0
    ? others
    : { ...object, [key]: kept };
}

/** The id of the resource that makes an object. */
export const resourceIdOf = ({ apiVersion, kind }: Kind): string =>
  `${apiVersion.includes("/") ? apiVersion : `core/${apiVersion}`}:${kind}`;

/** `GROUP/Kind`, or the kind alone in the core group. */
export const groupKind = ({ apiVersion, kind }: Kind): string => apiVersion.replace(/[^/]*$/, "") + kind;

/** Whether it stands for a chart's values. */
export const isRelease = ({ apiVersion }: Kind): boolean => apiVersion.startsWith(chartModule(""));

export const CRD = "apiextensions.k8s.io/CustomResourceDefinition";

export const describeObject = (object: KubernetesObject): string =>
  `${object.kind} ${metadataText(object, "name") ?? ""}`.trim();
