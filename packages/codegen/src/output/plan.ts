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
  private readonly yielded = new Set<string>();
  private readonly folderStates = new Map<string, "folder" | "absent" | "blocked">([["", "folder"]]);

  constructor(folder: string) {
    this.folder = folder;
    this.previous = readManifest(folder);
  }

  /** Records a generated file, and returns whether it has to be written. */
  add(path: string, content: Buffer, yieldsToUser = false): boolean {
    if (!isContained(path) || this.digests.has(path))
      throw new Error(`a target produced the path ${path} twice, or outside its folder`);
    const stats = this.inspect(path);
    if (yieldsToUser && stats && !(stats !== "blocked" && stats.isFile() && this.isOurs(path, digestOf(content)))) {
      this.yielded.add(path);
      return false;
    }
    this.digests.set(path, [digestOf(content)]);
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
    for (const path of this.previous.files.keys()) {
      const stats = this.digests.has(path) || this.yielded.has(path) ? undefined : this.inspect(path);
      if (stats === undefined || stats === "blocked" || !stats.isFile()) continue;
      (this.isOurs(path) ? this.drift.removed : this.kept).push(path);
    }
  }

  /** Whether a file is as we last wrote it, or has one of `more` digests. */
  private isOurs(path: string, ...more: readonly string[]): boolean {
    const [content, digests] = [
      readFileSync(join(this.folder, path)),
      [...(this.previous.files.get(path) ?? []), ...more],
    ];
    return [content, withLf(content)].some((form) => digests.includes(digestOf(form)));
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
