import { type ChildProcess, type SpawnOptions, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { delimiter, join } from "node:path";

export interface Finished {
  readonly code: number;
  readonly stdout: string;
  readonly stderr: string;
}

/** Runs a command to its end, whatever its exit code. `env` adds to this process's environment. */
export async function attempt(
  command: string,
  args: readonly string[],
  options: SpawnOptions & { input?: string | Uint8Array } = {},
): Promise<Finished> {
  const child = spawn(command, args, { ...options, env: { ...process.env, ...options.env }, stdio: "pipe" });
  const [stdout, stderr] = [child.stdout, child.stderr].map(async (stream) =>
    Buffer.concat(await stream.toArray()).toString(),
  );
  child.stdin.on("error", () => undefined).end(options.input);
  const [code] = (await once(child, "close")) as [number | null];
  return { code: code ?? -1, stdout: (await stdout) ?? "", stderr: (await stderr) ?? "" };
}

/** Runs a command that must succeed, and returns its standard output. */
export async function run(
  command: string,
  args: readonly string[],
  options: Parameters<typeof attempt>[2] = {},
): Promise<string> {
  const { code, stdout, stderr } = await attempt(command, args, options);
  if (code !== 0)
    throw new Error(
      `${command} ${args.join(" ").slice(0, 300)} exited with ${code}\n${stdout.replaceAll(/^(.{400}).*/gm, "$1").slice(-20_000)}\n${stderr.slice(-6000)}`,
    );
  return stdout;
}

const HOW_TO_INSTALL: Readonly<Record<string, string>> = {
  go: "Go 1.26",
  mvn: "Maven and a JDK 17",
  java: "a JDK 17",
  python3: "Python 3.10 or later, with venv",
  time: "GNU time",
  chromium: "Chromium, such as Debian's package chromium",
  etcd: "the conda-forge package etcd",
  "kube-apiserver": "the conda-forge package kubernetes-server",
  kubectl: "the conda-forge package kubernetes-client",
  micromamba: "micromamba, which installs kubectl, OpenTofu and its providers from conda-forge",
  openssl: "OpenSSL",
  pulumi: "the Pulumi CLI, 3.277 or later",
  "pulumi-resource-kubernetes": "the Pulumi Kubernetes provider plugin, 4.30 or later",
};

export function findOnPath(tool: string): string | undefined {
  return (process.env["PATH"] ?? "")
    .split(delimiter)
    .map((folder) => join(folder, tool))
    .find((path) => existsSync(path));
}

export function requireTools(...tools: readonly string[]): void {
  const missing = tools
    .filter((tool) => !findOnPath(tool))
    .map((tool) => `  ${tool}: install ${HOW_TO_INSTALL[tool] ?? "it"}`);
  if (missing.length > 0) throw new Error(`These tools are not on PATH:\n${missing.join("\n")}`);
}

export async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

export async function stop(child: ChildProcess): Promise<void> {
  if (child.exitCode !== null || child.signalCode !== null) return;
  child.kill("SIGKILL");
  await once(child, "exit");
}
