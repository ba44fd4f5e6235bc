import type { GroupVersionKind } from "../schema/ir/schema.ts";
import { type NameCheck, dnsLabel, dnsSubdomain, pathSegment } from "./formats/names.ts";

const SUBDOMAIN_GROUPS = ["", "apps", "batch", "autoscaling", "networking.k8s.io"];
const FREELY_NAMED = ["Binding", "ComponentStatus", "Event", "IPAddress"];

/** The form of a built-in kind's name, where we know it. Nothing for a review, which is never stored and needs no name. */
export function nameCheckOf({ group, kind }: GroupVersionKind): NameCheck | undefined {
  if (/^auth(?:entic|oriz)ation\.k8s\.io$/.test(group)) return undefined;
  if (!SUBDOMAIN_GROUPS.includes(group) || FREELY_NAMED.includes(kind)) return pathSegment;
  return ["Namespace", "Service", "StatefulSet"].includes(kind) ? dnsLabel : dnsSubdomain;
}
