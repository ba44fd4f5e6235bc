// Compares a tree's files with its folder, and writes those that differ beside it.
import { causeOf, failure } from "../diagnostics/diagnostic.ts";
import { FileWriter } from "./file-writer.ts";
import type { OutputManifest } from "./manifest.ts";
import { FolderPlan, type ModuleDigests, type PlannedFile } from "./plan.ts";

/** The files that belong in one folder. */
export interface Tree {
  readonly folder: string;
  readonly files: AsyncIterable<PlannedFile & { readonly text: string }>;
  /** Those that `files` leaves out, because the folder has them already. */
  readonly unchanged?: ModuleDigests | undefined;
  /** The folder's manifest, if it is known to be as it was last written. Asked for once the folder is locked. */
  readonly knownManifest?: (() => OutputManifest | undefined) | undefined;
}

export type Plan = Pick<FolderPlan, "folder" | "drift" | "kept" | "digests" | "modules" | "previous">;

/** Gives each tree's plan. A tree with no staging folder is only compared. */
export type Planner<T extends Tree> = (
  trees: readonly T[],
  stagingOf: (tree: T) => string | undefined,
) => Promise<Plan[]>;

/** `Buffer.from` would read the text twice, first for its size. The room that is not needed is never touched. */
function encode(text: string): Buffer {
  const room = Buffer.allocUnsafe(3 * text.length);
  return room.subarray(0, room.write(text));
}

/** Turns a failed system call into a diagnostic. */
export async function guarded<T>(verb: "read" | "write", folder: string, step: () => T | Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    throw failure(`${verb}-failed`, `can't ${verb} the output here: ${causeOf(error)}`, { file: folder });
  }
}

/** The plan is not finished, since other threads may have more files of the tree. */
export function stageFiles(
  { folder, files, unchanged, knownManifest }: Tree,
  staging: string | undefined,
  hasSpareCore: boolean,
): Promise<FolderPlan> {
  return guarded(staging === undefined ? "read" : "write", folder, async () => {
    const plan = new FolderPlan(folder, knownManifest?.());
    if (unchanged) plan.addModules(unchanged);
    const writer = new FileWriter(hasSpareCore);
    try {
      for await (const file of files) {
        const content = encode(file.text);
        if (plan.add(file, content) && staging !== undefined) writer.add(`${staging}/${file.path}`, content);
      }
      await writer.finish();
    } finally {
      await writer.stop();
    }
    return plan;
  });
}

export async function planTree(tree: Tree, staging: string | undefined, hasSpareCore: boolean): Promise<Plan> {
  const plan = await stageFiles(tree, staging, hasSpareCore);
  return guarded("read", tree.folder, () => plan.finish());
}

export async function planInTurn<T extends Tree>(
  trees: readonly T[],
  stagingOf: (tree: T) => string | undefined,
  hasSpareCore = false,
): Promise<Plan[]> {
  const plans: Plan[] = [];
  for (const tree of trees) plans.push(await planTree(tree, stagingOf(tree), hasSpareCore));
  return plans;
}
