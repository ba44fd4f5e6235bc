// Compares a run's objects with those that its project has.
import { groupBy } from "../../../common/collections.ts";
import type { Reporter } from "../../../diagnostics/reporter.ts";
import { Scope } from "../../../languages/shared/scope.ts";
import { type Identity, describeIdentity, identityOf, kindAndName, resourceName } from "../../manifests/identity.ts";
import { type KubernetesObject, groupKind, metadataText } from "../../manifests/objects.ts";
import type { RecordedObject } from "./record.ts";

export interface Membership {
  /** The run's objects, without those that another part has, each with its Pulumi name. */
  readonly names: ReadonlyMap<KubernetesObject, string>;
  /** What the record had for each. */
  readonly earlier: ReadonlyMap<KubernetesObject, RecordedObject>;
  /** The objects that this part had, and that the run lacks. */
  readonly dropped: readonly RecordedObject[];
}

export interface Comparison {
  readonly recorded: readonly RecordedObject[];
  readonly part: string | undefined;
  readonly isClusterWide: (object: KubernetesObject) => boolean;
  readonly force: boolean;
  readonly reporter: Reporter;
}

/** Pairs objects with the record's: those of one namespace first, and then those that may be the same live object. */
function matched(
  objects: readonly KubernetesObject[],
  { recorded, part, isClusterWide, force }: Comparison,
): Map<KubernetesObject, RecordedObject> {
  const placeOf = (identity: Identity): string => kindAndName(identity) + (identity.namespace ?? "");
  const byPlace = new Map(recorded.map((one) => [placeOf(one), one]));
  const earlier = new Map<KubernetesObject, RecordedObject>();
  for (const object of objects) {
    const known = byPlace.get(placeOf(identityOf(object)));
    if (known) earlier.set(object, known);
  }
  const claimed = new Set(earlier.values());
  const unclaimed = groupBy(
    recorded.filter((one) => !claimed.has(one)),
    kindAndName,
  );
  const isSame = ({ namespace = "default" }: RecordedObject, object: KubernetesObject): boolean =>
    isClusterWide(object) || namespace === (metadataText(object, "namespace") ?? "default");
  // Dropped under one name and added under another, the live object would be applied and then deleted.
  const mayBeSame = (one: RecordedObject, object: KubernetesObject): boolean =>
    force && one.part === part && !(one.namespace && metadataText(object, "namespace"));
  for (const isMatch of [isSame, mayBeSame]) {
    for (const object of objects.filter((one) => !earlier.has(one))) {
      const candidates = unclaimed.get(kindAndName(identityOf(object))) ?? [];
      const index = candidates.findIndex((one) => isMatch(one, object));
      if (index >= 0) earlier.set(object, candidates.splice(index, 1)[0] as RecordedObject);
    }
  }
  return earlier;
}

export function membershipOf(objects: readonly KubernetesObject[], comparison: Comparison): Membership {
  const { recorded, part, reporter } = comparison;
  const earlier = matched(objects, comparison);
  const taken = new Scope(recorded.map((one) => `${groupKind(one)} ${one.resource}`));
  const names = new Map<KubernetesObject, string>();
  for (const object of objects) {
    const [known, identity] = [earlier.get(object), identityOf(object)];
    if (known && known.part !== part) {
      const holder = known.part ? `the part "${known.part}"` : "the main program";
      const message = `left out ${describeIdentity(identity)}, since ${holder} has it already; change it there`;
      reporter.report("live-object", message, object.origin);
    } else if (known) names.set(object, known.resource);
    else {
      // A project that had no record may have given this name to another object.
      const name = resourceName(identity);
      names.set(object, name + taken.claimFamily("-other", (suffix) => [`${groupKind(object)} ${name}${suffix}`]));
    }
  }
  const kept = new Set(earlier.values());
  return { names, earlier, dropped: recorded.filter((one) => one.part === part && !kept.has(one)) };
}

const MAX_LISTED = 50;

export function refuseDropped(
  dropped: readonly RecordedObject[],
  consequence: string,
  folder: string,
  reporter: Reporter,
): void {
  if (dropped.length === 0) return;
  const listed = dropped.slice(0, MAX_LISTED).map((one) => `\n  ${describeIdentity(one)}`);
  const more = dropped.length > MAX_LISTED ? `\n  and ${dropped.length - MAX_LISTED} more` : "";
  reporter.report(
    "dropped-object",
    `this run lacks objects that the project has, ${consequence}:${listed.join("")}${more}`,
    { file: folder, document: 0, pointer: "" },
  );
}
