import { once } from "node:events";
import * as http from "node:http";
import * as https from "node:https";
// Only this class is bundled; the whole client would add 70 MB to an install.
import { KubeConfig } from "@kubernetes/client-node/dist/config.js";
import { CodegenError, causeOf, failure } from "../diagnostics/diagnostic.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { asObject } from "../ir/document.ts";
import { type Network, displayUrl, timedOut } from "./download.ts";
import { readStream } from "./files.ts";
import { parseDocuments } from "./parse.ts";
import { type Source, unpacked } from "./text.ts";

const GROUP_VERSION_PATH = /^(?:api\/v1|apis\/[\w.-]+\/[\w-]+)$/;

/** The OpenAPI documents that a cluster serves, those of its CRDs and extension servers included. Only GET is used. */
export async function readCluster(context: string | undefined, network: Network): Promise<Source[]> {
  const config = loadConfig(context);
  const index = await get(config, "openapi/v3", network);
  // Servers before 1.24 have version 2 alone, which loses part of what a CRD says.
  const paths = index ? (await groupVersionsOf(index)).map((path) => `openapi/v3/${path}`) : ["openapi/v2"];
  const sources: Source[] = [];
  for (const path of paths) {
    const source = await get(config, path, network);
    if (!source) throw failure("cluster-failed", `the server has no /${path}`);
    sources.push(source);
  }
  return sources;
}

/** One CRD as a cluster has it, with the versions in which objects are stored. */
export async function readClusterCrd(name: string, context: string | undefined, network: Network): Promise<Source> {
  const path = `apis/apiextensions.k8s.io/v1/customresourcedefinitions/${encodeURIComponent(name)}`;
  const source = await get(loadConfig(context), path, network);
  if (!source) throw failure("cluster-failed", `the cluster has no CRD "${name}"; a CRD's name is PLURAL.GROUP`);
  return source;
}

async function groupVersionsOf(index: Source): Promise<string[]> {
  const { paths } = asObject((await parseDocuments(await unpacked(index)))[0]?.value);
  return Object.keys(asObject(paths))
    .filter((path) => GROUP_VERSION_PATH.test(path))
    .sort();
}

function loadConfig(context: string | undefined): KubeConfig {
  const config = new KubeConfig();
  try {
    config.loadFromDefault();
  } catch (error) {
    // A YAML error goes on to quote the file, which holds credentials.
    throw failure("cluster-failed", `can't read the kubeconfig: ${causeOf(error).split("\n")[0]}`);
  }
  // The client invents this context, for a local port, when it finds no kubeconfig.
  if (config.getCurrentContext() === "loaded-context") {
    throw failure("cluster-failed", "found no kubeconfig; set KUBECONFIG or create ~/.kube/config");
  }
  const names = config.getContexts().map(({ name }) => name);
  if (context !== undefined && !names.includes(context)) {
    const hint = didYouMean(context, names) || `; it has ${names.join(", ") || "none"}`;
    throw failure("cluster-failed", `the kubeconfig has no context "${context}"${hint}`);
  }
  if (context !== undefined) config.setCurrentContext(context);
  if (!config.getCurrentCluster()) {
    throw failure("cluster-failed", "the kubeconfig has no current cluster; name a context with --cluster CONTEXT");
  }
  return config;
}

/** Returns nothing for a path that the server does not have. */
async function get(config: KubeConfig, path: string, network: Network): Promise<Source | undefined> {
  const url = `${config.getCurrentCluster()?.server.replace(/\/+$/, "")}/${path}`;
  const signal = AbortSignal.timeout(network.timeoutSeconds * 1000);
  network.onProgress(`reading /${path} from the cluster`);
  try {
    const options: https.RequestOptions = { headers: { accept: "application/json" }, signal };
    await config.applyToHTTPSOptions(options);
    const request = (url.startsWith("https:") ? https : http).get(url, options);
    const [response] = (await once(request, "response")) as [http.IncomingMessage];
    const body = await readStream(`cluster:/${path}`, response);
    if (response.statusCode === 404) return undefined;
    if (response.statusCode !== 200)
      throw new Error(`the server answered ${response.statusCode} ${response.statusMessage}`);
    return body;
  } catch (error) {
    if (error instanceof CodegenError) throw error;
    throw failure(
      "cluster-failed",
      `can't read ${displayUrl(url)}: ${signal.aborted ? timedOut(network) : causeOf(error)}`,
    );
  }
}
