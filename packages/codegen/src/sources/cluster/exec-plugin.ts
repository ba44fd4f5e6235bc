import { spawn } from "node:child_process";
import { once } from "node:events";
import { basename } from "node:path";
import { asObject, asText } from "../../common/document.ts";
import { causeOf } from "../../diagnostics/diagnostic.ts";
import type { Network } from "../network/network.ts";
import { readStream } from "../text/files.ts";
import { parseDocuments } from "../text/parse.ts";
import type { Context, Credential, ExecPlugin } from "./kubeconfig-types.ts";
import { pathIn, refusal } from "./kubeconfig.ts";

const GROUP = "client.authentication.k8s.io";

/** Returns what is wrong with a plugin's settings, if anything is. */
export function faultOfPlugin({ command, apiVersion, interactiveMode, env }: ExecPlugin): string | undefined {
  if (!command) return "exec needs a command";
  if (apiVersion !== `${GROUP}/v1` && apiVersion !== `${GROUP}/v1beta1`)
    return `exec needs the apiVersion ${GROUP}/v1 or ${GROUP}/v1beta1`;
  if (env?.some(({ name }) => !name)) return "each variable of exec needs a name";
  const mode = interactiveMode || (apiVersion.endsWith("beta1") ? "IfAvailable" : "");
  return ["Never", "IfAvailable", "Always"].includes(mode)
    ? undefined
    : "exec needs an interactiveMode: Never, IfAvailable or Always";
}

function describeCluster({ cluster }: Context, authority: string | undefined): object {
  const settings = [
    "server",
    "tls-server-name",
    "insecure-skip-tls-verify",
    "proxy-url",
    "disable-compression",
  ] as const;
  return {
    ...Object.fromEntries(settings.filter((key) => cluster[key]).map((key) => [key, cluster[key]])),
    "certificate-authority-data": authority && Buffer.from(authority).toString("base64"),
    config: cluster.extensions?.find(({ name }) => name === `${GROUP}/exec`)?.extension ?? null,
  };
}

/** Runs a user's credential plugin. Its standard error is the user's to see, and its output never is. */
export async function runPlugin(
  context: Context,
  authority: string | undefined,
  network: Network,
): Promise<Credential> {
  const { user } = context;
  const { apiVersion, args, env, installHint, interactiveMode, provideClusterInfo } = user.exec ?? {};
  const command = user.exec?.command ?? "";
  const fault = (what: string): Error =>
    refusal(user, `the credential plugin ${basename(command).split(" ")[0]} ${what}`);
  const interactive = interactiveMode !== "Never" && process.stdin.isTTY === true;
  if (interactiveMode === "Always" && !interactive) throw fault("needs a terminal, and standard input is not one");

  const spec = { cluster: provideClusterInfo ? describeCluster(context, authority) : undefined, interactive };
  const variables = Object.fromEntries((env ?? []).map(({ name, value }) => [name, value ?? ""]));
  network.onProgress("");
  const child = spawn(/[\\/]/.test(command) ? pathIn(user, command) : command, args ?? [], {
    env: {
      ...process.env,
      ...variables,
      KUBERNETES_EXEC_INFO: JSON.stringify({ kind: "ExecCredential", apiVersion, spec }),
    },
    stdio: [interactive ? "inherit" : "ignore", "pipe", "inherit"],
  });
  // Someone at a terminal may take a while to sign in, and can interrupt.
  const signal = interactive ? undefined : AbortSignal.timeout(network.timeoutSeconds * 1000);
  const [output, [code]] = await Promise.all([readStream("", child.stdout), once(child, "close", { signal })]).catch(
    (error: NodeJS.ErrnoException) => {
      child.kill("SIGKILL");
      child.stdout.destroy();
      if (signal?.aborted) throw fault(`gave no answer within ${network.timeoutSeconds} s (--timeout allows more)`);
      throw fault(
        error.code === "ENOENT"
          ? `is not installed${installHint ? `\n\n${installHint}` : ""}`
          : `can't run: ${error.code ?? causeOf(error)}`,
      );
    },
  );
  if (code !== 0) throw fault(code === null ? "was killed" : `failed with exit code ${code}`);

  const answer = asObject((await parseDocuments(output).catch(() => []))[0]?.value);
  if (answer["kind"] !== "ExecCredential" || answer["apiVersion"] !== apiVersion)
    throw fault(output.bytes.length === 0 ? "printed nothing" : `did not print an ExecCredential of ${apiVersion}`);
  const [token, cert, key] = ["token", "clientCertificateData", "clientKeyData"].map(
    (name) => asText(asObject(answer["status"])[name]) || undefined,
  );
  if (!(token ?? cert) || !cert !== !key) throw fault("gave neither a token nor a certificate with its key");
  return { authorization: token && `Bearer ${token}`, cert, key };
}
