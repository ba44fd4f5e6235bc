import { accessSync, constants, existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { type Origin, wholeFile } from "../common/origin.ts";
import type { Reporter } from "../diagnostics/reporter.ts";
import { missingFolders, prepareCommit, removeIfEmpty } from "./commit.ts";
import type { Drift } from "./plan.ts";
import { type Plan, type Planner, type Tree, guarded, planInTurn } from "./stage.ts";
import { type Workspace, openWorkspace } from "./workspace.ts";

export interface OutputTree extends Tree {
  /** The inputs' names, for the manifest. */
  readonly inputs: readonly string[];
  readonly onWritten?: ((plan: Plan) => void) | undefined;
}

export interface TreeResult extends Drift {
  readonly folder: string;
  readonly files: number;
}

const resultOf = ({ folder, digests, drift }: Plan): TreeResult => ({ folder, files: digests.size, ...drift });

/** Says how each folder differs from its files, and writes nothing. */
export async function checkTrees<T extends Tree>(
  trees: readonly T[],
  reporter: Reporter,
  planner: Planner<T>,
): Promise<TreeResult[]> {
  const plans = await planner(trees, () => undefined);
  // A tree that failed to render has no files to compare.
  await reporter.throwIfErrors();
  return plans.map(resultOf);
}

/**
 * Stages every tree beside its destination, and changes the folders only once all of them are complete.
 * `around` is given that last step, so that it can change other files with it.
 */
export async function writeTrees<T extends OutputTree>(
  trees: readonly T[],
  reporter: Reporter,
  onProgress: (message: string) => void,
  planner: Planner<T> = planInTurn,
  around: (commit: () => Promise<void>) => Promise<void> = (commit) => commit(),
): Promise<TreeResult[]> {
  const workspaces = new Map<OutputTree, Workspace>();
  const created = trees.flatMap(({ folder }) => missingFolders(folder));
  try {
    // Every run locks in the same order, so two can't wait for each other.
    for (const tree of trees.toSorted((a, b) => (a.folder < b.folder ? -1 : 1))) {
      const onWait = (): void => onProgress(`waiting for another run in ${tree.folder}`);
      workspaces.set(tree, await guarded("write", tree.folder, () => openWorkspace(tree.folder, onWait)));
    }
    onProgress(`writing ${trees.map(({ folder }) => folder).join(", ")}`);
    const workspaceOf = (tree: T): Workspace => workspaces.get(tree) as Workspace;
    const plans = await planner(trees, (tree) => `${workspaceOf(tree).path}/files`);
    for (const plan of plans) await guarded("write", plan.folder, () => reportObstacles(plan, reporter));
    await reporter.throwIfErrors();
    const commits = new Map<string, () => void>();
    for (const [index, tree] of trees.entries()) {
      const prepare = (): (() => void) => prepareCommit(plans[index] as Plan, tree.inputs, workspaceOf(tree));
      commits.set(tree.folder, await guarded("write", tree.folder, prepare));
    }
    await around(async () => {
      for (const [folder, commit] of commits) await guarded("write", folder, commit);
    });
    for (const workspace of workspaces.values()) workspace.assertHeld();
    for (const [index, tree] of trees.entries()) tree.onWritten?.(plans[index] as Plan);
    return plans.map(resultOf);
  } catch (error) {
    // A lost lock shows first as some file that is gone.
    for (const workspace of workspaces.values()) workspace.assertHeld();
    throw error;
  } finally {
    for (const workspace of workspaces.values()) workspace.release();
    for (const folder of created) removeIfEmpty(folder);
  }
}

function reportObstacles(plan: Plan, reporter: Reporter): void {
  const { added, changed, removed, blocked } = plan.drift;
  // A read-only folder is found now, while nothing has changed yet.
  for (const touched of new Set([...added, ...changed, ...removed].map((path) => dirname(path)))) {
    const folder = join(plan.folder, touched);
    if (existsSync(folder)) accessSync(folder, constants.W_OK);
  }
  const at = (path: string): Origin => wholeFile(join(plan.folder, path));
  for (const path of blocked)
    reporter.report(
      "not-ours",
      "this path, or a folder on the way to it, is a link or holds a file that codegen did not write; move it away",
      at(path),
    );
  for (const path of plan.kept)
    reporter.report("kept-file", "this file is no longer generated, but it was edited, so it stays", at(path));
}
