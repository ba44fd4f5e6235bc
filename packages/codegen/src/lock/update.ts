import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { causeOf, failure } from "../diagnostics/diagnostic.ts";
import type { Reporter } from "../diagnostics/reporter.ts";
import type { Package } from "../ir/model.ts";
import type { SettingsOptions } from "../targets/index.ts";
import { formatLock, readLock } from "./file.ts";
import { recordNames } from "./record.ts";

export interface LockUpdate {
  readonly file: string;
  readonly state: "missing" | "changed" | "current";
  readonly text: string;
}

/** What the lock file should hold after a run that generates `pkg`. */
export async function planLock(
  file: string,
  pkg: Package,
  options: SettingsOptions,
  reporter: Reporter,
): Promise<LockUpdate> {
  const earlier = await readLock(file, reporter);
  const text = formatLock(await recordNames(pkg, earlier, options));
  // Entries are compared, not bytes, so that a formatter or a checkout's line endings make no difference.
  return { file, text, state: !existsSync(file) ? "missing" : text === formatLock(earlier) ? "current" : "changed" };
}

export function saveLock({ file, text, state }: LockUpdate): void {
  if (state === "current") return;
  try {
    mkdirSync(dirname(file), { recursive: true });
    // A killed run must not leave half a file.
    const staged = `${file}.${process.pid}.tmp`;
    writeFileSync(staged, text);
    renameSync(staged, file);
  } catch (error) {
    throw failure("write-failed", `can't write it: ${causeOf(error)}`, { file });
  }
}
