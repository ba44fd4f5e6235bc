// When Helm or Argo CD would apply an object.
import { within } from "../../common/origin.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import { type KubernetesObject, describeObject, groupKind, metadataText } from "../manifests/objects.ts";

const HELM_HOOK = "helm.sh/hook";
const ARGO_HOOK = "argocd.argoproj.io/hook";

const [BEFORE, MAIN, AFTER] = [-1, 0, 1];

/** Each event, with its phase if it is part of a first deployment. */
type Events = ReadonlyMap<string, number | undefined>;

const never = (events: string): [string, undefined][] => events.split(" ").map((event) => [event, undefined]);

const HELM_EVENTS: Events = new Map<string, number | undefined>([
  // Helm 2 installed CRDs by this hook, and Argo CD still applies them.
  ["crd-install", BEFORE],
  ["pre-install", BEFORE],
  ["post-install", AFTER],
  ...never("pre-upgrade post-upgrade pre-delete post-delete pre-rollback post-rollback test test-success"),
]);
const ARGO_EVENTS: Events = new Map<string, number | undefined>([
  ["PreSync", BEFORE],
  ["Sync", MAIN],
  ["PostSync", AFTER],
  ...never("SyncFail PreDelete PostDelete Skip"),
]);

interface Hook {
  readonly annotation: string;
  readonly events: readonly string[];
  /** Unset if a first deployment does not apply it. */
  readonly phase: number | undefined;
}

export const listedIn = (object: KubernetesObject, annotation: string): string[] | undefined =>
  metadataText(object, "annotations", annotation)
    ?.split(",")
    .map((item) => item.trim());

function hookOf(object: KubernetesObject): Hook | undefined {
  const argo = listedIn(object, ARGO_HOOK);
  const helm = listedIn(object, HELM_HOOK)?.map((event) => event.toLowerCase());
  const earliest = (events: readonly string[], known: Events): number | undefined =>
    [BEFORE, MAIN, AFTER].find((phase) => events.some((event) => known.get(event) === phase));
  // Argo CD's own annotation goes first, if it names an event that Argo CD knows.
  if (argo && (!helm || argo.some((event) => ARGO_EVENTS.has(event))))
    return { annotation: ARGO_HOOK, events: argo, phase: earliest(argo, ARGO_EVENTS) };
  if (!helm) return undefined;
  // Helm skips a hook that has any event which it does not know.
  const phase = helm.every((event) => HELM_EVENTS.has(event)) ? earliest(helm, HELM_EVENTS) : undefined;
  return { annotation: HELM_HOOK, events: helm, phase };
}

const runsOnce = (object: KubernetesObject): boolean =>
  ["Pod", "batch/Job", "argoproj.io/Workflow"].includes(groupKind(object));

/** Leaves out the hooks that a first deployment does not apply. An application that is adopted has had its first one. */
export function withoutOtherHooks(
  objects: readonly KubernetesObject[],
  isAdopted: boolean,
  reporter: Reporter,
): KubernetesObject[] {
  return objects.filter((object) => {
    const hook = hookOf(object);
    if (!hook || (hook.phase !== undefined && !(isAdopted && runsOnce(object)))) return true;
    const reason =
      hook.phase === undefined
        ? "as a resource it would run on the first update; apply it yourself when its time comes"
        : "it ran when the application was installed, and as a resource it could run again";
    reporter.report(
      "helm-hook",
      `left out ${describeObject(object)}, a hook for ${hook.events.join(", ")}: ${reason}`,
      within(object.origin, "metadata", "annotations", hook.annotation),
    );
    return false;
  });
}

export interface Turn {
  readonly phase: number;
  readonly wave: number;
  /** Helm runs the hooks of one weight one after the other, by name. Empty for what may go side by side. */
  readonly serial: string;
}

export function turnOf(object: KubernetesObject): Turn {
  const hook = hookOf(object);
  const integer = (annotation: string): number | undefined => {
    const text = metadataText(object, "annotations", annotation) ?? "";
    return /^[-+]?\d+$/.test(text) ? Number(text) : undefined;
  };
  const wave = integer("argocd.argoproj.io/sync-wave") ?? (hook && integer("helm.sh/hook-weight")) ?? 0;
  const isSerial = hook?.annotation === HELM_HOOK && runsOnce(object);
  return { phase: hook?.phase ?? MAIN, wave, serial: (isSerial && metadataText(object, "name")) || "" };
}
