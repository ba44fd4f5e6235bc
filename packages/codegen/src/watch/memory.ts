// What `--watch` keeps from one run to the next, so that a change to one CRD redoes only its API group.
import { lstatSync } from "node:fs";
import { join } from "node:path";
import type { Recording } from "../diagnostics/reporter.ts";
import type { ModuleId } from "../ir/model.ts";
import { MANIFEST_FILE, type OutputManifest } from "../output/manifest.ts";
import type { ModuleFiles } from "../output/plan.ts";
import { stampOf } from "../sources/files.ts";
import type { ParsedFile } from "../sources/parse-next.ts";
import { Memo } from "./memo.ts";

type Parsed = Pick<ParsedFile, "name" | "documents"> & { readonly reported: Recording };

export interface RememberedFile {
  /** Set if the file is as it was when it was last parsed. */
  readonly parsed: Parsed | undefined;
  keep(parsed: Parsed): void;
}

/** The fingerprint of each module whose files follow from nothing else. */
export type Fingerprints = ReadonlyMap<ModuleId, string>;

interface Written {
  readonly time: number;
  readonly fingerprints: Fingerprints;
  readonly modules: ModuleFiles;
  readonly manifest: OutputManifest;
  readonly manifestStamp: string | undefined;
}

export class WatchMemory {
  readonly built: Memo = new Memo();
  private readonly files = new Map<string, { stamp: string; parsed: Parsed }>();
  private readonly folders = new Map<string, Written>();

  file(path: string): RememberedFile | undefined {
    const [stamp, known] = [stampOf(path), this.files.get(path)];
    // The old file may be moved back, but by then the reporter finds lines in the new one.
    if (known?.stamp !== stamp) this.files.delete(path);
    if (stamp === undefined) return undefined;
    return {
      parsed: this.files.get(path)?.parsed,
      keep: (parsed) => void this.files.set(path, { stamp, parsed }),
    };
  }

  /** The modules that would be rendered as before, and whose files nobody has touched since. */
  unchangedIn(folder: string, fingerprints: Fingerprints): ModuleFiles {
    const last = this.folders.get(folder);
    if (!last) return new Map();
    const isUntouched = (path: string): boolean => {
      try {
        return lstatSync(`${folder}/${path}`).ctimeMs <= last.time;
      } catch {
        return false;
      }
    };
    return new Map(
      [...last.modules].filter(
        ([module, files]) =>
          fingerprints.has(module) &&
          fingerprints.get(module) === last.fingerprints.get(module) &&
          [...files.keys()].every(isUntouched),
      ),
    );
  }

  manifestIn(folder: string): OutputManifest | undefined {
    const last = this.folders.get(folder);
    return last?.manifestStamp && last.manifestStamp === stampOf(join(folder, MANIFEST_FILE))
      ? last.manifest
      : undefined;
  }

  recordWritten(
    { folder, modules, digests }: { folder: string; modules: ModuleFiles; digests: OutputManifest["files"] },
    inputs: readonly string[],
    fingerprints: Fingerprints,
  ): void {
    this.folders.set(folder, {
      // The clock has whole milliseconds, and a file's time has fractions.
      time: Date.now() + 1,
      fingerprints,
      modules,
      manifest: { inputs, files: digests },
      manifestStamp: stampOf(join(folder, MANIFEST_FILE)),
    });
  }
}
