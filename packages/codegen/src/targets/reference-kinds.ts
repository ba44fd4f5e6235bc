// How the reference lists a resource: under which group, by which names, and beside which other versions.
import { groupBy, lookUp } from "../common/collections.ts";
import type { Package, Resource, ResourceRole } from "../model/ir/model.ts";
import { looseSpellings } from "../schema/ir/nodes.ts";
import type { KindSchema, Schemas } from "../schema/ir/schema.ts";
import { type Standing, kindVersions } from "../schema/ir/standing.ts";

export interface Listing {
  readonly owner: Resource;
  /** As `codegen list` prints it. */
  readonly selector: string;
  /** What it is listed under. */
  readonly group: string;
  readonly name: string;
  /** Its name in a heading. Every chart has the same two resources, so their titles name the chart too. */
  readonly title: string;
  /** Set if it is no plain resource, as for `data source`. */
  readonly sort: string | undefined;
  /** All the ways in which a path may start with it. */
  readonly spellings: readonly string[];
  readonly standing: Standing;
  /** The schema's own warning. Unset where the standing says it better, with a release and a successor that is current. */
  readonly deprecated: string | undefined;
  /** The ids of its versions, or else of what else has its name, such as a data source. Its own is among them. */
  readonly relatives: readonly string[];
  readonly successorId: string | undefined;
}

/** A swagger does not have the short names that kubectl takes. */
const SHORT_NAMES: Readonly<Record<string, string>> = {
  CertificateSigningRequest: "csr",
  ComponentStatus: "cs",
  ConfigMap: "cm",
  CronJob: "cj",
  CustomResourceDefinition: "crd crds",
  DaemonSet: "ds",
  Deployment: "deploy",
  Endpoints: "ep",
  Event: "ev",
  HorizontalPodAutoscaler: "hpa",
  IPAddress: "ip",
  Ingress: "ing",
  LimitRange: "limits",
  Namespace: "ns",
  NetworkPolicy: "netpol",
  Node: "no",
  PersistentVolume: "pv",
  PersistentVolumeClaim: "pvc",
  Pod: "po",
  PodDisruptionBudget: "pdb",
  PodSecurityPolicy: "psp",
  PriorityClass: "pc",
  ReplicaSet: "rs",
  ReplicationController: "rc",
  ResourceQuota: "quota",
  Service: "svc",
  ServiceAccount: "sa",
  StatefulSet: "sts",
  StorageClass: "sc",
  VolumeAttributesClass: "vac",
};

const SORTS: Partial<Record<ResourceRole, string>> = {
  "data-source": "data source",
  ephemeral: "ephemeral",
  function: "function",
  provider: "provider",
};

/** With more resources than this, a Terraform provider is listed by service. */
const MAX_IN_ONE_GROUP = 150;

/** For a schema without `paths`, which is where a swagger has the plurals. */
const pluralOf = (kind: string): string =>
  kind
    .toLowerCase()
    .replace(/(?:(?<![aeou])y|[su]s|s)?$/, (end) => (end === "y" ? "ies" : end.length > 1 ? `${end}es` : "s"));

function spellingsOf(pkg: Package, owner: Resource, name: string, schema: KindSchema | undefined): string[] {
  const [{ group, version, label, builtIn }, selector = ""] = [lookUp(pkg.modules, owner.module), owner.selector];
  if (owner.chart) return [selector, ...(["Chart", "Helm"].includes(name) ? [version, owner.module] : [])];
  if (pkg.pulumi) return [selector, owner.token, name, `${group || "index"}/${name}`, selector.replaceAll("/", ".")];
  if (!owner.apiKind) return [selector, owner.role === "module" ? group : name];
  const shortNames = builtIn ? SHORT_NAMES[name]?.split(" ") : schema?.otherSettings?.["shortNames"];
  const others = [schema?.plural ?? pluralOf(name), shortNames].flat().filter((one) => typeof one === "string");
  // kubectl's own form is `certificates.cert-manager.io`.
  return [name, ...others].flatMap((word) => [...looseSpellings(group, label, version, word), `${word}.${group}`]);
}

function placeInList(pkg: Package, owner: Resource, isLarge: boolean): Pick<Listing, "group" | "name"> {
  const { selector = "", module, token, role } = owner;
  if (pkg.pulumi || module === "") return { group: module || pkg.conventions.name, name: owner.path.join("") };
  if (selector.startsWith(`${module}/`)) return { group: module, name: selector.slice(module.length + 1) };
  if (role === "module") return { group: "modules", name: selector };
  // The second word of a Terraform resource's name is mostly its service.
  return {
    group: token
      .split("_")
      .slice(0, isLarge ? 2 : 1)
      .join("_"),
    name: selector,
  };
}

export function listingsOf(pkg: Package, schemas: Schemas): Listing[] {
  const listed = pkg.resources.flatMap((owner) => {
    if (owner.selector !== undefined) return owner;
    // What comes with any selection, such as the provider and Helm's release, has no selector of its own.
    const selector = [owner.module, owner.path.join("")].filter(Boolean).join("/");
    return ["list", "patch", "untyped-patch"].includes(owner.role) ? [] : { ...owner, selector };
  });
  const versions = kindVersions(schemas);
  const byModule = groupBy(listed, ({ module }) => module);
  const familyOf = ({ chart, module, token, id }: Resource): string => (chart ? module : `${module} ${token || id}`);
  const families = groupBy(listed, familyOf);
  return listed.map((owner) => {
    const version = versions.get(owner.id);
    const { group, name } = placeInList(pkg, owner, lookUp(byModule, owner.module).length > MAX_IN_ONE_GROUP);
    return {
      owner,
      selector: owner.selector ?? "",
      group,
      name,
      title: owner.chart ? `${lookUp(pkg.modules, owner.module).version} ${name}` : name,
      sort: SORTS[owner.role],
      spellings: [...new Set(spellingsOf(pkg, owner, name, version?.schema))],
      standing: version?.standing ?? { state: owner.deprecated === undefined ? "current" : "deprecated" },
      deprecated: version?.standing.removedIn ? undefined : owner.deprecated,
      relatives: version?.versions ?? lookUp(families, familyOf(owner)).map(({ id }) => id),
      successorId: version?.successorId,
    };
  });
}
