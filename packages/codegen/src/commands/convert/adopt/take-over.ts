// Gives Pulumi the fields that the user's earlier tools own in a project's adopted objects.
//
// While Helm or another tool shares a field, the server keeps it when the program drops it. The provider takes over
// the fields of a manager that has its own client-side name, on the next update and without a conflict in the preview.
import { groupBy, memoized } from "../../../common/collections.ts";
import { type JsonObject, asObject, valueAt } from "../../../common/document.ts";
import { failure } from "../../../diagnostics/diagnostic.ts";
import type { Connection } from "../../../sources/cluster/connection.ts";
import { getJson } from "../../../sources/cluster/objects.ts";
import { parseDocuments } from "../../../sources/text/parse.ts";
import { objectsAt } from "../../manifests/objects.ts";
import type { RecordedObject } from "../project/record.ts";
import { unionOf } from "./field-sets.ts";
import { isUsersTool, managerOf } from "./managers.ts";

const PULUMI = "pulumi-kubernetes";
/** A controller may change an object between our reading it and our patch. */
const MAX_TRIES = 5;

/** Unset if nothing is left to pass on. */
export function passedToPulumi(
  entries: readonly JsonObject[],
  adoptedFrom: readonly string[],
): JsonObject[] | undefined {
  const passing = entries.filter((entry) => {
    const { name, isApply, subresource } = managerOf(entry);
    if (subresource || (isApply && name.startsWith(PULUMI))) return false;
    return isUsersTool(name) || adoptedFrom.includes(name);
  });
  if (passing.every(({ manager }) => manager === PULUMI)) return undefined;
  const merged = [...groupBy(passing, ({ apiVersion }) => String(apiVersion)).values()].map((some) => ({
    ...some[0],
    manager: PULUMI,
    operation: "Update",
    fieldsV1: unionOf(some.map((entry) => managerOf(entry).fields)),
  }));
  return [...merged, ...entries.filter((entry) => !passing.includes(entry))];
}

export type TakeOver = "passed" | "already" | "missing";

async function takeOverAt(connection: Connection, path: string, adoptedFrom: readonly string[]): Promise<TakeOver> {
  for (let tries = 1; ; tries++) {
    const live = await connection.get(path);
    if (live.status === 404) return "missing";
    if (live.status !== 200) throw failure("cluster-failed", await connection.explain(path, live));
    const metadata = valueAt((await parseDocuments(live.body))[0]?.value, "metadata");
    const managedFields = passedToPulumi(objectsAt(metadata, "managedFields"), adoptedFrom);
    if (!managedFields) return "already";
    const { resourceVersion } = asObject(metadata);
    const answer = await connection.patch(path, { metadata: { resourceVersion, managedFields } });
    if (answer.status === 200) return "passed";
    if (answer.status !== 409 || tries === MAX_TRIES)
      throw failure("cluster-failed", await connection.explain(path, answer, "change"));
  }
}

/** Returns a function that takes one object over. It changes the object's `managedFields`, and nothing else. */
export function takingOver(
  connection: Connection,
  defaultNamespace: string,
): (object: RecordedObject) => Promise<TakeOver> {
  const kindsAt = memoized(async (root: string) => objectsAt(await getJson(connection, root), "resources"));
  return async ({ apiVersion, kind, namespace = defaultNamespace, name = "", adoptedFrom = [] }) => {
    const root = [apiVersion.includes("/") ? "apis" : "api", ...apiVersion.split("/")]
      .map(encodeURIComponent)
      .join("/");
    const served = (await kindsAt(root)).find((one) => one["kind"] === kind && !String(one["name"]).includes("/"));
    if (!served || name === "") return "missing";
    const below = [...(served["namespaced"] ? ["namespaces", namespace] : []), String(served["name"]), name];
    return takeOverAt(connection, [root, ...below.map(encodeURIComponent)].join("/"), adoptedFrom);
  };
}
