// How the objects that two versions of a chart render differ.
import { isDeepStrictEqual } from "node:util";
import { asObject, leavesIn } from "../../common/document.ts";
import { spellPath } from "../../validation/fault.ts";
import { describeIdentity, identityOf } from "../manifests/identity.ts";
import { CRD, type KubernetesObject, groupKind, whole } from "../manifests/objects.ts";
import { type Difference, describeDifference, differences } from "./differences.ts";
import type { Impact } from "./impact.ts";

export interface Renderings {
  readonly old: readonly KubernetesObject[];
  /** The old side again. A password or a certificate that the chart makes up differs each time. */
  readonly again: readonly KubernetesObject[];
  readonly now: readonly KubernetesObject[];
  /** What the sides render without the user's texts and numbers. A message may show only what is in these. */
  readonly neutral: readonly KubernetesObject[];
}

/** Every upgrade changes these labels and annotations. */
const ROUTINE_KEY = /^(?:helm\.sh\/chart|chart|app\.kubernetes\.io\/version|checksum\/.*)$/;

/** By its name, an item stays the same one when another is put before it. Init containers run in their order. */
function comparable(value: unknown, name = ""): unknown {
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) {
    const names = new Set(value.map((item) => asObject(item)["name"]).filter((one) => typeof one === "string"));
    if (names.size < value.length || names.size === 0) return value.map((item) => comparable(item));
    const order = name === "initContainers" ? [["(order)", [...names].join(", ")]] : [];
    return Object.fromEntries([...order, ...[...names].map((one, index) => [one, comparable(value[index])])]);
  }
  const isMarks = (key: string): boolean => key === "labels" || key === "annotations";
  const entries = Object.entries(value)
    .filter(([key]) => !(isMarks(name) && ROUTINE_KEY.test(key)))
    .map(([key, item]) => [key, comparable(item, key)] as const);
  return Object.fromEntries(entries.filter(([key, item]) => !isMarks(key) || leavesIn(item ?? {}).length > 0));
}

function describePrivately({ path, old, now }: Difference): string {
  if (old === undefined || now === undefined) return `${spellPath(path)} is ${old === undefined ? "new" : "gone"}`;
  const [before = [], after = []] = [old, now].map((one) => (typeof one === "string" ? one.split("\n") : []));
  const beyond = (lines: string[], others: ReadonlySet<string>): number =>
    lines.filter((line) => !others.has(line)).length;
  const counts = `: ${beyond(after, new Set(before))} lines are new, and ${beyond(before, new Set(after))} gone`;
  return `${spellPath(path)} changes${before.length + after.length > 2 ? counts : ""}`;
}

function describeChanges(
  old: KubernetesObject,
  again: KubernetesObject,
  now: KubernetesObject,
  shown: ReadonlySet<unknown>,
): string[] {
  if (groupKind(now) === CRD)
    return isDeepStrictEqual(old.fields["spec"], now.fields["spec"]) ? [] : ["its spec changes"];
  const changes = (other: KubernetesObject): Difference[] =>
    differences(comparable(whole(old)), comparable(whole(other)));
  const random = new Set(changes(again).map(({ path }) => String(path)));
  const isPublic = (one: Difference): boolean =>
    (now.kind !== "Secret" || one.path[0] === "metadata") &&
    leavesIn([one.old, one.now]).every((leaf) => leaf === undefined || typeof leaf === "boolean" || shown.has(leaf));
  return changes(now)
    .filter(({ path }) => !random.has(String(path)))
    .map((one) => (isPublic(one) ? describeDifference(one) : describePrivately(one)));
}

export function renderingImpacts({ neutral, ...sides }: Renderings): Pick<Impact, "subject" | "outcome" | "detail">[] {
  const subjectOf = (object: KubernetesObject): string => describeIdentity(identityOf(object));
  const byName = (objects: readonly KubernetesObject[]): Map<string, KubernetesObject> =>
    new Map(objects.map((object) => [`${groupKind(object)} ${subjectOf(object)}`, object]));
  const [old, again, now] = [byName(sides.old), byName(sides.again), byName(sides.now)];
  const shown = new Set(neutral.flatMap((object) => leavesIn(comparable(whole(object)))));
  const removed = [...old].filter(([key]) => again.has(key) && !now.has(key));
  return [
    ...removed.map(([, object]) => ({
      subject: subjectOf(object),
      outcome: "removed" as const,
      detail: "it is no longer rendered",
    })),
    ...[...now].flatMap(([key, object]) => {
      const before = old.get(key);
      const details = before
        ? describeChanges(before, again.get(key) ?? before, object, shown)
        : ["it is now rendered"];
      return details.map((detail) => ({
        subject: subjectOf(object),
        outcome: before ? ("changed" as const) : ("added" as const),
        detail,
      }));
    }),
  ];
}
