// What the API server and Kubernetes' controllers write into objects of the built-in kinds.
import { isDeepStrictEqual } from "node:util";
import { type JsonObject, asObject, isObject, valueAt } from "../../../common/document.ts";
import { type KubernetesObject, groupKind } from "../../manifests/objects.ts";
import type { OwnFields } from "./foreign-fields.ts";

type Path = readonly string[];

const spec = (...keys: string[]): Path[] => keys.map((key) => ["spec", key]);
const annotations = (...keys: string[]): Path[] => keys.map((key) => ["metadata", "annotations", key]);

const JOB_LABELS = ["controller-uid", "job-name"].flatMap((label) => [label, `batch.kubernetes.io/${label}`]);

type PathsByKind = ReadonlyMap<string, (fields: JsonObject) => Path[]>;

/** What the server keeps, or writes again, when an update lacks it. */
const RESTORED: PathsByKind = new Map<string, (fields: JsonObject) => Path[]>([
  ["Namespace", () => [["spec"], ["metadata", "labels", "kubernetes.io/metadata.name"]]],
  [
    "Service",
    (fields) =>
      spec(
        "clusterIPs",
        "healthCheckNodePort",
        "ipFamilies",
        ...(valueAt(fields, "spec", "clusterIP") === "None" ? [] : ["clusterIP"]),
      ),
  ],
  ["apps/DaemonSet", () => annotations("deprecated.daemonset.template.generation")],
  [
    "batch/Job",
    (fields) =>
      valueAt(fields, "spec", "manualSelector")
        ? []
        : [
            ...spec("selector"),
            ...JOB_LABELS.flatMap((label) => [
              ["metadata", "labels", label],
              ["spec", "template", "metadata", "labels", label],
            ]),
          ],
  ],
]);

/** What a controller writes, unless the user has. */
const OF_CONTROLLERS: PathsByKind = new Map<string, (fields: JsonObject) => Path[]>([
  ["ServiceAccount", () => [["secrets"]]],
  [
    "Secret",
    ({ type }) =>
      type === "kubernetes.io/service-account-token"
        ? [["data"], ...annotations("kubernetes.io/service-account.uid")]
        : [],
  ],
  ["Pod", () => spec("nodeName")],
  ["PersistentVolume", () => [...spec("claimRef"), ...annotations("pv.kubernetes.io/bound-by-controller")]],
  [
    "PersistentVolumeClaim",
    () => [
      ...spec("volumeName"),
      ...annotations(
        "pv.kubernetes.io/bind-completed",
        "pv.kubernetes.io/bound-by-controller",
        "volume.kubernetes.io/selected-node",
        "volume.kubernetes.io/storage-provisioner",
        "volume.beta.kubernetes.io/storage-provisioner",
      ),
    ],
  ],
  ["rbac.authorization.k8s.io/ClusterRole", ({ aggregationRule }) => (aggregationRule ? [["rules"]] : [])],
]);

export function assignedPaths(object: KubernetesObject): { restored: Path[]; ofControllers: Path[] } {
  const pathsIn = (table: PathsByKind): Path[] => table.get(groupKind(object))?.(object.fields) ?? [];
  return {
    restored: pathsIn(RESTORED),
    ofControllers: [["metadata", "finalizers"], ["metadata", "ownerReferences"], ...pathsIn(OF_CONTROLLERS)],
  };
}

/** For an object without `managedFields`: a CA bundle is injected if an annotation asks for it, or if kubectl never sent one. */
export function withoutInjectedBundles({ fields }: KubernetesObject, sent: JsonObject | undefined): OwnFields {
  const asks = Object.keys(asObject(valueAt(fields, "metadata", "annotations"))).some((key) =>
    /\/inject-(?:ca|apiserver-ca)/.test(key),
  );
  const leftOut: (string | number)[][] = [];
  function own(value: unknown, path: readonly (string | number)[]): unknown {
    if (Array.isArray(value)) return value.map((item, index) => own(item, [...path, index]));
    if (!isObject(value)) return value;
    const isBundle = (key: string): boolean => key === "caBundle" && typeof value[key] === "string";
    if (isBundle("caBundle")) leftOut.push([...path, "caBundle"]);
    const kept = Object.entries(value).filter(([key]) => !isBundle(key));
    return Object.fromEntries(kept.map(([key, item]) => [key, own(item, [...path, key])]));
  }
  const isInjected = asks || (sent !== undefined && !JSON.stringify(sent).includes('"caBundle":"'));
  return { fields: isInjected ? asObject(own(fields, [])) : fields, leftOut, required: [] };
}

/** Each field's default, the defaults inside it, or a test for its default. A list has those of its items. */
type Defaults = { readonly [key: string]: string | number | boolean | Defaults | ((owner: JsonObject) => unknown) };

const PROBE: Defaults = {
  timeoutSeconds: 1,
  periodSeconds: 10,
  successThreshold: 1,
  failureThreshold: 3,
  httpGet: { scheme: "HTTP" },
};
/** The default of `imagePullPolicy` follows the image, so left out, it could change with an edit of that. */
const CONTAINER: Defaults = {
  terminationMessagePath: "/dev/termination-log",
  terminationMessagePolicy: "File",
  resources: () => ({}),
  livenessProbe: PROBE,
  readinessProbe: PROBE,
  startupProbe: PROBE,
};
const FILE_MODE: Defaults = { defaultMode: 0o644 };
const POD_SPEC: Defaults = {
  containers: CONTAINER,
  initContainers: CONTAINER,
  dnsPolicy: "ClusterFirst",
  restartPolicy: "Always",
  schedulerName: "default-scheduler",
  securityContext: () => ({}),
  serviceAccount: ({ serviceAccountName }) => serviceAccountName,
  terminationGracePeriodSeconds: 30,
  volumes: { configMap: FILE_MODE, secret: FILE_MODE, projected: FILE_MODE, downwardAPI: FILE_MODE },
};
const WORKLOAD: Defaults = { revisionHistoryLimit: 10, template: { spec: POD_SPEC } };
const JOB_SPEC: Defaults = {
  backoffLimit: 6,
  completionMode: "NonIndexed",
  manualSelector: false,
  suspend: false,
  template: { spec: POD_SPEC },
};
const rolling =
  (rollingUpdate: JsonObject): (() => JsonObject) =>
  () => ({ type: "RollingUpdate", rollingUpdate });

/** Only fields that server-side apply owns one by one are here. Leaving one out of an atomic value would be a conflict. */
const SPEC_DEFAULTS: ReadonlyMap<string, Defaults> = new Map<string, Defaults>([
  ["Pod", POD_SPEC],
  [
    "Service",
    {
      type: "ClusterIP",
      sessionAffinity: "None",
      internalTrafficPolicy: "Cluster",
      externalTrafficPolicy: "Cluster",
      ipFamilyPolicy: "SingleStack",
    },
  ],
  ["PersistentVolumeClaim", { volumeMode: "Filesystem" }],
  [
    "apps/Deployment",
    { ...WORKLOAD, progressDeadlineSeconds: 600, strategy: rolling({ maxSurge: "25%", maxUnavailable: "25%" }) },
  ],
  ["apps/DaemonSet", { ...WORKLOAD, updateStrategy: rolling({ maxSurge: 0, maxUnavailable: 1 }) }],
  [
    "apps/StatefulSet",
    {
      ...WORKLOAD,
      podManagementPolicy: "OrderedReady",
      updateStrategy: rolling({ partition: 0 }),
      persistentVolumeClaimRetentionPolicy: () => ({ whenDeleted: "Retain", whenScaled: "Retain" }),
    },
  ],
  ["batch/Job", JOB_SPEC],
  [
    "batch/CronJob",
    {
      concurrencyPolicy: "Allow",
      failedJobsHistoryLimit: 1,
      successfulJobsHistoryLimit: 3,
      suspend: false,
      jobTemplate: { spec: { template: { spec: POD_SPEC } } },
    },
  ],
]);

function strip(value: unknown, defaults: Defaults, applied: unknown): unknown {
  if (Array.isArray(value))
    return value.map((item, index) => strip(item, defaults, Array.isArray(applied) ? applied[index] : undefined));
  if (!isObject(value)) return value;
  const entries = Object.entries(value).flatMap(([key, item]) => {
    const [rule, own] = [Object.hasOwn(defaults, key) ? defaults[key] : undefined, valueAt(applied, key)];
    if (typeof rule === "object") return [[key, strip(item, rule, own)]];
    return own === undefined && isDeepStrictEqual(item, typeof rule === "function" ? rule(value) : rule)
      ? []
      : [[key, item]];
  });
  return Object.fromEntries(entries);
}

/** A field that the user has `written` stays. `owned` is all that the user's tools own, if that is known. */
export function withoutBuiltInDefaults(
  object: KubernetesObject,
  written: JsonObject,
  owned: JsonObject | undefined,
): JsonObject {
  const defaults = SPEC_DEFAULTS.get(groupKind(object));
  const fields = defaults ? strip(object.fields, { spec: defaults }, written) : object.fields;
  // Unless it is known who chose a node port, it may be one that clients rely on.
  if (groupKind(object) !== "Service" || !owned) return asObject(fields);
  return asObject(strip(fields, { spec: { ports: { nodePort: ({ nodePort }) => nodePort } } }, owned));
}
