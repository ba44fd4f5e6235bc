import { type Stats, lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { type OutputManifest, digestOf, hasDigest, isContained, readManifest, withLf } from "./manifest.ts";

/** How a folder differs from what a run generates. Paths are relative to the folder. */
export interface Drift {
  readonly added: string[];
  readonly changed: string[];
  /** Files of ours that are no longer generated. */
  readonly removed: string[];
  /** Paths that we would write, but that hold something of the user's. */
  readonly blocked: string[];
}

/** The digests of each module's files, by path. */
export type ModuleDigests = ReadonlyMap<string, ReadonlyMap<string, string[]>>;

export interface PlannedFile {
  readonly path: string;
  readonly yieldsToUser?: boolean;
  readonly module?: string;
  /** It replaces a file that we did not write. */
  readonly overwrites?: boolean;
  /** It does so if that file holds this text. */
  readonly replaces?: string;
  /** It holds a user's edits, so the manifest must not vouch for its content. */
  readonly isEdited?: boolean;
}

/** What one thread has found of a folder. */
export type PartialPlan = Pick<FolderPlan, "drift" | "digests" | "modules" | "yielded">;

/** Compares generated files with a folder, one at a time. It only reads, and never through a symbolic link. */
export class FolderPlan {
  readonly drift: Drift = { added: [], changed: [], removed: [], blocked: [] };
  /** Stale files that someone has edited since, which are theirs now. */
  readonly kept: string[] = [];
  readonly digests: Map<string, string[]> = new Map();
  readonly modules: Map<string, Map<string, string[]>> = new Map();
  readonly previous: OutputManifest;
  readonly folder: string;
  readonly yielded: Set<string> = new Set();
  private readonly folderStates = new Map<string, "folder" | "absent" | "blocked">([["", "folder"]]);

  /** `previous` spares reading the folder's manifest again. */
  constructor(folder: string, previous: OutputManifest = readManifest(folder)) {
    this.folder = folder;
    this.previous = previous;
  }

  /** Records a generated file, and returns whether it has to be written. */
  add({ path, yieldsToUser, module, overwrites, replaces, isEdited }: PlannedFile, content: Buffer): boolean {
    if (!isContained(path)) throw new Error(`a target produced the path ${path}, which is outside its folder`);
    const stats = this.inspect(path);
    if (yieldsToUser && stats && !(stats !== "blocked" && stats.isFile() && this.isOurs(path, digestOf(content)))) {
      this.yielded.add(path);
      return false;
    }
    this.record(path, [isEdited ? "edited" : digestOf(content)], module);
    let list = this.drift.added;
    if (stats === "blocked" || (stats && !stats.isFile())) list = this.drift.blocked;
    else if (stats) {
      const present = readFileSync(join(this.folder, path));
      if (withLf(present).equals(withLf(content))) return false;
      const isReplaced = overwrites || (replaces !== undefined && present.includes(replaces));
      list = isReplaced || this.previous.files.has(path) ? this.drift.changed : this.drift.blocked;
    }
    list.push(path);
    return list !== this.drift.blocked;
  }

  /** Records files that need no second look. */
  addModules(modules: ModuleDigests): void {
    for (const [module, files] of modules) for (const [path, digests] of files) this.record(path, digests, module);
  }

  addPart({ drift, digests, modules, yielded }: PartialPlan): void {
    this.addModules(modules);
    for (const [path, own] of digests) if (this.digests.get(path) !== own) this.record(path, own, undefined);
    for (const path of yielded) this.yielded.add(path);
    for (const list of ["added", "changed", "blocked"] as const)
      for (const path of drift[list]) this.drift[list].push(path);
  }

  /** Finds the stale files, once every generated one is known. Sorting hides which thread found what. */
  finish(): this {
    for (const list of Object.values(this.drift)) list.sort();
    for (const path of this.previous.files.keys()) {
      const stats = this.digests.has(path) || this.yielded.has(path) ? undefined : this.inspect(path);
      if (stats === undefined || stats === "blocked" || !stats.isFile()) continue;
      (this.isOurs(path) ? this.drift.removed : this.kept).push(path);
    }
    return this;
  }

  private record(path: string, digests: string[], module: string | undefined): void {
    if (this.digests.has(path)) throw new Error(`a target produced the path ${path} twice`);
    this.digests.set(path, digests);
    if (module !== undefined) this.modules.set(module, (this.modules.get(module) ?? new Map()).set(path, digests));
  }

  /** Whether a file is as we last wrote it, or has one of `more` digests. */
  private isOurs(path: string, ...more: readonly string[]): boolean {
    return hasDigest(readFileSync(join(this.folder, path)), [...(this.previous.files.get(path) ?? []), ...more]);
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
