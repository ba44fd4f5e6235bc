import { delimiter, join } from "node:path";
import { cached } from "./support/paths.ts";
import { requireTools, run } from "./support/processes.ts";

/** Installs a package of conda-forge once, and returns its environment's folder. */
export async function condaPackage(name: string, version: string): Promise<string> {
  requireTools("micromamba");
  const flags = ["--yes", "--quiet", "--override-channels", "--channel", "conda-forge"];
  const folder = await cached(`${name}-${version.replace("*", "latest")}`, (draft) =>
    run("micromamba", ["create", ...flags, "--prefix", join(draft, "env"), `${name}=${version}`]),
  );
  return join(folder, "env");
}

export const kubectlPath = async (): Promise<string> =>
  join(await condaPackage("kubernetes-client", "1.34.3"), "bin/kubectl");

async function putOnPath(name: string, version: string): Promise<void> {
  const folder = join(await condaPackage(name, version), "bin");
  process.env["PATH"] = [folder, process.env["PATH"]].join(delimiter);
}

/** Puts Helm on the PATH of this process and its children. */
export const useHelm = (): Promise<void> => putOnPath("kubernetes-helm", "4.2.0");

/** The same for what `startApiServer` needs. */
export async function useApiServer(): Promise<void> {
  await putOnPath("etcd", "3.4.16");
  await putOnPath("kubernetes-server", "1.34.3");
  await putOnPath("kubernetes-client", "1.34.3");
}
