// What the API server and Kubernetes' controllers write into objects of the built-in kinds.
import { isDeepStrictEqual } from "node:util";
import { type JsonObject, asObject, isObject } from "../ir/document.ts";
import { type KubernetesObject, groupKind, valueAt } from "./objects.ts";

type Path = readonly string[];

const spec = (...keys: string[]): Path[] => keys.map((key) => ["spec", key]);
const annotations = (...keys: string[]): Path[] => keys.map((key) => ["metadata", "annotations", key]);

const JOB_LABELS = ["controller-uid", "job-name"].flatMap((label) => [label, `batch.kubernetes.io/${label}`]);

const ASSIGNED: Readonly<Record<string, (fields: JsonObject) => Path[]>> = {
  Namespace: () => [["spec"], ["metadata", "labels", "kubernetes.io/metadata.name"]],
  Service: (fields) =>
    spec(
      "clusterIPs",
      "healthCheckNodePort",
      "ipFamilies",
      ...(valueAt(fields, "spec", "clusterIP") === "None" ? [] : ["clusterIP"]),
    ),
  ServiceAccount: () => [["secrets"]],
  Secret: ({ type }) =>
    type === "kubernetes.io/service-account-token"
      ? [["data"], ...annotations("kubernetes.io/service-account.uid")]
      : [],
  Pod: () => spec("nodeName"),
  PersistentVolume: () => [...spec("claimRef"), ...annotations("pv.kubernetes.io/bound-by-controller")],
  PersistentVolumeClaim: () => [
    ...spec("volumeName"),
    ...annotations(
      "pv.kubernetes.io/bind-completed",
      "pv.kubernetes.io/bound-by-controller",
      "volume.kubernetes.io/selected-node",
    ),
    ...annotations("volume.kubernetes.io/storage-provisioner", "volume.beta.kubernetes.io/storage-provisioner"),
  ],
  "apps/DaemonSet": () => annotations("deprecated.daemonset.template.generation"),
  "batch/Job": (fields) =>
    valueAt(fields, "spec", "manualSelector")
      ? []
      : [
          ...spec("selector"),
          ...JOB_LABELS.flatMap((label) => [
            ["metadata", "labels", label],
            ["spec", "template", "metadata", "labels", label],
          ]),
        ],
  "rbac.authorization.k8s.io/ClusterRole": ({ aggregationRule }) => (aggregationRule ? [["rules"]] : []),
};

/** Controllers add finalizers, and an owner is known by a UID that the server gave it. */
export function assignedPaths(object: KubernetesObject): Path[] {
  const own = Object.hasOwn(ASSIGNED, groupKind(object)) ? ASSIGNED[groupKind(object)]?.(object.fields) : undefined;
  return [["metadata", "finalizers"], ["metadata", "ownerReferences"], ...(own ?? [])];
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
const CONTAINER: Defaults = {
  terminationMessagePath: "/dev/termination-log",
  terminationMessagePolicy: "File",
  imagePullPolicy: ({ image }) =>
    /(?<!:latest)(?:@.*|:(?!latest(?:@|$))[^/@]+(?:@.*)?)$/.test(String(image)) ? "IfNotPresent" : "Always",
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

/** A field that is in `applied`, what kubectl was last given, is the user's own and stays. */
export function withoutBuiltInDefaults(object: KubernetesObject, applied: JsonObject): JsonObject {
  const defaults = SPEC_DEFAULTS.get(groupKind(object));
  if (!defaults) return object.fields;
  // Without the annotation, a node port may be one that clients rely on.
  const ports: Defaults =
    object.kind === "Service" && "spec" in applied ? { ports: { nodePort: ({ nodePort }) => nodePort } } : {};
  return asObject(strip(object.fields, { spec: { ...defaults, ...ports } }, applied));
}
