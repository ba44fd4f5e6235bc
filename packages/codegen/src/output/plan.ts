import { type Stats, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type OutputManifest, digestOf, isContained, readManifest, withLf } from "./manifest.ts";

/** How a folder differs from what a run generates. Paths are relative to the folder. */
export interface Drift {
  readonly added: string[];
  readonly changed: string[];
  /** Files of ours that are no longer generated. */
  readonly removed: string[];
  /** Paths that we would write, but that hold something of the user's. */
  readonly blocked: string[];
}

/** Compares generated files with a folder, one at a time. It only reads, and never through a symbolic link. */
export class FolderPlan {
  readonly drift: Drift = { added: [], changed: [], removed: [], blocked: [] };
  /** Stale files that someone has edited since, which are theirs now. */
  readonly kept: string[] = [];
  readonly digests: Map<string, string[]> = new Map();
  readonly previous: OutputManifest;
  readonly folder: string;
  private readonly folderStates = new Map<string, "folder" | "absent" | "blocked">([["", "folder"]]);

  constructor(folder: string) {
    this.folder = folder;
    this.previous = readManifest(folder);
  }

  /** Records a generated file, and returns whether it has to be written. */
  add(path: string, content: Buffer): boolean {
    if (!isContained(path) || this.digests.has(path))
      throw new Error(`a target produced the path ${path} twice, or outside its folder`);
    this.digests.set(path, [digestOf(content)]);
    const stats = this.inspect(path);
    let list = this.drift.added;
    if (stats === "blocked" || (stats && !stats.isFile())) list = this.drift.blocked;
    else if (stats) {
      if (withLf(readFileSync(join(this.folder, path))).equals(withLf(content))) return false;
      list = this.previous.files.has(path) ? this.drift.changed : this.drift.blocked;
    }
    list.push(path);
    return list !== this.drift.blocked;
  }

  /** Finds the stale files, once every generated one is known. */
  finish(): void {
    for (const [path, digests] of this.previous.files) {
      const stats = this.digests.has(path) ? undefined : this.inspect(path);
      if (stats === undefined || stats === "blocked" || !stats.isFile()) continue;
      const content = readFileSync(join(this.folder, path));
      const isUnedited = [content, withLf(content)].some((form) => digests.includes(digestOf(form)));
      (isUnedited ? this.drift.removed : this.kept).push(path);
    }
  }

  private inspect(path: string): Stats | "blocked" | undefined {
    const state = this.stateOf(path.slice(0, Math.max(0, path.lastIndexOf("/"))));
    if (state === "folder") return lstatSync(join(this.folder, path), { throwIfNoEntry: false });
    return state === "blocked" ? state : undefined;
  }

  private stateOf(folder: string): "folder" | "absent" | "blocked" {
    let state = this.folderStates.get(folder);
    if (!state) {
      const stats = this.inspect(folder);
      state = stats === undefined ? "absent" : stats !== "blocked" && stats.isDirectory() ? "folder" : "blocked";
      this.folderStates.set(folder, state);
    }
    return state;
  }
}
