import { BlockList, isIP } from "node:net";
import { Agent, type Dispatcher, ProxyAgent, type buildConnector } from "undici";
import { asObject, asText } from "../../common/document.ts";
import { displayUrl } from "../../diagnostics/credentials.ts";
import { CodegenError, causeOf, failure } from "../../diagnostics/diagnostic.ts";
import { type Access, type Answer, describeStatus, get, requestOnce } from "../network/http.ts";
import type { Network } from "../network/network.ts";
import { parseDocuments } from "../text/parse.ts";
import { loadContext, refusal } from "./kubeconfig.ts";
import { checkUser, credentialOf, impersonation, pemOf } from "./user.ts";

export interface Connection {
  readonly get: (path: string) => Promise<Answer>;
  readonly patch: (path: string, mergePatch: object) => Promise<Answer>;
  /** The context's own namespace. */
  readonly namespace: string;
  /** What an answer other than 200 says, with the message of its Status. */
  readonly explain: (path: string, answer: Answer, verb?: "read" | "change") => Promise<string>;
}

/** The proxy that the environment chooses, by Go's rules: never for loopback, and `NO_PROXY` may hold address ranges. */
export function proxyFor(url: URL, env: NodeJS.ProcessEnv): string | undefined {
  const variable = (name: string): string => env[name.toUpperCase()] || env[name] || "";
  const host = url.hostname.replace(/^\[|\]$/g, "");
  const family = (address: string): "ipv4" | "ipv6" => (isIP(address) === 6 ? "ipv6" : "ipv4");
  const port = url.port || (url.protocol === "https:" ? "443" : "80");
  const isExempt = (entry: string): boolean => {
    const [address = "", bits] = entry.split("/");
    if (isIP(address) && isIP(host)) {
      const [range, width] = [new BlockList(), isIP(address) === 6 ? 128 : 32];
      range.addSubnet(address, Number(bits) <= width ? Number(bits) : width, family(address));
      return range.check(host, family(host));
    }
    const domain = entry.replace(new RegExp(`:${port}$`), "").replace(/^\*(?=\.)/, "");
    return entry === "*" || domain === url.hostname || (domain !== "" && host.endsWith(domain.replace(/^\.?/, ".")));
  };
  const exempt = ["127.0.0.0/8", "::1", ...variable("no_proxy").toLowerCase().split(",")];
  const proxy = variable(`${url.protocol.slice(0, -1)}_proxy`);
  if (!proxy || host === "localhost" || exempt.some((entry) => isExempt(entry.trim()))) return undefined;
  return proxy.includes("://") ? proxy : `http://${proxy}`;
}

/** Opens a context's server for one piece of work. The credentials are fetched once. */
export async function withConnection<T>(
  name: string | undefined,
  network: Network,
  work: (connection: Connection) => Promise<T>,
): Promise<T> {
  const context = await loadContext(name);
  const { cluster, user } = context;
  const address = cluster.server?.includes("://") ? cluster.server : `http://${cluster.server}`;
  if (!/^https?:/i.test(address) || !URL.canParse(address))
    throw refusal(cluster, "the server must be a URL, or a host and a port");
  const proxy = cluster["proxy-url"];
  if (proxy && !(/^(?:https?|socks5):\/\//.test(proxy) && URL.canParse(proxy)))
    throw refusal(cluster, "proxy-url must be an http, https or socks5 URL");
  const server = new URL(address);
  checkUser(user);

  // Without TLS, kubectl sends no credential of the user's.
  const isSecure = server.protocol === "https:";
  const ca = pemOf(cluster, "certificate-authority");
  const isUnverified = Boolean(cluster["insecure-skip-tls-verify"]);
  if (isSecure && ca && isUnverified)
    throw refusal(cluster, "a certificate authority and insecure-skip-tls-verify are both set");
  const { authorization, cert, key } = isSecure ? await credentialOf(context, ca, network) : {};
  const trust = { ca, rejectUnauthorized: !isUnverified };

  const dispatchers = new Map<string, Dispatcher>();
  function accessTo(url: URL): Access {
    if (isSecure && url.protocol !== "https:") throw new Error("the server redirects to an address without TLS");
    // A redirect to another origin gets nothing that says who we are.
    const isOwn = url.origin === server.origin;
    const tls = {
      ...trust,
      ...(isOwn && { cert, key, servername: cluster["tls-server-name"] || undefined }),
    } as buildConnector.BuildOptions;
    const uri = proxy || proxyFor(url, process.env);
    const dispatcher =
      dispatchers.get(url.origin) ??
      (uri ? new ProxyAgent({ uri, requestTls: tls, proxyTunnel: false }) : new Agent({ connect: tls }));
    dispatchers.set(url.origin, dispatcher);
    const identity = isOwn && { ...impersonation(user), ...(authorization && { authorization }) };
    return { dispatcher, headers: { accept: "application/json", ...identity } };
  }

  const cannot = (verb: "read" | "change", path: string, cause: string): string =>
    `can't ${verb} /${path} ${verb === "read" ? "from" : "on"} ${displayUrl(address)}: ${cause}`;
  function send(path: string, mergePatch?: object): Promise<Answer> {
    const [url, name] = [new URL(`${server.pathname.replace(/\/+$/, "")}/${path}`, server), `cluster:/${path}`];
    const answer = mergePatch
      ? requestOnce(url, name, accessTo(url), network, mergePatch)
      : get(url, name, accessTo, network);
    return answer.catch((error: unknown) => {
      if (error instanceof CodegenError) throw error;
      throw failure("cluster-failed", cannot(mergePatch ? "change" : "read", path, causeOf(error)));
    });
  }
  const secrets = [authorization?.split(" ")[1], user.password, server.password].filter(
    (secret) => typeof secret === "string" && secret !== "",
  ) as string[];
  try {
    return await work({
      namespace: context.namespace || "default",
      get(path) {
        network.onProgress(`reading /${path} from the cluster`);
        return send(path);
      },
      patch: send,
      async explain(path, { status, body }, verb = "read") {
        const [document] = await parseDocuments(body).catch(() => []);
        const said = secrets.reduce(
          (text, secret) => text.replaceAll(secret, "…"),
          asText(asObject(document?.value)["message"]) ?? "",
        );
        const hint = status === 401 && !isSecure ? "; credentials are sent only to an https:// server" : "";
        return cannot(verb, path, `${describeStatus(status)}${said && `: ${said.slice(0, 1000)}`}${hint}`);
      },
    });
  } finally {
    await Promise.all([...dispatchers.values()].map((dispatcher) => dispatcher.destroy()));
  }
}
