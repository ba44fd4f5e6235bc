// `npm run compare -- COMMIT` checks that this tree writes and prints the same bytes as that commit.
import { hash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, readdirSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { useHelm } from "../conda.ts";
import { buildCommit } from "../release.ts";
import { CLI, write } from "../support/paths.ts";
import { attempt } from "../support/processes.ts";
import { type Case, allCases } from "./cases.ts";

/** By the path of each file, and by the number of each command for what it printed. */
type Digests = Record<string, string>;

/** Both sides run in the same place, because a config holds the way from there to its inputs. */
const FOLDER = join(tmpdir(), "codegen-compare");

async function digestsOf({ name, commands }: Case, cli: string): Promise<Digests> {
  const digests: Digests = {};
  rmSync(FOLDER, { recursive: true, force: true });
  mkdirSync(FOLDER);
  for (const [index, command] of commands.entries()) {
    const finished = await attempt(process.execPath, [cli, ...command], { cwd: FOLDER });
    // Two equal refusals would compare no SDK.
    if (finished.code > 1) throw new Error(`${name}: command ${index + 1} fails: ${finished.stderr.split("\n")[0]}`);
    digests[`command ${index + 1}`] = hash("sha1", JSON.stringify(finished));
  }
  for (const entry of readdirSync(FOLDER, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) digests[relative(FOLDER, path)] = hash("sha1", readFileSync(path));
  }
  return digests;
}

async function compareWith(commit: string, filters: readonly string[]): Promise<boolean> {
  await useHelm();
  const dist = await buildCommit(commit);
  let [compared, differing] = [0, 0];
  for (const one of allCases()) {
    if (filters.length > 0 && !filters.some((filter) => one.name.includes(filter))) continue;
    const cache = join(dist, "../digests", `${hash("sha1", JSON.stringify(one))}.json`);
    if (!existsSync(cache)) write(cache, JSON.stringify(await digestsOf(one, join(dist, "codegen.js"))));
    const [expected, actual] = [JSON.parse(readFileSync(cache, "utf8")) as Digests, await digestsOf(one, CLI)];
    const keys = Object.keys({ ...expected, ...actual });
    const changed = keys.filter((key) => expected[key] !== actual[key]);
    if (changed.length > 0) console.log(`${one.name}: ${changed.length} differ: ${changed.slice(0, 3).join(", ")}`);
    compared += keys.length;
    differing += changed.length;
  }
  rmSync(FOLDER, { recursive: true, force: true });
  console.log(`${differing} of ${compared} files and messages differ from ${commit}.`);
  return differing === 0 && compared > 0;
}

const [commit, ...filters] = process.argv.slice(2);
if (commit === undefined) console.error("Name a commit, as in: npm run compare -- HEAD [PART OF A CASE'S NAME...]");
process.exitCode = commit === undefined ? 2 : (await compareWith(commit, filters)) ? 0 : 1;
