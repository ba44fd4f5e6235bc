// Writes a project. Unlike an SDK, it is its user's to edit, so an edit is never overwritten unasked.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { wholeFile } from "../../../common/origin.ts";
import { failure } from "../../../diagnostics/diagnostic.ts";
import type { Reporter } from "../../../diagnostics/reporter.ts";
import { MANIFEST_FILE, type OutputManifest, hasDigest, readManifest } from "../../../output/manifest.ts";
import { type Plan, planInTurn } from "../../../output/stage.ts";
import { type OutputTree, type TreeResult, writeTrees } from "../../../output/write.ts";
import type { ProjectFile } from "./files.ts";
import { type ProjectRecord, RECORD_FILE, partOfPath, readRecord } from "./record.ts";

export interface ProjectOutput {
  readonly folder: string;
  readonly part: string | undefined;
  readonly inputs: readonly string[];
  readonly own: readonly ProjectFile[];
  readonly sdkFolder: string;
  readonly sdk: () => AsyncIterable<ProjectFile>;
  /** The record as this run found it. */
  readonly recordBefore: ProjectRecord | undefined;
}

export interface Writing {
  readonly force: boolean;
  /** The project's runtime has `--add`. */
  readonly takesParts: boolean;
  readonly hasSpareCore: boolean;
  readonly reporter: Reporter;
  readonly onProgress: (message: string) => void;
}

/** `codegen` in the project writes the SDK's folder too, and notes that only in the SDK's own manifest. */
function manifestOf({ folder, sdkFolder }: ProjectOutput): OutputManifest {
  const { inputs, files } = readManifest(folder);
  const all = new Map(files);
  for (const [path, digests] of readManifest(join(folder, sdkFolder)).files)
    all.set(`${sdkFolder}/${path}`, [...(files.get(`${sdkFolder}/${path}`) ?? []), ...digests]);
  return { inputs, files: all };
}

export function writeProject(output: ProjectOutput, writing: Writing): Promise<TreeResult[]> {
  const { folder, part, inputs, own, sdkFolder } = output;
  const { force, takesParts, reporter } = writing;
  const amended = new Set([
    ...own.filter(({ isAmended }) => isAmended).map(({ path }) => path),
    RECORD_FILE,
    `${sdkFolder}/${MANIFEST_FILE}`,
  ]);
  const written = new Set(own.map(({ path }) => path));
  // The files of the other parts stay as they are.
  const others = new Map<string, string[]>();
  let previous: OutputManifest | undefined;
  const isEdited = (path: string): boolean =>
    existsSync(join(folder, path)) && !hasDigest(readFileSync(join(folder, path)), previous?.files.get(path) ?? []);

  function knownManifest(): OutputManifest {
    if (!isDeepStrictEqual(readRecord(folder), output.recordBefore))
      throw failure("output-locked", "another run has changed this project meanwhile; run this one again", {
        file: folder,
      });
    previous = manifestOf(output);
    for (const [path, digests] of previous.files)
      if (!path.startsWith(`${sdkFolder}/`) && partOfPath(path) !== part && !written.has(path))
        others.set(path, [...digests]);
    return previous;
  }
  async function* files(): OutputTree["files"] {
    for (const file of own)
      yield { ...file, overwrites: force || amended.has(file.path), isEdited: file.isAmended && isEdited(file.path) };
    for await (const file of output.sdk()) yield { ...file, overwrites: force || amended.has(file.path) };
  }
  function guarded(plan: Plan): Plan {
    if (force) return { ...plan, kept: [], drift: { ...plan.drift, removed: [...plan.drift.removed, ...plan.kept] } };
    const otherWay = !takesParts
      ? "Convert into another folder"
      : part
        ? "Add the new manifests as another part"
        : "Add new manifests with --add NAME";
    const advice = `you have changed this file, and this run would replace it. ${otherWay}, or pass --force to lose the changes`;
    for (const path of [...plan.drift.changed.filter((one) => !amended.has(one) && isEdited(one)), ...plan.kept])
      reporter.report("edited-file", advice, wholeFile(join(folder, path)));
    const foreign = plan.drift.blocked.filter((path) => !previous?.files.has(path) && existsSync(join(folder, path)));
    for (const path of foreign) {
      const message = `codegen did not write this, and this run would replace it. Move it away; ${takesParts ? "or to keep a project as it is, add the manifests with --add NAME; " : ""}or pass --force`;
      reporter.report("not-ours", message, wholeFile(join(folder, path)));
    }
    return {
      ...plan,
      kept: [],
      drift: { ...plan.drift, blocked: plan.drift.blocked.filter((path) => !foreign.includes(path)) },
    };
  }

  const tree = { folder, inputs, files: files(), knownManifest, unchanged: new Map([["others", others]]) };
  return writeTrees([tree], reporter, writing.onProgress, async (trees, stagingOf) =>
    (await planInTurn(trees, stagingOf, writing.hasSpareCore)).map(guarded),
  );
}
