// Every object of one namespace, as `kubectl get` would list them. Only GET is used.
import { type JsonObject, asObject, asText } from "../../common/document.ts";
import { failure } from "../../diagnostics/diagnostic.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import type { Network } from "../network/network.ts";
import { parseDocuments } from "../text/parse.ts";
import { type Connection, withConnection } from "./connection.ts";

const PAGE_SIZE = 500;

const listIn = (value: unknown): JsonObject[] => (Array.isArray(value) ? value.map(asObject) : []);

/** A kind that the user may not list, or whose server is down, gets a warning if there is a `reporter`. */
export async function getJson(connection: Connection, path: string, reporter?: Reporter): Promise<JsonObject> {
  const answer = await connection.get(path);
  if (answer.status === 200) return asObject((await parseDocuments(answer.body))[0]?.value);
  const message = await connection.explain(path, answer);
  if (!reporter || ![403, 503].includes(answer.status)) throw failure("cluster-failed", message);
  reporter.report("skipped-kind", `its objects are not adopted: ${message}`);
  return {};
}

async function objectsAt(connection: Connection, path: string, reporter: Reporter): Promise<JsonObject[]> {
  const items: JsonObject[] = [];
  for (let token: string | undefined = ""; token !== undefined;) {
    const page = await getJson(
      connection,
      `${path}?limit=${PAGE_SIZE}${token && `&continue=${encodeURIComponent(token)}`}`,
      reporter,
    );
    items.push(...listIn(page["items"]));
    token = asText(asObject(page["metadata"])["continue"]) || undefined;
  }
  return items;
}

export function readNamespace(
  namespace: string,
  context: string | undefined,
  network: Network,
  reporter: Reporter,
): Promise<JsonObject[]> {
  if (!/^[a-z\d](?:[a-z\d-]*[a-z\d])?$/.test(namespace))
    throw failure("usage", `"${namespace}" is no name of a namespace`);
  return withConnection(context, network, async (connection) => {
    const own = await getJson(connection, `api/v1/namespaces/${namespace}`, reporter);
    const objects = own["kind"] ? [own] : [];
    // A group lists its preferred version first, and some of its kinds are only in another.
    const versions = listIn((await getJson(connection, "apis"))["groups"]).flatMap((group) =>
      listIn(group["versions"]),
    );
    const seen = new Set<string>();
    for (const apiVersion of ["v1", ...versions.map(({ groupVersion }) => String(groupVersion))]) {
      const root = apiVersion === "v1" ? "api/v1" : `apis/${apiVersion}`;
      for (const { name, kind, namespaced, verbs } of listIn(
        (await getJson(connection, root, reporter))["resources"],
      )) {
        const key = `${apiVersion.split("/")[0]} ${String(name)}`;
        const isStored = Array.isArray(verbs) && verbs.includes("list") && verbs.includes("create");
        if (!namespaced || !isStored || kind === "Event" || seen.has(key)) continue;
        seen.add(key);
        for (const item of await objectsAt(connection, `${root}/namespaces/${namespace}/${String(name)}`, reporter))
          objects.push({ apiVersion, kind, ...item });
      }
    }
    return objects;
  });
}
