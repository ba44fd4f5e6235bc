import { existsSync, lstatSync, readFileSync, readdirSync, renameSync, rmdirSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { lookUp } from "../ir/collections.ts";
import { MANIFEST_FILE, type OutputManifest, formatManifest, withLf } from "./manifest.ts";
import type { Plan } from "./stage.ts";
import type { Workspace } from "./workspace.ts";

/**
 * Moves the staged files into their folder. The manifest claims a file before it appears and until it is gone,
 * so the next run can finish what a killed one began.
 */
export function commit(plan: Plan, inputs: readonly string[], workspace: Workspace): void {
  workspace.assertHeld();
  const { added, changed, removed } = plan.drift;
  const hasWork = added.length + changed.length > 0;
  const saveManifest = (files: OutputManifest["files"]): void => {
    const text = formatManifest({ inputs, files });
    const path = join(plan.folder, MANIFEST_FILE);
    if (existsSync(path) && withLf(readFileSync(path)).toString() === text) return;
    writeFileSync(join(workspace.path, MANIFEST_FILE), text);
    renameSync(join(workspace.path, MANIFEST_FILE), path);
  };
  if (hasWork) {
    const both = new Map(plan.previous.files);
    for (const path of [...added, ...changed])
      both.set(path, [...new Set([...(both.get(path) ?? []), ...lookUp(plan.digests, path)])]);
    saveManifest(both);
  }
  for (const path of removed) {
    renameSync(join(plan.folder, path), join(workspace.path, "removed"));
    for (let folder = dirname(path); folder !== "." && removeIfEmpty(join(plan.folder, folder));)
      folder = dirname(folder);
  }
  if (hasWork) moveInto(join(workspace.path, "files"), plan.folder);
  saveManifest(plan.digests);
}

/** A folder that is new moves in one step. */
function moveInto(from: string, to: string): void {
  for (const entry of readdirSync(from, { withFileTypes: true })) {
    const [source, destination] = [join(from, entry.name), join(to, entry.name)];
    if (entry.isDirectory() && lstatSync(destination, { throwIfNoEntry: false })) moveInto(source, destination);
    else renameSync(source, destination);
  }
}

export function removeIfEmpty(folder: string): boolean {
  try {
    rmdirSync(folder);
    return true;
  } catch {
    return false;
  }
}
