// The Java base SDK that an extension asks for by default is of Kubernetes 1.27, so it lacks newer types and fields.
// A corpus test holds these lists to it.
import { META_MODULE } from "../../model/ir/types.ts";

const words = (list: string): string[] => list.trim().split(/\s+/);

/** The types whose own fields are the same there. */
export const SAME_IN_OLDEST: ReadonlySet<string> = new Set(
  words(`
  AWSElasticBlockStoreVolumeSource Affinity AzureDiskVolumeSource AzureFilePersistentVolumeSource
  AzureFileVolumeSource CSIPersistentVolumeSource CSIVolumeSource Capabilities CephFSPersistentVolumeSource
  CephFSVolumeSource CinderPersistentVolumeSource CinderVolumeSource ClientIPConfig Condition ConfigMapEnvSource
  ConfigMapKeySelector ConfigMapNodeConfigSource ConfigMapProjection ConfigMapVolumeSource ContainerPort
  ContainerResizePolicy DownwardAPIProjection DownwardAPIVolumeFile DownwardAPIVolumeSource EmptyDirVolumeSource
  EndpointAddress EndpointPort EndpointSubset EnvFromSource EnvVar ExecAction FCVolumeSource
  FlexPersistentVolumeSource FlexVolumeSource FlockerVolumeSource GCEPersistentDiskVolumeSource GRPCAction
  GitRepoVolumeSource GlusterfsPersistentVolumeSource GlusterfsVolumeSource HTTPGetAction HTTPHeader
  HostPathVolumeSource ISCSIPersistentVolumeSource ISCSIVolumeSource KeyToPath LabelSelector
  LabelSelectorRequirement LimitRangeItem LimitRangeSpec LocalObjectReference LocalVolumeSource ManagedFieldsEntry
  NFSVolumeSource NamespaceSpec NodeAffinity NodeSelector NodeSelectorRequirement NodeSelectorTerm
  ObjectFieldSelector ObjectMeta ObjectReference OwnerReference PersistentVolumeClaimTemplate
  PersistentVolumeClaimVolumeSource PhotonPersistentDiskVolumeSource PodAffinity PodAntiAffinity PodDNSConfig
  PodDNSConfigOption PodOS PodReadinessGate PodSchedulingGate PodTemplateSpec PortworxVolumeSource
  PreferredSchedulingTerm Probe QuobyteVolumeSource RBDPersistentVolumeSource RBDVolumeSource
  ReplicationControllerSpec ResourceFieldSelector ResourceQuotaSpec ResourceRequirements SELinuxOptions
  ScaleIOPersistentVolumeSource ScaleIOVolumeSource ScopeSelector ScopedResourceSelectorRequirement SeccompProfile
  SecretEnvSource SecretKeySelector SecretProjection SecretReference SecretVolumeSource
  ServiceAccountTokenProjection ServicePort SessionAffinityConfig StorageOSPersistentVolumeSource
  StorageOSVolumeSource Sysctl TCPSocketAction Taint Toleration TopologySpreadConstraint TypedLocalObjectReference
  TypedObjectReference VolumeDevice VolumeNodeAffinity VsphereVirtualDiskVolumeSource WeightedPodAffinityTerm
  WindowsSecurityContextOptions`),
);

/** The types that it has with other fields. */
export const OTHER_IN_OLDEST: ReadonlySet<string> = new Set(
  words(`
  Container EnvVarSource EphemeralContainer EphemeralVolumeSource HostAlias Lifecycle LifecycleHandler
  PersistentVolumeClaimSpec PersistentVolumeSpec PodAffinityTerm PodResourceClaim PodSecurityContext PodSpec
  ProjectedVolumeSource ResourceClaim SecurityContext ServiceSpec Volume VolumeMount VolumeProjection`),
);

/** The fields that the oldest Java base SDK has, for the metadata types that differ between releases of Kubernetes. */
export const FIELDS_IN_OLDEST: ReadonlyMap<string, readonly string[]> = new Map(
  Object.entries({
    ListMeta: "continue remainingItemCount resourceVersion selfLink",
    ManagedFieldsEntry: "apiVersion fieldsType fieldsV1 manager operation subresource time",
    ObjectMeta: `annotations clusterName creationTimestamp deletionGracePeriodSeconds deletionTimestamp finalizers
      generateName generation labels managedFields name namespace ownerReferences resourceVersion selfLink uid`,
  }).map(([name, fields]) => [`${META_MODULE}:${name}`, words(fields)]),
);
