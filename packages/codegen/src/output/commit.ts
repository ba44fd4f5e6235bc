import { existsSync, lstatSync, readFileSync, readdirSync, renameSync, rmdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { lookUp } from "../common/collections.ts";
import { MANIFEST_FILE, type OutputManifest, formatManifest, withLf } from "./manifest.ts";
import type { Plan } from "./stage.ts";
import type { Workspace } from "./workspace.ts";

/**
 * Stages the manifests, and returns the step that moves the staged files into their folder. That step only renames,
 * so a full disk is met before anything changes. The manifest claims a file before it appears and until it is gone,
 * so the next run can finish what a killed one began.
 */
export function prepareCommit(plan: Plan, inputs: readonly string[], workspace: Workspace): () => void {
  const { added, changed, removed } = plan.drift;
  const hasWork = added.length + changed.length > 0;
  const manifest = join(plan.folder, MANIFEST_FILE);
  let current = existsSync(manifest) ? withLf(readFileSync(manifest)).toString() : undefined;
  const stageManifest = (name: string, files: OutputManifest["files"]): string | undefined => {
    const text = formatManifest({ inputs, files });
    if (text === current) return undefined;
    writeFileSync(join(workspace.path, name), (current = text));
    return join(workspace.path, name);
  };
  const both = new Map(hasWork ? plan.previous.files : []);
  for (const path of [...added, ...changed])
    both.set(path, [...new Set([...(both.get(path) ?? []), ...lookUp(plan.digests, path)])]);
  const during = hasWork ? stageManifest("during", both) : undefined;
  const after = stageManifest("after", plan.digests);

  return () => {
    workspace.assertHeld();
    if (during) renameSync(during, manifest);
    for (const path of removed) {
      renameSync(join(plan.folder, path), join(workspace.path, "removed"));
      for (let folder = dirname(path); folder !== "." && removeIfEmpty(join(plan.folder, folder));)
        folder = dirname(folder);
    }
    if (hasWork) moveInto(join(workspace.path, "files"), plan.folder);
    if (after) renameSync(after, manifest);
  };
}

/** A folder that is new moves in one step. */
function moveInto(from: string, to: string): void {
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, destination] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory() && lstatSync(destination, { throwIfNoEntry: false })) moveInto(source, destination);
    else renameSync(source, destination);
  }
}

/** The folder and its ancestors that do not exist yet, innermost first. */
export function missingFolders(folder: string): string[] {
  const path = resolve(folder);
  return existsSync(path) ? [] : [path, ...missingFolders(dirname(path))];
}

export function removeIfEmpty(folder: string): boolean {
  try {
    rmdirSync(folder);
    return true;
  } catch {
    return false;
  }
}
