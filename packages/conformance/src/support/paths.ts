import { chmodSync, existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, dirname, join, resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { attempt, run } from "./processes.ts";

export const ROOT: string = fileURLToPath(new URL("../../../../", import.meta.url));
export const PACKAGE: string = join(ROOT, "packages/conformance");
export const CLI: string = join(ROOT, "packages/codegen/dist/codegen.js");
export const TSC: string = join(ROOT, "node_modules/typescript/bin/tsc");

export const fixture = (path: string): string => join(ROOT, "fixtures", path);

/** A path in the folder of real inputs. The suites that use it fail without one, rather than skip. */
export function corpus(path: string): string {
  const folder = process.env["CODEGEN_CORPUS"];
  if (!folder) throw new Error("Set CODEGEN_CORPUS to the folder of real inputs; docs/testing.md gives its layout.");
  return resolve(ROOT, folder, path);
}

/** The folders of the CRD corpus that make one SDK together. The others hold older copies of the same kinds. */
export const crdProjects = (): string[] =>
  readdirSync(corpus("crds"))
    .filter((project) => !project.endsWith("-v1beta1"))
    .map((project) => corpus(`crds/${project}`));

/** The swaggers that merge into the API of the published SDK, in their order. */
export function publishedSwaggers(): string[] {
  return ["1.31", "1.30", "1.28", "1.26.definitions", "1.20", "1.19", "1.18", "1.17", "1.36"].map((version) =>
    corpus(`kubernetes/v${version}.json.gz`),
  );
}

const scratchFolders: string[] = [];

/** A new folder inside this package, so that code in it finds the runtimes that are installed here. */
export function scratch(name: string): string {
  mkdirSync(join(PACKAGE, ".scratch"), { recursive: true });
  const folder = mkdtempSync(join(PACKAGE, ".scratch", `${name}-`));
  scratchFolders.push(folder);
  return folder;
}

/** `CODEGEN_KEEP_SCRATCH` keeps the folders, for a look at a failure. */
export function removeScratch(): void {
  if (process.env["CODEGEN_KEEP_SCRATCH"]) return;
  for (const folder of scratchFolders.splice(0)) rmSync(folder, { recursive: true, force: true });
}

/** Fills a folder once for all test files. They run in parallel, so it appears whole or not at all. */
export async function cached(name: string, fill: (folder: string) => Promise<unknown>): Promise<string> {
  const folder = join(PACKAGE, "node_modules/.cache", name);
  if (existsSync(folder)) return folder;
  mkdirSync(dirname(folder), { recursive: true });
  const draft = mkdtempSync(`${folder}-`);
  await fill(draft);
  if (!existsSync(folder)) renameSync(draft, folder);
  return folder;
}

export function write(path: string, text: string): string {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
  return path;
}

/** Runs the built command, and returns its standard output. */
export const codegen = (...args: string[]): Promise<string> => run(process.execPath, [CLI, ...args]);

/** The environment in which a shell finds the built command as `codegen`. */
export function withCodegenOnPath(): NodeJS.ProcessEnv {
  const command = write(join(scratch("bin"), "codegen"), `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"\n`);
  chmodSync(command, 0o755);
  return { PATH: [dirname(command), process.env["PATH"]].join(delimiter) };
}

export const tsc = (...args: string[]): Promise<string> => run(process.execPath, [TSC, ...args]);

/** The flags that check a loose program. */
export const CHECK_FLAGS: readonly string[] =
  "--strict --noEmit --skipLibCheck --target es2020 --module commonjs".split(" ");

export async function typeErrors(...programs: string[]): Promise<string> {
  return (await attempt(process.execPath, [TSC, ...programs, ...CHECK_FLAGS])).stdout;
}
