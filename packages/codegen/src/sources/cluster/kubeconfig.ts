// Finds a context's cluster and user by kubectl's rules. No message quotes a value, since any may be a credential.
import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { delimiter, dirname, join, resolve } from "node:path";
import * as z from "zod/mini";
import { failure } from "../../diagnostics/diagnostic.ts";
import { didYouMean } from "../../diagnostics/suggest.ts";
import { readFile } from "../text/files.ts";
import { parseDocuments } from "../text/parse.ts";
import type { Cluster, Context, Entry, User } from "./kubeconfig-types.ts";

const SERVICE_ACCOUNT = "/var/run/secrets/kubernetes.io/serviceaccount";

const text = z.nullish(z.string());
const flag = z.nullish(z.boolean());
const texts = (...keys: string[]): Record<string, typeof text> => Object.fromEntries(keys.map((key) => [key, text]));
const list = (item: z.ZodMiniType): z.ZodMiniType => z.nullish(z.array(item));
const section = (key: string, shape: z.core.$ZodLooseShape): z.ZodMiniType =>
  list(z.looseObject({ name: text, [key]: z.nullish(z.looseObject(shape)) }));

const KUBECONFIG = z.looseObject({
  apiVersion: z.nullish(z.literal(["v1", ""])),
  kind: z.nullish(z.literal(["Config", ""])),
  "current-context": text,
  contexts: section("context", texts("cluster", "user", "namespace")),
  clusters: section("cluster", {
    ...texts("server", "tls-server-name", "certificate-authority", "certificate-authority-data", "proxy-url"),
    "insecure-skip-tls-verify": flag,
    extensions: list(z.looseObject({ name: text })),
  }),
  users: section("user", {
    ...texts("token", "tokenFile", "username", "password", "as", "as-uid"),
    ...texts("client-certificate", "client-certificate-data", "client-key", "client-key-data"),
    "as-groups": list(z.string()),
    "as-user-extra": z.nullish(z.record(z.string(), z.array(z.string()))),
    "auth-provider": z.nullish(z.looseObject({ name: text, config: z.nullish(z.record(z.string(), text)) })),
    exec: z.nullish(
      z.looseObject({
        ...texts("command", "apiVersion", "installHint", "interactiveMode"),
        args: list(z.string()),
        env: list(z.looseObject(texts("name", "value"))),
        provideClusterInfo: flag,
      }),
    ),
  }),
});

export const pathIn = ({ file }: Entry<unknown>, path: string): string => resolve(dirname(file), path);

export const refusal = ({ file }: Entry<unknown>, message: string): Error =>
  failure("cluster-failed", message, { file });

interface Merged {
  current: string;
  readonly context: Map<
    string,
    Entry<{ readonly cluster?: string; readonly user?: string; readonly namespace?: string }>
  >;
  readonly cluster: Map<string, Entry<Cluster>>;
  readonly user: Map<string, Entry<User>>;
}

/** The first file that sets the current context, or has an entry of some name, wins. */
async function mergeFile(merged: Merged, file: string): Promise<void> {
  const [document] = await parseDocuments(await readFile(file));
  const { data, error } = KUBECONFIG.safeParse(document?.value ?? {});
  if (!data) {
    const where = error.issues[0]?.path.slice(0, 4).join(".");
    throw refusal(
      { file },
      where ? `in this kubeconfig, ${where} has the wrong type or value` : "this is not a kubeconfig",
    );
  }
  merged.current ||= data["current-context"] ?? "";
  for (const key of ["context", "cluster", "user"] as const) {
    const names = new Set<string>();
    for (const { name = "", [key]: entry } of (data[`${key}s`] ?? []) as (Record<typeof key, object> & {
      name?: string;
    })[]) {
      if (names.has(name)) throw refusal({ file }, `this kubeconfig has two ${key}s named "${name}"`);
      names.add(name);
      if (!merged[key].has(name)) merged[key].set(name, { ...entry, file });
    }
  }
}

function inCluster(): Context | undefined {
  const { KUBERNETES_SERVICE_HOST: host, KUBERNETES_SERVICE_PORT: port } = process.env;
  const file = `${SERVICE_ACCOUNT}/token`;
  if (!host || !port || !existsSync(file)) return undefined;
  const server = `https://${host.includes(":") ? `[${host}]` : host}:${port}`;
  return { cluster: { file, server, "certificate-authority": "ca.crt" }, user: { file, tokenFile: file } };
}

/** Only the context in use has to be whole. */
export async function loadContext(wanted: string | undefined): Promise<Context> {
  const listed = process.env["KUBECONFIG"]
    ? process.env["KUBECONFIG"].split(delimiter)
    : [join(homedir(), ".kube", "config")];
  const files = listed.filter((file) => existsSync(file));
  const merged: Merged = { current: "", context: new Map(), cluster: new Map(), user: new Map() };
  for (const file of files) await mergeFile(merged, file);

  const name = wanted || merged.current;
  if (!name) {
    const context = inCluster();
    if (context) return context;
    if (files.length === 0)
      throw failure("cluster-failed", "found no kubeconfig; set KUBECONFIG or create ~/.kube/config");
    throw failure("cluster-failed", "the kubeconfig has no current context; name one with --cluster CONTEXT");
  }
  const context = merged.context.get(name);
  if (!context) {
    const names = [...merged.context.keys()];
    const hint = didYouMean(name, names) || `; it has ${names.join(", ") || "none"}`;
    throw failure("cluster-failed", `the kubeconfig has no context "${name}"${hint}`);
  }
  const cluster = merged.cluster.get(context.cluster ?? "");
  if (!cluster?.server) throw refusal(context, `the context "${name}" has no cluster with a server`);
  return { cluster, user: merged.user.get(context.user ?? "") ?? { file: context.file }, namespace: context.namespace };
}
