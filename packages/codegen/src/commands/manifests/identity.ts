// Which live object a manifest stands for, and what its Pulumi resource is called.
import { hash } from "node:crypto";
import { isDeepStrictEqual } from "node:util";
import type { Reporter } from "../../diagnostics/reporter.ts";
import { noteRoutine } from "./notes.ts";
import { type KubernetesObject, describeObject, groupKind, metadataText } from "./objects.ts";

export interface Identity {
  readonly apiVersion: string;
  readonly kind: string;
  readonly namespace?: string | undefined;
  readonly name?: string | undefined;
  /** Without a name, what the generated one starts with. */
  readonly prefix?: string | undefined;
}

export function identityOf(object: KubernetesObject): Identity {
  const { apiVersion, kind } = object;
  const [namespace, name] = ["namespace", "name"].map((key) => metadataText(object, key) || undefined);
  const prefix = metadataText(object, "generateName")?.replace(/-$/, "") || kind.toLowerCase();
  return { apiVersion, kind, namespace, ...(name ? { name } : { prefix }) };
}

/** The kinds that two API groups serve from one store. */
const FORMER_GROUPS: ReadonlyMap<string, string> = new Map([
  ...["Deployment", "DaemonSet", "ReplicaSet"].map((kind) => [`extensions/${kind}`, `apps/${kind}`] as const),
  ...["Ingress", "NetworkPolicy"].map((kind) => [`extensions/${kind}`, `networking.k8s.io/${kind}`] as const),
  ["extensions/PodSecurityPolicy", "policy/PodSecurityPolicy"],
  ["events.k8s.io/Event", "Event"],
]);

/** Equal for the objects of one kind and name, in any version and any namespace. */
export const kindAndName = (identity: Identity): string =>
  JSON.stringify([FORMER_GROUPS.get(groupKind(identity)) ?? groupKind(identity), identity.name, identity.prefix]);

export const describeIdentity = ({ kind, namespace, name, prefix }: Identity): string =>
  `${kind} ${namespace ? `${namespace}/` : ""}${name ?? `${prefix}-…`}`;

/** With the digest and Pulumi's suffix, a generated name stays within the 63 characters that a Job's may have. */
const MAX_PREFIX = 47;

/**
 * No two objects of a kind get one name, and none depends on another object. Pulumi knows a resource by its name, so a
 * name that passed to another object would make it delete the first.
 */
export function resourceName({ namespace, name, prefix = "" }: Identity): string {
  // A URN has "::" between its parts. No object's name holds a "%" or a "/".
  if (name !== undefined) return (namespace ? `${namespace}/` : "") + name.replace(/(?<=:):/g, "%3A");
  // Pulumi makes the object's name from this one, so it can hold no slash.
  const digest = hash("sha256", `${namespace ?? ""}/${prefix}`).slice(0, 6);
  return `${prefix
    .replace(/:+/g, ":")
    .slice(0, MAX_PREFIX)
    .replace(/[.-]+$/, "")}-${digest}`;
}

/** Two resources for one object would overwrite each other, and removing either would delete it. */
export function withoutRepeats(
  objects: readonly KubernetesObject[],
  isClusterWide: (object: KubernetesObject) => boolean,
  reporter: Reporter,
): KubernetesObject[] {
  const seen = new Map<string, KubernetesObject>();
  for (const object of objects) {
    const identity = identityOf(object);
    const key = kindAndName(identity) + (isClusterWide(object) ? "" : (identity.namespace ?? ""));
    const first = seen.get(key);
    if (!first) seen.set(key, object);
    else if (identity.name !== undefined && isDeepStrictEqual(first.fields, object.fields))
      noteRoutine(reporter, "repeat", `left out a second copy of ${describeObject(object)}`, object.origin);
    else {
      const remedy = identity.name === undefined ? "give each its own generateName" : "remove one, or rename it";
      const message = `${describeIdentity(identity)} is given twice, the first time in ${first.origin.file}; ${remedy}`;
      reporter.report("invalid-object", message, object.origin);
    }
  }
  return [...seen.values()];
}
