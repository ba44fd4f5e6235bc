// Builds an earlier commit of this repository, so that its output and its speed can be compared with this tree's.
import { existsSync, mkdirSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ROOT } from "./support/paths.ts";
import { run } from "./support/processes.ts";

/** What the benchmark is set beside: the latest release, unless `CODEGEN_COMMIT` names another commit. */
export const PEER_COMMIT: string = process.env["CODEGEN_COMMIT"] ?? "532ce23";

/** Returns the `dist` folder of a commit. It is built once, in the system's temporary folder. */
export async function buildCommit(commit: string): Promise<string> {
  const hash = (await run("git", ["rev-parse", "--verify", `${commit}^{commit}`], { cwd: ROOT })).trim();
  const folder = join(tmpdir(), `codegen-${hash}`);
  const dist = join(folder, "packages/codegen/dist");
  if (existsSync(join(dist, "codegen.js"))) return dist;
  mkdirSync(folder, { recursive: true });
  await run("git", ["archive", "--output", join(folder, "source.tar"), hash], { cwd: ROOT });
  await run("tar", ["xf", "source.tar"], { cwd: folder });
  await run("npm", ["run", "prepare"], { cwd: folder });
  return dist;
}
