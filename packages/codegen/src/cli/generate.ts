import { join } from "node:path";
import { type Diagnostic, diagnostic } from "../diagnostics/diagnostic.ts";
import type { Reporter } from "../diagnostics/reporter.ts";
import type { Package } from "../ir/model.ts";
import type { LockUpdate } from "../lock/update.ts";
import type { GenerateOptions } from "../options.ts";
import { checkApart } from "../output/places.ts";
import { SingleFiles, tidyBeside } from "../output/single-files.ts";
import { type TreeResult, checkTrees, writeTrees } from "../output/write.ts";
import { reportOf } from "../passes/core-types.ts";
import { selectorOf } from "../passes/select.ts";
import { type LanguageTree, folderOf, renderTrees } from "../render.ts";
import { TARGETS } from "../targets/index.ts";
import { parseLanguages } from "../targets/languages.ts";
import { threadCount } from "../threads/pool.ts";
import { threadedPlanner } from "../threads/trees.ts";
import { type Flags, resolveSdks } from "./flags.ts";
import { restrainLargeHeap } from "./heap.ts";
import { type CommandHandler, type Outcome, count } from "./terminal.ts";

const DRIFT_LABELS = { added: "missing", changed: "changed", removed: "stale", blocked: "not ours" } as const;

function driftLines(result: TreeResult): string[] {
  return Object.entries(DRIFT_LABELS).flatMap(([key, label]) =>
    result[key as keyof typeof DRIFT_LABELS].map((path) => `${label.padEnd(8)} ${join(result.folder, path)}\n`),
  );
}

async function verify({ language, folder }: LanguageTree): Promise<Diagnostic[]> {
  if (TARGETS[language].writesTypeScript) return (await import("../output/verify.ts")).verifyTypeScript(folder);
  return [
    diagnostic("partly-verified", `--verify checks TypeScript alone; here, run: ${TARGETS[language].next}`, {
      file: folder,
    }),
  ];
}

interface Rendered {
  readonly options: GenerateOptions;
  readonly pkg: Package;
  readonly trees: readonly LanguageTree[];
  readonly lock: LockUpdate | undefined;
}

/** Renders every SDK, and compares it with its folders or writes it there. The lock files change with the folders. */
async function produce(
  all: readonly GenerateOptions[],
  isCheck: boolean,
  reporter: Reporter,
  onProgress: (message: string) => void,
): Promise<{ sdks: Rendered[]; results: TreeResult[] }> {
  checkApart(
    all.flatMap((options) => parseLanguages(options.languages).map((language) => folderOf(options, language))),
    all.flatMap(({ lock }) => lock ?? []),
  );
  const onRead = (message: string): void => {
    restrainLargeHeap();
    onProgress(message);
  };
  const lockFiles = new SingleFiles(onProgress);
  const hold = isCheck ? undefined : (lock: LockUpdate) => lockFiles.hold(lock);
  try {
    const sdks: Rendered[] = [];
    for (const given of all) {
      const options = { ...given, onProgress: onRead, isOneOfSeveral: all.length > 1 };
      sdks.push({ options, ...(await renderTrees(options, reporter, hold)) });
    }
    const trees = sdks.flatMap((sdk) => sdk.trees);
    const planner = threadedPlanner(threadCount(), reporter);
    const results = isCheck
      ? await checkTrees(trees, planner)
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
  const chosen = pkg.resources.filter((resource) => selectorOf(pkg, resource) && !resource.chart).length;
  return (
    count(chosen, pkg.flavor === "terraform" ? "resource" : "kind") +
    (charts > 0 ? ` and ${count(charts, "chart")}` : "")
  );
}

const lockData = ({ lock }: Rendered): object | undefined => lock && { file: lock.file, state: lock.state };

/** All the SDKs are written together, so that a fault in one changes none. */
export async function generateAll(
  all: readonly GenerateOptions[],
  flags: Flags,
  reporter: Reporter,
  onProgress: (message: string) => void,
  onLockWritten?: (lock: LockUpdate) => void,
): Promise<Outcome> {
  const { sdks, results } = await produce(all, Boolean(flags.check), reporter, onProgress);
  const owned = sdks.flatMap((sdk) => sdk.trees.map((tree) => ({ sdk, tree })));
  const trees = owned.map(({ tree }) => tree);
  const outputs = owned.map(({ sdk, tree }, index) => ({
    sdk: sdk.options.extensionName,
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
    onProgress(`verifying ${tree.folder}`);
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

  const lines = owned.map(({ sdk, tree: { language } }, index) => {
    const { folder, files, added, changed, removed } = results[index] as TreeResult;
    const work = `${added.length + changed.length} written, ${removed.length} removed`;
    const next = flags.watch ? "" : `  next: cd ${folder} && ${TARGETS[language].next}\n`;
    return `${folder}: ${contentsOf(sdk.pkg)} in ${count(files, "file")} (${work})\n${next}`;
  });
  if (matches?.length)
    lines.push(
      `Kubernetes' own types are in ${count(matches.length, "place")}; \`codegen list --core-types\` shows them.\n`,
    );
  return { exitCode, diagnostics, summary: lines.join(""), data };
}

const generate: CommandHandler = async (inputs, flags, reporter, onProgress) => {
  const all = await resolveSdks(inputs, flags, reporter);
  const cache = all.length > 1 ? new Map() : undefined;
  return generateAll(
    all.map((options) => ({ ...options, cache })),
    flags,
    reporter,
    onProgress,
  );
};

export default generate;
