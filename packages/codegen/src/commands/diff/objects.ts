// What an upgrade of the schemas does to the user's own objects.
import type { Run } from "../../driver/run/run.ts";
import type { Schemas } from "../../schema/ir/schema.ts";
import { type Fault, spellPath } from "../../validation/fault.ts";
import { valueAtPath } from "../../validation/walk.ts";
import { describeIdentity, identityOf } from "../manifests/identity.ts";
import { type KubernetesObject, objectsOf, readManifests } from "../manifests/objects.ts";
import { Server } from "../manifests/server.ts";
import { spell } from "./change.ts";
import { type Difference, contrasted, differences, shortened } from "./differences.ts";
import { type Impact, type PlacedImpact, placed } from "./impact.ts";

const keyOf = ({ code, path, message }: Fault): string =>
  // A limit or a message may be reworded, and what was refused is still no news.
  JSON.stringify([code, path, code === "broken-rule" && message]);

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
    subject: describeIdentity(identityOf(object)),
    outcome,
    path,
    detail: `${path[0] === "apiVersion" ? object.apiVersion : spellPath(path) || "it"} ${message}`,
    origin: object.origin,
  });
  const [was, is] = [before.verdict(object), after.verdict(object)];
  const known = new Set(was.faults.map(keyOf));
  const fresh = is.faults.filter((fault) => fault.code !== "deprecated-api" && !known.has(keyOf(fault)));
  const asUpdate = fresh.length > 0 && after.verdict(object, { ...object, fields: was.stored }).faults;
  const isForgiven = asUpdate && oldKind && asUpdate.every(({ code }) => code === "deprecated-api");
  const refusals = fresh.map(({ code, path, message }) => {
    if (code === "unchecked-rule") return impact("unjudged", path, message);
    if (code === "unknown-field") return impact("rejected", path, `${message}; a stored object loses it`);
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
  const altered = differences(before.readBack(object, was), after.readBack(object, is))
    .filter(({ path }) => !told.has(spellPath(path)) && !(isMoved && path[0] === "metadata"))
    .map((one) => impact("altered", one.path, describeAlteration(one, object)));
  return [...refusals, ...(isMoved ? [impact("altered", [], `now has the scope ${newScope}`)] : []), ...altered];
}

export interface ObjectsReport {
  /** How many objects are of a kind that one of the sides has, and how many are not. */
  readonly compared: number;
  readonly unrelated: number;
  readonly impacts: readonly PlacedImpact[];
}

export async function diffObjects(
  manifests: readonly string[],
  [old, now]: readonly [Schemas, Schemas],
  timeout: number | undefined,
  run: Run,
): Promise<ObjectsReport> {
  const { reporter } = run;
  const objects = objectsOf((await readManifests(manifests, { timeout }, run)).documents, reporter);
  await reporter.throwIfErrors();
  const [before, after] = [new Server(old, reporter), new Server(now, reporter)];
  const found = objects.map((object) => impactsOn(object, before, after)).filter((one) => one !== undefined);
  const impacts = await placed(found.flat(), reporter);
  return { compared: found.length, unrelated: objects.length - found.length, impacts };
}
