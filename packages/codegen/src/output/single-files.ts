// Files outside the generated folders, such as the lock file, that change together with those or not at all.
import { chmodSync, readFileSync, renameSync, statSync, writeFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { failure } from "../diagnostics/diagnostic.ts";
import { missingFolders, removeIfEmpty } from "./commit.ts";
import { realPath } from "./real-path.ts";
import { guarded } from "./stage.ts";
import { type Workspace, openWorkspace, removeAbandoned } from "./workspace.ts";

export interface Replacement {
  readonly file: string;
  /** What the file held when `text` was worked out. Unset if it did not exist. */
  readonly bytes: Uint8Array | undefined;
  readonly text: string;
}

interface Held {
  /** The file itself, where the given path is a link. */
  readonly target: string;
  readonly workspace: Workspace;
}

export function tidyBeside(file: string): void {
  const target = realPath(file);
  removeAbandoned(dirname(target), basename(target));
}

/** The files that a run has to itself, until `release`. */
export class SingleFiles {
  private readonly held = new Map<string, Held>();
  private readonly created: string[] = [];
  private readonly onProgress: (message: string) => void;

  constructor(onProgress: (message: string) => void) {
    this.onProgress = onProgress;
  }

  /** Waits until no other run holds the file. Returns whether it is still as it was read. */
  async hold({ file, bytes }: Replacement): Promise<boolean> {
    return guarded("write", file, async () => {
      const target = realPath(file);
      if (!this.held.has(file)) {
        this.created.unshift(...missingFolders(dirname(target)));
        const onWait = (): void => this.onProgress(`waiting for another run that writes ${file}`);
        this.held.set(file, { target, workspace: await openWorkspace(dirname(target), onWait, basename(target)) });
      }
      if (!statSync(target, { throwIfNoEntry: false })) return bytes === undefined;
      return bytes !== undefined && readFileSync(target).equals(bytes);
    });
  }

  /** Replaces the files, and then runs `alongside`. If any of that fails, each file is as it was. */
  async replace(replacements: readonly Replacement[], alongside?: () => Promise<void>): Promise<void> {
    for (const replacement of replacements) await this.stage(replacement);
    const undo: (() => void)[] = [];
    try {
      for (const { file, bytes } of replacements) {
        const { target, workspace } = this.held.get(file) as Held;
        const [now, old] = [join(workspace.path, "new"), join(workspace.path, "old")];
        workspace.assertHeld();
        await guarded("write", file, () => renameSync(now, target));
        undo.push(() => (bytes ? renameSync(old, target) : renameSync(target, now)));
      }
      await alongside?.();
    } catch (error) {
      // The first fault is the one to tell, and a file that has gained entries does no harm.
      await Promise.allSettled(undo.map(async (step) => step()));
      throw error;
    }
  }

  release(): void {
    for (const { workspace } of this.held.values()) workspace.release();
    for (const folder of this.created) removeIfEmpty(folder);
  }

  /** The old content is staged too, so that putting it back needs no room on the disk. */
  private async stage(replacement: Replacement): Promise<void> {
    const { file, bytes, text } = replacement;
    if (!(await this.hold(replacement)))
      throw failure("output-locked", "this file was changed during the run, so nothing was written; run it again", {
        file,
      });
    const { target, workspace } = this.held.get(file) as Held;
    await guarded("write", file, () => {
      for (const [name, content] of Object.entries({ new: text, old: bytes })) {
        if (content === undefined) continue;
        writeFileSync(join(workspace.path, name), content);
        if (bytes) chmodSync(join(workspace.path, name), statSync(target).mode);
      }
    });
  }
}
