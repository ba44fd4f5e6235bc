import { join } from "node:path";
import { type Diagnostic, diagnostic } from "../../diagnostics/diagnostic.ts";
import { type Generated, generateTrees } from "../../driver/pipeline.ts";
import type { Run } from "../../driver/run/run.ts";
import type { Settings } from "../../driver/settings.ts";
import { threadedPlanner } from "../../driver/threaded-planner.ts";
import type { LanguageTree } from "../../driver/trees.ts";
import type { LockUpdate } from "../../lock/update.ts";
import type { Package } from "../../model/ir/model.ts";
import { reportOf } from "../../model/passes/core-types.ts";
import { selectorOf } from "../../model/passes/select.ts";
import { checkApart } from "../../output/places.ts";
import { SingleFiles, tidyBeside } from "../../output/single-files.ts";
import { type TreeResult, checkTrees, writeTrees } from "../../output/write.ts";
import { type Flags, resolveSdks } from "./flags.ts";
import { restrainLargeHeap } from "./heap.ts";
import { type CommandHandler, type Outcome, count } from "./terminal.ts";

const DRIFT_LABELS = { added: "missing", changed: "changed", removed: "stale", blocked: "not ours" } as const;

function driftLines(result: TreeResult): string[] {
  return Object.entries(DRIFT_LABELS).flatMap(([key, label]) =>
    result[key as keyof typeof DRIFT_LABELS].map((path) => `${label.padEnd(8)} ${join(result.folder, path)}\n`),
  );
}

async function verify({ descriptor, folder }: LanguageTree): Promise<Diagnostic[]> {
  if (descriptor.writesTypeScript) return (await import("../../output/verify.ts")).verifyTypeScript(folder);
  const message = `--verify checks TypeScript alone; here, run: ${descriptor.next}`;
  return [diagnostic("partly-verified", message, { file: folder })];
}

interface Rendered extends Generated {
  readonly settings: Settings;
}

/** Renders every SDK, and compares it with its folders or writes it there. The lock files change with the folders. */
async function produce(
  all: readonly Settings[],
  isCheck: boolean,
  run: Run,
): Promise<{ sdks: Rendered[]; results: TreeResult[] }> {
  const { reporter, onProgress } = run;
  const locks = all.flatMap(({ lock }) => lock ?? []);
  // The folders are known only once the inputs are read, but a lock file that is named twice must not be taken twice.
  checkApart([], locks);
  const onRead = (message: string): void => {
    restrainLargeHeap();
    onProgress(message);
  };
  const lockFiles = new SingleFiles(onProgress);
  const hold = isCheck ? undefined : (lock: LockUpdate) => lockFiles.hold(lock);
  try {
    const sdks: Rendered[] = [];
    for (const settings of all)
      sdks.push({ settings, ...(await generateTrees(settings, { ...run, onProgress: onRead }, hold)) });
    const trees = sdks.flatMap((sdk) => sdk.trees);
    checkApart(
      trees.map(({ folder }) => folder),
      locks,
    );
    const planner = threadedPlanner(run);
    const results = isCheck
      ? await checkTrees(trees, reporter, planner)
      : await writeTrees(trees, reporter, onProgress, planner, (commit) =>
          lockFiles.replace(outdatedLocks(sdks), commit),
        );
    for (const { lock } of sdks) if (!isCheck && lock?.state === "current") tidyBeside(lock.file);
    return { sdks, results };
  } finally {
    lockFiles.release();
  }
}

const outdatedLocks = (sdks: readonly Rendered[]): LockUpdate[] =>
  sdks.flatMap(({ lock }) => (lock && lock.state !== "current" ? [lock] : []));

function contentsOf(pkg: Package): string {
  const charts = [...pkg.modules.values()].filter(({ chart }) => chart).length;
  const modules = pkg.resources.filter(({ role }) => role === "module").length;
  const chosen = pkg.resources.filter((resource) => selectorOf(resource) && !resource.chart).length - modules;
  if (modules > 0 && chosen === 0) return count(modules, "module");
  const others = charts + modules > 0 ? ` and ${count(charts + modules, charts > 0 ? "chart" : "module")}` : "";
  return count(chosen, pkg.conventions.noun) + others;
}

const lockData = ({ lock }: Rendered): object | undefined => lock && { file: lock.file, state: lock.state };

/** All the SDKs are written together, so that a fault in one changes none. */
export async function generateAll(
  all: readonly Settings[],
  flags: Flags,
  run: Run,
  onLockWritten?: (lock: LockUpdate) => void,
): Promise<Outcome> {
  const { sdks, results } = await produce(all, Boolean(flags.check), run);
  const owned = sdks.flatMap((sdk) => sdk.trees.map((tree) => ({ sdk, tree })));
  const trees = owned.map(({ tree }) => tree);
  const outputs = owned.map(({ sdk, tree }, index) => ({
    sdk: sdk.settings.extensionName,
    language: tree.language,
    ...(results[index] as TreeResult),
  }));
  const drift = flags.check ? results.flatMap(driftLines) : [];
  for (const lock of outdatedLocks(sdks)) {
    if (flags.check) drift.push(`${lock.state.padEnd(8)} ${lock.file}\n`);
    else onLockWritten?.(lock);
  }
  const matches = sdks.some(({ pkg }) => pkg.coreTypes) ? sdks.flatMap(({ pkg }) => reportOf(pkg)) : undefined;
  const locks = sdks.map(lockData);
  const data = {
    outputs,
    ...(sdks.length === 1 ? { lock: locks[0] } : { locks: locks.filter(Boolean) }),
    coreTypes: matches,
  };

  const diagnostics: Diagnostic[] = [];
  for (const tree of flags.verify && drift.length === 0 ? trees : []) {
    run.onProgress(`verifying ${tree.folder}`);
    diagnostics.push(...(await verify(tree)));
  }
  const exitCode = drift.length > 0 || diagnostics.some(({ severity }) => severity === "error") ? 1 : 0;
  if (flags.check) {
    const summary =
      drift.length > 0
        ? `Out of date: ${count(drift.length, "file")}. Run the command without --check.\n`
        : "The output is up to date.\n";
    return { exitCode, diagnostics, output: drift.join(""), summary, data };
  }

  const lines = owned.map(({ sdk, tree: { descriptor } }, index) => {
    const { folder, files, added, changed, removed } = results[index] as TreeResult;
    const work = `${added.length + changed.length} written, ${removed.length} removed`;
    const next = flags.watch || folder === sdk.settings.imports ? "" : `  next: cd ${folder} && ${descriptor.next}\n`;
    return `${folder}: ${contentsOf(sdk.pkg)} in ${count(files, "file")} (${work})\n${next}`;
  });
  if (matches?.length)
    lines.push(
      `Kubernetes' own types are in ${count(matches.length, "place")}; \`codegen list --core-types${sdks.length > 1 ? " --sdk NAME" : ""}\` shows them.\n`,
    );
  return { exitCode, diagnostics, summary: lines.join(""), data };
}

const generate: CommandHandler = async (inputs, flags, run) => {
  const all = await resolveSdks(inputs, flags, run.reporter);
  return generateAll(all, flags, { ...run, inputs: all.length > 1 ? new Map() : undefined });
};

export default generate;
