// What an upgrade of the schemas does to the user's own objects.
import type { Run } from "../../driver/run/run.ts";
import type { Schemas } from "../../schema/ir/schema.ts";
import { type Fault, spellPath } from "../../validation/fault.ts";
import { valueAtPath } from "../../validation/walk.ts";
import { type KubernetesObject } from "../manifests/objects.ts";
import { readManifests } from "../manifests/read.ts";
import { describePreviewed, objectsAmong } from "../manifests/preview.ts";
import { Server } from "../manifests/server.ts";
import { spell } from "./change.ts";
import { type Difference, contrasted, differences, shortened } from "./differences.ts";
import { type Impact, type ImpactReport, placed } from "./impact.ts";

/** A limit or a message may be reworded, and what was refused is still no news. */
const keyOf = ({ code, path, rule }: Fault): string => JSON.stringify([code, path, rule?.rule.replace(/\s/g, "")]);

/** A rule's `messageExpression` may quote a value, and this report is meant for a pull request. */
const messageOf = ({ code, message, rule }: Fault): string =>
  code === "broken-rule" && rule?.messageExpression ? `breaks a rule: ${rule.message ?? rule.rule}` : message;

/** A value of the user's may be a credential, so only defaults are shown. */
function describeAlteration({ path, old, now }: Difference, object: KubernetesObject): string {
  if ((valueAtPath(object.fields, path) ?? null) !== null)
    return now === undefined ? "is now dropped" : "is no longer dropped";
  if (old === undefined) return now === null ? "now keeps its null" : `now defaults to ${shortened(spell(now))}`;
  if (now === undefined) return old === null ? "now loses its null" : `no longer defaults to ${shortened(spell(old))}`;
  const [was, is] = contrasted(spell(old), spell(now));
  return `now defaults to ${is}, not ${was}`;
}

/** Nothing for an object whose kind neither side has. */
export function impactsOn(object: KubernetesObject, before: Server, after: Server): Impact[] | undefined {
  const [oldKind, newKind] = [before.kinds.find(object), after.kinds.find(object)];
  if (!oldKind && !newKind) return undefined;
  const impact = (outcome: Impact["outcome"], path: Fault["path"], message: string): Impact => ({
    subject: describePreviewed(object),
    outcome,
    path,
    detail: `${path[0] === "apiVersion" ? object.apiVersion : spellPath(path) || "it"} ${message}`,
    origin: object.origin,
  });
  const [was, is] = [before.verdict(object), after.verdict(object)];
  const stored = oldKind && { ...object, fields: was.stored };
  const [updateBefore = [], update = []] = [before, after].map((server) =>
    stored ? server.verdict(object, stored).faults : [],
  );
  const known = new Set([...was.faults, ...updateBefore].map(keyOf));
  const isFresh = (fault: Fault): boolean => fault.code !== "deprecated-api" && !known.has(keyOf(fault));
  const [ofCreation, ofUpdate] = [is.faults, update].map((faults) => new Set(faults.filter(isFresh).map(keyOf))) as [
    Set<string>,
    Set<string>,
  ];
  const fresh = [...new Map([...is.faults, ...update].filter(isFresh).map((fault) => [keyOf(fault), fault])).values()];
  const refusals = fresh.map((fault) => {
    const [{ code, path }, message, key] = [fault, messageOf(fault), keyOf(fault)];
    if (code === "unchecked-rule") return impact("unjudged", path, message);
    if (code === "unknown-field") return impact("rejected", path, `${message}; a stored object loses it`);
    if (!ofCreation.has(key)) return impact("rejected", path, `${message} (at each update of a stored object)`);
    const isForgiven = stored && !ofUpdate.has(key);
    return impact(
      "rejected",
      path,
      message + (isForgiven ? " (a stored object may keep this while it is unchanged)" : ""),
    );
  });
  if (!oldKind || !newKind?.schema.served) return refusals;

  const [oldScope, newScope] = [oldKind.schema.scope, newKind.schema.scope];
  const isMoved = oldScope !== newScope && ![oldScope, newScope].includes("unknown");
  const told = new Set(fresh.map(({ path }) => spellPath(path)));
  // Kubernetes strips the defaults from a Swagger 2 document.
  const knowsDefaults = Boolean(oldKind.document?.isSwagger) === Boolean(newKind.document?.isSwagger);
  const altered = differences(before.readBack(object, was), after.readBack(object, is))
    .filter(({ path }) => !told.has(spellPath(path)) && !(isMoved && path[0] === "metadata"))
    .filter(({ path }) => knowsDefaults || (valueAtPath(object.fields, path) ?? null) !== null)
    .map((one) => impact("altered", one.path, describeAlteration(one, object)));
  return [...refusals, ...(isMoved ? [impact("altered", [], `now has the scope ${newScope}`)] : []), ...altered];
}

export async function diffObjects(
  manifests: readonly string[],
  [old, now]: readonly [Schemas, Schemas],
  timeout: number | undefined,
  run: Run,
): Promise<ImpactReport> {
  const { reporter } = run;
  const objects = objectsAmong((await readManifests(manifests, { timeout }, run)).documents, reporter);
  await reporter.throwIfErrors();
  const [before, after] = [new Server(old, reporter), new Server(now, reporter)];
  // A patch holds only a part of its object.
  const found = objects
    .filter(({ isPatch }) => !isPatch)
    .map((object) => impactsOn(object, before, after))
    .filter((one) => one !== undefined);
  const impacts = await placed(found.flat(), reporter);
  return { compared: found.length, unrelated: objects.length - found.length, impacts };
}
