import { createHash, randomBytes, randomInt } from "node:crypto";
import { existsSync, lstatSync, mkdirSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { hostname } from "node:os";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { failure } from "../diagnostics/diagnostic.ts";

const NAME = /\.codegen-run-(\w+)-(\d+)-\w+$/;
const WAIT_LIMIT_MS = 120_000;
/** We can't ask whether another machine's run is alive, and process ids are reused. No run lasts this long. */
const ABANDONED_AFTER_MS = 600_000;

const HOST = createHash("sha256").update(hostname()).digest("hex").slice(0, 8);
const ownWorkspaces = new Set<string>();

function isAlive(folder: string, name: string): boolean {
  const [, host, pid] = NAME.exec(name) ?? [];
  const modified = lstatSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? 0;
  if (Date.now() - modified > ABANDONED_AFTER_MS) return false;
  if (host !== HOST) return true;
  if (Number(pid) === process.pid) return ownWorkspaces.has(name);
  try {
    return process.kill(Number(pid), 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === "EPERM";
  }
}

const prefixOf = (file: string | undefined): string => `${file === undefined ? "" : `.${file}`}.codegen-run-`;

const workspacesIn = (folder: string, file: string | undefined): string[] =>
  readdirSync(folder).filter((name) => name.startsWith(prefixOf(file)) && NAME.test(name));

/** Removes what killed runs have left beside a file, for a run that has no need to lock it. */
export function removeAbandoned(folder: string, file: string): void {
  try {
    for (const name of workspacesIn(folder, file))
      if (!isAlive(folder, name)) rmSync(join(folder, name), { recursive: true, force: true });
  } catch {
    // The folder may be read-only, and the run does not depend on it.
  }
}

/** Takes a folder away in one step, since its run may wake up at any moment. */
function takeOver(theirs: string, ours: string): void {
  try {
    renameSync(theirs, ours);
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code !== "ENOENT") throw error;
  }
}

export interface Workspace {
  readonly path: string;
  /** Throws if another run has taken the lock, as it does after this one was suspended for long. */
  readonly assertHeld: () => void;
  readonly release: () => void;
}

/**
 * Makes a folder for this run's unfinished files, which is also its lock. A run creates its folder first and
 * then looks for others, so of two runs at least one sees the other. A killed run's folder is removed.
 * Every change to the output is a rename into or out of this folder, so none succeeds once it is gone. A lock library
 * would need a timer to keep its lock fresh, which can't fire while we render, and would not stop a run that lost it.
 * With `file`, the lock is on that one file of the folder.
 */
export async function openWorkspace(folder: string, onWait: () => void, file?: string): Promise<Workspace> {
  const name = `${prefixOf(file)}${HOST}-${process.pid}-${randomBytes(4).toString("hex")}`;
  const path = join(folder, name);
  // Staging would make the folder again, but not this file.
  const marker = join(path, "held");
  const assertHeld = (): void => {
    if (!existsSync(marker))
      throw failure("output-locked", "another run took this folder while this one was suspended; run it again", {
        file: folder,
      });
  };
  const release = (): void => {
    ownWorkspaces.delete(name);
    rmSync(path, { recursive: true, force: true });
  };
  for (const deadline = Date.now() + WAIT_LIMIT_MS; ;) {
    mkdirSync(path, { recursive: true });
    try {
      writeFileSync(marker, "");
    } catch (error) {
      release();
      throw error;
    }
    ownWorkspaces.add(name);
    const others = workspacesIn(folder, file).filter((other) => other !== name);
    const activeRun = others.find((other) => isAlive(folder, other));
    if (activeRun === undefined) {
      for (const other of others) takeOver(join(folder, other), join(path, other));
      return { path, assertHeld, release };
    }
    release();
    if (Date.now() > deadline)
      throw failure("output-locked", "another run is writing here; if none is, delete this folder", {
        file: join(folder, activeRun),
      });
    onWait();
    await setTimeout(randomInt(20, 200));
  }
}
