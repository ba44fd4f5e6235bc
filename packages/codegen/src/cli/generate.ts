import { join } from "node:path";
import { type Diagnostic, diagnostic } from "../diagnostics/diagnostic.ts";
import { type TreeResult, checkTrees, writeTrees } from "../output/write.ts";
import { reportOf } from "../passes/core-types.ts";
import { selectorOf } from "../passes/select.ts";
import { type LanguageTree, renderTrees } from "../render.ts";
import { TARGETS } from "../targets/index.ts";
import { resolveOptions } from "./flags.ts";
import { type CommandHandler, count } from "./terminal.ts";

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

const generate: CommandHandler = async (inputs, flags, reporter, onProgress) => {
  const options = { ...(await resolveOptions(inputs, flags, reporter)), onProgress };
  const { pkg, trees } = await renderTrees(options, reporter);
  const locking = options.lock === undefined ? undefined : await import("../lock/update.ts");
  const lock = await locking?.planLock(options.lock ?? "", pkg, options, reporter);
  const results = flags.check ? await checkTrees(trees) : await writeTrees(trees, reporter, onProgress);
  const outputs = trees.map(({ language }, index) => ({ language, ...(results[index] as TreeResult) }));
  const drift = flags.check ? results.flatMap(driftLines) : [];
  if (lock && !flags.check) locking?.saveLock(lock);
  else if (lock && lock.state !== "current") drift.push(`${lock.state.padEnd(8)} ${lock.file}\n`);
  const data = {
    outputs,
    lock: lock && { file: lock.file, state: lock.state },
    coreTypes: pkg.coreTypes && reportOf(pkg),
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

  const charts = [...pkg.modules.values()].filter(({ chart }) => chart).length;
  const chosen = pkg.resources.filter((resource) => selectorOf(pkg, resource) && !resource.chart).length;
  const kinds =
    count(chosen, pkg.flavor === "terraform" ? "resource" : "kind") +
    (charts > 0 ? ` and ${count(charts, "chart")}` : "");
  const lines = outputs.map(({ language, folder, files, added, changed, removed }) => {
    const work = `${added.length + changed.length} written, ${removed.length} removed`;
    return `${folder}: ${kinds} in ${count(files, "file")} (${work})\n  next: cd ${folder} && ${TARGETS[language].next}\n`;
  });
  if (pkg.coreTypes)
    lines.push(
      `Kubernetes' own types are in ${count(pkg.coreTypes.length, "place")}; \`codegen list --core-types\` shows them.\n`,
    );
  return { exitCode, diagnostics, summary: lines.join(""), data };
};

export default generate;
