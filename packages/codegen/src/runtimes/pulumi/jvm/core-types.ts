// The Java base SDK that an extension asks for by default is of Kubernetes 1.27, so it lacks newer types and fields.
// A corpus test holds these lists to it.
import { lookUp } from "../../../common/collections.ts";
import { words } from "../../../languages/shared/identifiers.ts";
import type { ObjectType, Package, TypeId, TypeRef } from "../../../model/ir/model.ts";
import { baseOf, reachable, unwrap } from "../../../model/ir/types.ts";
import { withReachedTypes } from "../shared/base-types.ts";
import type { JvmNaming } from "./naming.ts";
import { type Settings, hasOldestBase } from "./settings.ts";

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

const nameOf = ({ path }: ObjectType): string => path.join(".");

/** A core type that the base has in another form gets a copy, so that every field can be set. */
export function withJvmBaseTypes(pkg: Package, settings: Settings): Package {
  const isSame = (id: TypeId): boolean =>
    [...reachable(pkg, [], [id])].every((inner) => SAME_IN_OLDEST.has(nameOf(lookUp(pkg.types, inner))));
  const isCore = (type: ObjectType): boolean => type.module === "core/v1";
  return withReachedTypes(
    pkg,
    (type) => !pkg.coreTypes || !hasOldestBase(settings) || !isCore(type) || isSame(type.id),
  );
}

/** The base SDK's input type that a field stands for, as one value or as a list of them. */
export function baseInputOf({ pkg, settings }: JvmNaming, fieldType: TypeRef): ObjectType | undefined {
  const { element, layers } = unwrap(fieldType);
  if (!pkg.coreTypes || element.kind !== "object" || !["", "array"].includes(layers.join())) return undefined;
  const type = pkg.types.get(lookUp(pkg.types, element.id).copyOf ?? element.id);
  if (!type || !baseOf(pkg)?.types.get(type.id)?.isInput) return undefined;
  return !hasOldestBase(settings) || SAME_IN_OLDEST.has(nameOf(type)) || OTHER_IN_OLDEST.has(nameOf(type))
    ? type
    : undefined;
}
