// What `--watch` keeps from one run to the next, so that a change to one CRD redoes only its API group.
import { lstatSync } from "node:fs";
import { join } from "node:path";
import type { Document } from "../ir/document.ts";
import type { ModuleId } from "../ir/model.ts";
import { MANIFEST_FILE, type OutputManifest } from "../output/manifest.ts";
import type { ModuleFiles } from "../output/plan.ts";
import { stampOf } from "../sources/files.ts";
import { Memo } from "./memo.ts";

export interface RememberedFile {
  /** Set if the file is as it was when it was last parsed. */
  readonly documents: readonly Document[] | undefined;
  keep(documents: readonly Document[]): void;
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
  private readonly files = new Map<string, { stamp: string; documents: readonly Document[] }>();
  private readonly folders = new Map<string, Written>();

  file(path: string): RememberedFile | undefined {
    const [stamp, known] = [stampOf(path), this.files.get(path)];
    if (stamp === undefined) return undefined;
    return {
      documents: known?.stamp === stamp ? known.documents : undefined,
      keep: (documents) => void this.files.set(path, { stamp, documents }),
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
