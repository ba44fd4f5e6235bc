// Turns the phases and waves of Helm and Argo CD into dependencies.
import { compareText, groupBy, lookUp } from "../../common/collections.ts";
import { asObject, valueAt } from "../../common/document.ts";
import { type Dependencies, neededFirst } from "./dependencies.ts";
import { type Turn, turnOf } from "./hooks.ts";
import { CRD, type KubernetesObject, groupKind, metadataText } from "../manifests/objects.ts";

const compareTurns = (a: Turn, b: Turn): number =>
  a.phase - b.phase || a.wave - b.wave || compareText(a.serial, b.serial);

/** The objects of each turn. What an object needs, such as its Namespace, moves up to that object's turn. */
function stagesOf(objects: readonly KubernetesObject[], needs: Dependencies): KubernetesObject[][] {
  const turns = new Map(objects.map((object) => [object, turnOf(object)]));
  // Helm installs a chart's CRDs before its hooks, which may need them.
  const phase = [...turns.values()].reduce((least, turn) => Math.min(least, turn.phase), 0);
  for (const object of phase < 0 ? objects : [])
    if (groupKind(object) === CRD) turns.set(object, { phase: phase - 1, wave: 0, serial: "" });
  for (const object of neededFirst(objects, (one) => lookUp(needs, one)).toReversed()) {
    const own = lookUp(turns, object);
    for (const needed of lookUp(needs, object))
      if (compareTurns(own, lookUp(turns, needed)) < 0) turns.set(needed, own);
  }
  const inTurn = objects.toSorted((a, b) => compareTurns(lookUp(turns, a), lookUp(turns, b)));
  return [...groupBy(inTurn, (object) => JSON.stringify(turns.get(object))).values()];
}

function selects(service: KubernetesObject, workload: KubernetesObject): boolean {
  const pod = workload.kind === "Pod" ? workload.fields : valueAt(workload.fields, "spec", "template");
  return (
    pod !== undefined &&
    Object.entries(asObject(valueAt(service.fields, "spec", "selector"))).every(
      ([label, value]) => valueAt(pod, "metadata", "labels", label) === value,
    )
  );
}

/** Pulumi waits for the pods behind a Service or an Ingress, so a later wave that has those pods must not wait for it. */
function canBeAwaited(object: KubernetesObject, podsSoFar: ReadonlyMap<string, KubernetesObject[]>): boolean {
  if (/^(?:networking\.k8s\.io|extensions)\/Ingress$/.test(groupKind(object))) return false;
  if (groupKind(object) !== "Service") return true;
  return (podsSoFar.get(metadataText(object, "namespace") ?? "") ?? []).some((workload) => selects(object, workload));
}

const isReadyAtOnce = (object: KubernetesObject): boolean =>
  /^(?:Namespace|ConfigMap|ServiceAccount|rbac\.authorization\.k8s\.io\/\w+|networking\.k8s\.io\/NetworkPolicy)$/.test(
    groupKind(object),
  );

/** Past this many pairs, one object of a stage waits for the stage before, and the others wait for it. */
const MAX_PAIRS = 100;

/** Adds to what each object needs, so that it waits for all of the stages before its own. */
export function withOrder(objects: readonly KubernetesObject[], needs: Dependencies): Dependencies {
  const ordered = new Map(needs);
  const podsSoFar = new Map<string, KubernetesObject[]>();
  let awaited: readonly KubernetesObject[] = [];
  for (const stage of stagesOf(objects, needs)) {
    const members = new Set(stage);
    const first = stage.filter((object) => !lookUp(needs, object).some((needed) => members.has(needed)));
    const gate = first.length * awaited.length > MAX_PAIRS ? first.find(isReadyAtOnce) : undefined;
    for (const object of first)
      ordered.set(object, [...new Set([...lookUp(needs, object), ...(gate && gate !== object ? [gate] : awaited)])]);

    const workloads = stage.filter(({ kind, fields }) => kind === "Pod" || valueAt(fields, "spec", "template"));
    for (const [namespace, more] of groupBy(workloads, (object) => metadataText(object, "namespace") ?? ""))
      podsSoFar.set(namespace, [...(podsSoFar.get(namespace) ?? []), ...more]);
    if (members.size === objects.length) break;
    const ready = stage.filter((object) => canBeAwaited(object, podsSoFar));
    const implied = new Set(ready.flatMap((object) => lookUp(ordered, object)));
    if (ready.length > 0) awaited = ready.filter((object) => !implied.has(object));
  }
  return ordered;
}
