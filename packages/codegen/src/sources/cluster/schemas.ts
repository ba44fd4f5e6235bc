import picomatch from "picomatch/posix";
import { asObject } from "../../common/document.ts";
import { failure } from "../../diagnostics/diagnostic.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import type { Answer } from "../network/http.ts";
import type { Network } from "../network/network.ts";
import { parseDocuments } from "../text/parse.ts";
import type { Source } from "../text/text.ts";
import { type Connection, withConnection } from "./connection.ts";

const GROUP_VERSION_PATH = /^(?:api\/v1|apis\/[\w.-]+\/[\w-]+)$/;

async function bodyOf(connection: Connection, path: string, answer: Answer): Promise<Source> {
  if (answer.status !== 200) throw failure("cluster-failed", await connection.explain(path, answer));
  return answer.body;
}

/** Whether a pattern names the group, in full or by its first word. One that fits every group names none. */
function isAskedFor(group: string, version: string, include: readonly string[]): boolean {
  return include.some((pattern) => {
    const [groups = "", versions = "*"] = pattern.split("/");
    if (/^\**$/.test(groups) || !picomatch(versions || "*")(version)) return false;
    return [group, group.split(".")[0] ?? ""].some((name) => picomatch(groups)(name));
  });
}

/** The OpenAPI documents that a cluster serves, those of its CRDs and extension servers included. Only GET is used. */
export function readCluster(
  context: string | undefined,
  include: readonly string[],
  network: Network,
  reporter: Reporter,
): Promise<Source[]> {
  return withConnection(context, network, async (connection) => {
    const index = await connection.get("openapi/v3");
    // Servers before 1.24 have version 2 alone, which loses part of what a CRD says.
    if (index.status === 404) return [await bodyOf(connection, "openapi/v2", await connection.get("openapi/v2"))];
    const { paths } = asObject((await parseDocuments(await bodyOf(connection, "openapi/v3", index)))[0]?.value);
    const sources: Source[] = [];
    for (const served of Object.keys(asObject(paths))
      .filter((path) => GROUP_VERSION_PATH.test(path))
      .sort()) {
      const path = `openapi/v3/${served}`;
      const answer = await connection.get(path);
      const [, group = "", version = ""] = served.split("/");
      // The API server answers 503 for an extension server that it can't reach. If it is down itself, so is its index.
      const isDeadExtension =
        answer.status === 503 && group.includes(".") && (await connection.get("openapi/v3")).status === 200;
      if (isDeadExtension && !isAskedFor(group, version, include))
        reporter.report("skipped-schema", `passed over ${group}/${version}: ${await connection.explain(path, answer)}`);
      else sources.push(await bodyOf(connection, path, answer));
    }
    return sources;
  });
}

/** One CRD as a cluster has it, with the versions in which objects are stored. */
export function readClusterCrd(name: string, context: string | undefined, network: Network): Promise<Source> {
  const path = `apis/apiextensions.k8s.io/v1/customresourcedefinitions/${encodeURIComponent(name)}`;
  return withConnection(context, network, async (connection) => {
    const answer = await connection.get(path);
    if (answer.status === 404)
      throw failure("cluster-failed", `the cluster has no CRD "${name}"; a CRD's name is PLURAL.GROUP`);
    return bodyOf(connection, path, answer);
  });
}
