import type { Reporter } from "../diagnostics/reporter.ts";
import type { Package } from "../ir/model.ts";
import type { PassOptions } from "../passes/index.ts";
import type { SettingsOptions } from "../targets/index.ts";
import { formatLock } from "./format.ts";
import type { LockFile } from "./read.ts";
import { recordNames } from "./record.ts";
import { reportChanges } from "./report.ts";

export interface LockUpdate {
  readonly file: string;
  readonly state: "missing" | "changed" | "current";
  /** What the file held when it was read. */
  readonly bytes: Uint8Array | undefined;
  readonly text: string;
}

/** What the lock file should hold after a run that generates `pkg`. Reports each name that the run can't keep. */
export async function planLock(
  earlier: LockFile,
  pkg: Package,
  options: SettingsOptions & PassOptions,
  reporter: Reporter,
): Promise<LockUpdate> {
  const { file, bytes, hasConflict } = earlier;
  const recorded = await recordNames(pkg, earlier.lock, options);
  reportChanges(earlier, recorded, pkg, options, reporter);
  const text = formatLock(recorded.lock);
  // Entries are compared, not bytes, so that a formatter or a checkout's line endings make no difference.
  const isCurrent = !hasConflict && text === formatLock(earlier.lock);
  return { file, bytes, text, state: !bytes ? "missing" : isCurrent ? "current" : "changed" };
}
