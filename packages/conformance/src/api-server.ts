import { type ChildProcess, spawn } from "node:child_process";
import { generateKeyPairSync, randomUUID } from "node:crypto";
import { mkdtempSync, openSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { once } from "node:events";
import type { IncomingMessage } from "node:http";
import { request } from "node:https";
import { text } from "node:stream/consumers";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { attempt, freePort, requireTools, run, stop } from "./support/processes.ts";

interface Answer {
  readonly status: number;
  readonly body: unknown;
  readonly warning: string | undefined;
}

export interface ApiServer {
  /** The path of a kubeconfig for this server alone. */
  readonly kubeconfig: string;
  readonly kubectl: (...args: string[]) => Promise<string>;
  /** One request, which is much quicker than kubectl. A PATCH is a server-side apply. */
  readonly send: (method: string, path: string, body?: unknown) => Promise<Answer>;
  readonly stop: () => Promise<void>;
}

const EVERY_API = ["--runtime-config=api/all=true", "--feature-gates=AllAlpha=true,AllBeta=true"];

/** Starts etcd and kube-apiserver on loopback, with all their state in a folder of their own. */
export async function startApiServer({ everyApi = false } = {}): Promise<ApiServer> {
  requireTools("etcd", "kube-apiserver", "kubectl");
  const folder = mkdtempSync(join(tmpdir(), "codegen-cluster-"));
  const file = (name: string, text: string | Buffer): string => {
    writeFileSync(join(folder, name), text);
    return join(folder, name);
  };
  const [client, peer, port] = [await freePort(), await freePort(), await freePort()];
  const token = randomUUID();
  const key = file(
    "service-account.key",
    generateKeyPairSync("rsa", { modulusLength: 2048 }).privateKey.export({ type: "pkcs1", format: "pem" }),
  );
  const log = openSync(join(folder, "log"), "a");
  const children: ChildProcess[] = [];
  const start = (command: string, args: string[]): void =>
    void children.unshift(spawn(command, args, { stdio: ["ignore", log, log] }));
  const killAll = (): void => children.forEach((child) => child.kill("SIGKILL"));
  process.once("exit", killAll);

  const [clientUrl, peerUrl] = [client, peer].map((number) => `http://127.0.0.1:${number}`);
  start("etcd", [
    `--data-dir=${folder}/etcd`,
    "--unsafe-no-fsync",
    `--listen-client-urls=${clientUrl}`,
    `--advertise-client-urls=${clientUrl}`,
    `--listen-peer-urls=${peerUrl}`,
    `--initial-advertise-peer-urls=${peerUrl}`,
    `--initial-cluster=default=${peerUrl}`,
  ]);
  start("kube-apiserver", [
    `--etcd-servers=${clientUrl}`,
    "--bind-address=127.0.0.1",
    "--advertise-address=127.0.0.1",
    // The default reconciler refuses a loopback address.
    "--endpoint-reconciler-type=none",
    `--secure-port=${port}`,
    `--cert-dir=${folder}`,
    `--token-auth-file=${file("tokens.csv", `${token},admin,admin,system:masters\n`)}`,
    `--service-account-key-file=${key}`,
    `--service-account-signing-key-file=${key}`,
    "--service-account-issuer=https://127.0.0.1",
    "--service-cluster-ip-range=10.0.0.0/24",
    ...(everyApi ? EVERY_API : []),
  ]);
  const kubeconfig = file(
    "kubeconfig",
    JSON.stringify({
      apiVersion: "v1",
      kind: "Config",
      clusters: [
        {
          name: "local",
          cluster: { server: `https://127.0.0.1:${port}`, "certificate-authority": join(folder, "apiserver.crt") },
        },
      ],
      users: [{ name: "admin", user: { token } }],
      contexts: [{ name: "local", context: { cluster: "local", user: "admin" } }],
      "current-context": "local",
    }),
  );
  const flags = [`--kubeconfig=${kubeconfig}`, `--cache-dir=${folder}/cache`];
  const server: ApiServer = {
    kubeconfig,
    kubectl: (...args) => run("kubectl", [...flags, ...args]),
    async send(method, path, body) {
      const type = method === "PATCH" ? "application/apply-patch+yaml" : "application/json";
      const headers = { authorization: `Bearer ${token}`, "content-type": type };
      const ca = readFileSync(join(folder, "apiserver.crt"));
      const sent = request({ host: "127.0.0.1", port, method, path, headers, ca }).end(JSON.stringify(body));
      const [response] = (await once(sent, "response")) as [IncomingMessage];
      const [answer, isJson] = [await text(response), response.headers["content-type"] === "application/json"];
      return {
        status: response.statusCode ?? 0,
        body: isJson ? JSON.parse(answer) : answer,
        warning: response.headers.warning,
      };
    },
    async stop() {
      process.off("exit", killAll);
      for (const child of children) await stop(child);
      rmSync(folder, { recursive: true, force: true });
    },
  };

  for (let tries = 0; tries < 120 && children.every(({ exitCode }) => exitCode === null); tries++) {
    if ((await attempt("kubectl", [...flags, "get", "namespace", "default"])).code === 0) return server;
    await setTimeout(500);
  }
  const output = readFileSync(join(folder, "log"), "utf8").slice(-3000);
  await server.stop();
  throw new Error(`the API server did not start:\n${output}`);
}
