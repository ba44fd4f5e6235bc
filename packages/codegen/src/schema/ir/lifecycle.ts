// When Kubernetes deprecates and removes its APIs. A release is given by its minor version.
import { apiVersionOf } from "./nodes.ts";
import type { KindSchema, SchemaDocument } from "./schema.ts";

/** A field of the core API that is new in each release. An official swagger does not name its release. */
const NEW_FIELDS: Readonly<Record<number, string>> = {
  16: "PodSpec.topologySpreadConstraints",
  17: "ServiceSpec.topologyKeys",
  18: "ConfigMap.immutable",
  19: "PodSpec.setHostnameAsFQDN",
  20: "ServiceSpec.clusterIPs",
  21: "ServiceSpec.loadBalancerClass",
  22: "PersistentVolumeClaimSpec.dataSourceRef",
  23: "GRPCAction.port",
  24: "TopologySpreadConstraint.minDomains",
  25: "PodSpec.hostUsers",
  26: "PodSpec.schedulingGates",
  27: "Container.resizePolicy",
  28: "Container.restartPolicy",
  29: "LifecycleHandler.sleep",
  30: "AppArmorProfile.type",
  31: "ContainerStatus.user",
  32: "PodSpec.resources",
  33: "Lifecycle.stopSignal",
  34: "Container.restartPolicyRules",
  35: "NodeStatus.declaredFeatures",
  36: "PodSpec.schedulingGroup",
  37: "EmptyDirVolumeSource.mode",
};

/** Nothing for a document without the core API. */
export function releaseOf({ definitions }: SchemaDocument): number | undefined {
  const newest = Object.entries(NEW_FIELDS).findLast(([, path]) => {
    const [type, field = ""] = path.split(".");
    return definitions.get(`io.k8s.api.core.v1.${type}`)?.properties?.has(field);
  });
  return newest && Number(newest[0]);
}

/** `kinds` is unset for all those of the version that no earlier row names. */
type Row = readonly [apiVersion: string, deprecated: number, removed: number, kinds?: string];

// An alpha API may go without being deprecated first. Its row then has one release twice.
const ROWS: readonly Row[] = [
  ["v1", 19, Infinity, "ComponentStatus"],
  ["v1", 33, Infinity, "Endpoints"],
  ["admissionregistration.k8s.io/v1alpha1", 29, 32, "ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding"],
  ["admissionregistration.k8s.io/v1alpha1", 35, 38, "MutatingAdmissionPolicy MutatingAdmissionPolicyBinding"],
  ["admissionregistration.k8s.io/v1beta1", 16, 22, "ValidatingWebhookConfiguration MutatingWebhookConfiguration"],
  ["admissionregistration.k8s.io/v1beta1", 31, 34, "ValidatingAdmissionPolicy ValidatingAdmissionPolicyBinding"],
  ["admissionregistration.k8s.io/v1beta1", 37, 40, "MutatingAdmissionPolicy MutatingAdmissionPolicyBinding"],
  ["apiextensions.k8s.io/v1beta1", 16, 22],
  ["apiregistration.k8s.io/v1beta1", 19, 22],
  ["apps/v1beta1", 8, 16],
  ["apps/v1beta2", 9, 16],
  ["auditregistration.k8s.io/v1alpha1", 19, 19],
  ["authentication.k8s.io/v1alpha1", 29, 32],
  ["authentication.k8s.io/v1beta1", 19, 22, "TokenReview"],
  ["authentication.k8s.io/v1beta1", 30, 33, "SelfSubjectReview"],
  ["authorization.k8s.io/v1beta1", 19, 22],
  ["autoscaling/v2beta1", 22, 25],
  ["autoscaling/v2beta2", 23, 26],
  ["batch/v1beta1", 21, 25],
  ["batch/v2alpha1", 21, 21],
  ["certificates.k8s.io/v1alpha1", 34, 37, "ClusterTrustBundle"],
  ["certificates.k8s.io/v1alpha1", 35, 35, "PodCertificateRequest"],
  ["certificates.k8s.io/v1beta1", 19, 22, "CertificateSigningRequest"],
  ["certificates.k8s.io/v1beta1", 37, 40, "ClusterTrustBundle PodCertificateRequest"],
  ["coordination.k8s.io/v1alpha1", 32, 32],
  ["coordination.k8s.io/v1alpha2", 35, 38],
  ["coordination.k8s.io/v1beta1", 19, 22, "Lease"],
  ["coordination.k8s.io/v1beta1", 36, 39, "LeaseCandidate"],
  ["discovery.k8s.io/v1alpha1", 21, 21],
  ["discovery.k8s.io/v1beta1", 21, 25],
  ["events.k8s.io/v1beta1", 22, 25],
  ["extensions/v1beta1", 14, 22, "Ingress"],
  ["extensions/v1beta1", 9, 16, "NetworkPolicy"],
  ["extensions/v1beta1", 11, 16, "PodSecurityPolicy"],
  ["extensions/v1beta1", 8, 16],
  ["flowcontrol.apiserver.k8s.io/v1alpha1", 20, 21],
  ["flowcontrol.apiserver.k8s.io/v1beta1", 23, 26],
  ["flowcontrol.apiserver.k8s.io/v1beta2", 26, 29],
  ["flowcontrol.apiserver.k8s.io/v1beta3", 29, 32],
  ["networking.k8s.io/v1alpha1", 28, 29, "ClusterCIDR"],
  ["networking.k8s.io/v1alpha1", 30, 31],
  ["networking.k8s.io/v1beta1", 19, 22, "Ingress IngressClass"],
  ["networking.k8s.io/v1beta1", 34, 37, "IPAddress ServiceCIDR"],
  ["node.k8s.io/v1alpha1", 24, 24],
  ["node.k8s.io/v1beta1", 22, 25],
  ["policy/v1beta1", 22, 25, "Eviction"],
  ["policy/v1beta1", 21, 25],
  ["rbac.authorization.k8s.io/v1alpha1", 17, 23],
  ["rbac.authorization.k8s.io/v1beta1", 17, 22],
  ["resource.k8s.io/v1alpha1", 27, 27],
  ["resource.k8s.io/v1alpha2", 31, 31],
  ["resource.k8s.io/v1alpha3", 32, 32, "PodSchedulingContext"],
  ["resource.k8s.io/v1alpha3", 34, 34, "DeviceClass ResourceClaim ResourceClaimTemplate ResourceSlice"],
  ["resource.k8s.io/v1alpha3", 36, 39, "DeviceTaintRule"],
  ["resource.k8s.io/v1beta1", 35, 38],
  ["resource.k8s.io/v1beta2", 36, 39, "DeviceClass ResourceClaim ResourceClaimTemplate ResourceSlice"],
  ["scheduling.k8s.io/v1alpha1", 14, 23, "PriorityClass"],
  ["scheduling.k8s.io/v1alpha1", 36, 36, "Workload"],
  ["scheduling.k8s.io/v1alpha2", 37, 37],
  ["scheduling.k8s.io/v1beta1", 14, 22, "PriorityClass"],
  ["settings.k8s.io/v1alpha1", 20, 20],
  ["storage.k8s.io/v1alpha1", 21, 24, "VolumeAttachment CSIStorageCapacity"],
  ["storage.k8s.io/v1alpha1", 32, 35, "VolumeAttributesClass"],
  ["storage.k8s.io/v1beta1", 17, 22, "CSINode"],
  ["storage.k8s.io/v1beta1", 19, 22, "StorageClass VolumeAttachment CSIDriver"],
  ["storage.k8s.io/v1beta1", 24, 27, "CSIStorageCapacity"],
  ["storage.k8s.io/v1beta1", 34, 37, "VolumeAttributesClass"],
  ["storagemigration.k8s.io/v1alpha1", 33, 35],
  ["storagemigration.k8s.io/v1beta1", 37, 40],
];

/** What replaces a kind that has no later version. */
const SUCCESSORS: Readonly<Record<string, string>> = {
  Endpoints: "discovery.k8s.io/v1 EndpointSlice",
  PodSecurityPolicy: "Pod Security Admission",
};

export interface Lifecycle {
  readonly deprecated: number;
  /** Infinite if no release is planned to remove it. */
  readonly removed: number;
  readonly successor: string | undefined;
}

export function lifecycleOf(apiVersion: string, kind: string): Lifecycle | undefined {
  const row = ROWS.find(([version, , , kinds]) => version === apiVersion && (kinds?.split(" ").includes(kind) ?? true));
  return row && { deprecated: row[1], removed: row[2], successor: SUCCESSORS[kind] };
}

/** The newest release among the documents, whatever their order, or 0 if none has types of the core API. */
export const releaseIn = (openapi: readonly SchemaDocument[]): number =>
  Math.max(0, ...openapi.map((one) => releaseOf(one) ?? 0));

/** Whether a version of a kind is served and not deprecated in a release. */
export const isCurrent = (one: KindSchema, release: number): boolean =>
  one.served && !one.deprecated && release < (lifecycleOf(apiVersionOf(one), one.kind)?.deprecated ?? Infinity);
