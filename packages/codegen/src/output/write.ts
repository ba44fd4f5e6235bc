import { accessSync, constants, existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { causeOf, failure } from "../diagnostics/diagnostic.ts";
import type { Reporter } from "../diagnostics/reporter.ts";
import type { Origin } from "../ir/model.ts";
import { wholeFile } from "../ir/types.ts";
import { commit, removeIfEmpty } from "./commit.ts";
import { FileWriter } from "./file-writer.ts";
import { type Drift, FolderPlan } from "./plan.ts";
import { type Workspace, openWorkspace } from "./workspace.ts";

/** The files that belong in one folder. */
export interface OutputTree {
  readonly folder: string;
  readonly inputs: readonly string[];
  readonly files: AsyncIterable<{ readonly path: string; readonly text: string; readonly yieldsToUser?: boolean }>;
}

export interface TreeResult extends Drift {
  readonly folder: string;
  readonly files: number;
}

const resultOf = ({ folder, digests, drift }: FolderPlan): TreeResult => ({ folder, files: digests.size, ...drift });

/** `Buffer.from` would read the text twice, first for its size. The room that is not needed is never touched. */
function encode(text: string): Buffer {
  const room = Buffer.allocUnsafe(3 * text.length);
  return room.subarray(0, room.write(text));
}

/** Turns a failed system call into a diagnostic. */
async function guarded<T>(verb: "read" | "write", folder: string, step: () => T | Promise<T>): Promise<T> {
  try {
    return await step();
  } catch (error) {
    if (!(error instanceof Error && "syscall" in error)) throw error;
    throw failure(`${verb}-failed`, `can't ${verb} the output here: ${causeOf(error)}`, { file: folder });
  }
}

/** Says how each folder differs from its files, and writes nothing. */
export async function checkTrees(trees: readonly OutputTree[]): Promise<TreeResult[]> {
  const results: TreeResult[] = [];
  for (const { folder, files } of trees) {
    await guarded("read", folder, async () => {
      const plan = new FolderPlan(folder);
      for await (const { path, text, yieldsToUser } of files) plan.add(path, encode(text), yieldsToUser);
      plan.finish();
      results.push(resultOf(plan));
    });
  }
  return results;
}

interface Staged {
  readonly tree: OutputTree;
  readonly plan: FolderPlan;
  readonly workspace: Workspace;
}

/** Stages every tree beside its destination, and changes the folders only once all of them are complete. */
export async function writeTrees(
  trees: readonly OutputTree[],
  reporter: Reporter,
  onProgress: (message: string) => void,
): Promise<TreeResult[]> {
  const workspaces = new Map<OutputTree, Workspace>();
  const created = trees.flatMap(({ folder }) => missingFolders(folder));
  try {
    // Every run locks in the same order, so two can't wait for each other.
    for (const tree of trees.toSorted((a, b) => (a.folder < b.folder ? -1 : 1))) {
      const onWait = (): void => onProgress(`waiting for another run in ${tree.folder}`);
      workspaces.set(tree, await guarded("write", tree.folder, () => openWorkspace(tree.folder, onWait)));
    }
    const staged: Staged[] = [];
    for (const tree of trees) {
      onProgress(`writing ${tree.folder}`);
      staged.push(await guarded("write", tree.folder, () => stage(tree, workspaces.get(tree) as Workspace, reporter)));
    }
    await reporter.throwIfErrors();
    for (const { tree, plan, workspace } of staged)
      await guarded("write", tree.folder, () => commit(plan, tree.inputs, workspace));
    for (const workspace of workspaces.values()) workspace.assertHeld();
    return staged.map(({ plan }) => resultOf(plan));
  } catch (error) {
    // A lost lock shows first as some file that is gone.
    for (const workspace of workspaces.values()) workspace.assertHeld();
    throw error;
  } finally {
    for (const workspace of workspaces.values()) workspace.release();
    for (const folder of created) removeIfEmpty(folder);
  }
}

/** The folder and its ancestors that do not exist yet, innermost first. */
function missingFolders(folder: string): string[] {
  const path = resolve(folder);
  return existsSync(path) ? [] : [path, ...missingFolders(dirname(path))];
}

async function stage(tree: OutputTree, workspace: Workspace, reporter: Reporter): Promise<Staged> {
  const plan = new FolderPlan(tree.folder);
  const writer = new FileWriter();
  try {
    for await (const { path, text, yieldsToUser } of tree.files) {
      const content = encode(text);
      if (plan.add(path, content, yieldsToUser)) writer.add(`${workspace.path}/files/${path}`, content);
    }
    await writer.finish();
  } finally {
    await writer.stop();
  }
  plan.finish();

  const { added, changed, removed, blocked } = plan.drift;
  // A read-only folder is found now, while nothing has changed yet.
  for (const touched of new Set([...added, ...changed, ...removed].map((path) => dirname(path)))) {
    const folder = join(tree.folder, touched);
    if (existsSync(folder)) accessSync(folder, constants.W_OK);
  }
  const at = (path: string): Origin => wholeFile(join(tree.folder, path));
  for (const path of blocked)
    reporter.report(
      "not-ours",
      "this path, or a folder on the way to it, is a link or holds a file that codegen did not write; move it away",
      at(path),
    );
  for (const path of plan.kept)
    reporter.report("kept-file", "this file is no longer generated, but it was edited, so it stays", at(path));
  return { tree, plan, workspace };
}
