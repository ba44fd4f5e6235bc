import { existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { CLI, PACKAGE, scratch } from "./support/paths.ts";
import { run } from "./support/processes.ts";

/** Runs `load-secrets` against a stand-in for Pulumi, and returns the environment that gives the config to mocks. */
export async function loadedSecrets(args: readonly string[], project = scratch("printed")): Promise<NodeJS.ProcessEnv> {
  const file = join(scratch("config"), "config.json");
  const env = { STACK_CONFIG: file, PATH: [join(PACKAGE, "programs/bin"), process.env["PATH"]].join(delimiter) };
  await run(process.execPath, [CLI, "load-secrets", ...args], { cwd: project, env });
  return { PULUMI_CONFIG: existsSync(file) ? readFileSync(file, "utf8") : "{}" };
}
