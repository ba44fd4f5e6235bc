// Helm packs every file in a chart's folder into each release, and refuses one that has grown too large.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import type { Replacement } from "../../output/single-files.ts";
import { guarded } from "../../output/stage.ts";

/** The charts that the current folder is, or is inside. Helm reads only the `.helmignore` of the one that it packs. */
export function enclosingCharts(folder: string = resolve()): string[] {
  const outer = dirname(folder) === folder ? [] : enclosingCharts(dirname(folder));
  return existsSync(join(folder, "Chart.yaml")) ? [folder, ...outer] : outer;
}

/** The chart's `.helmignore`, with a rule for each of these names in the current folder. */
export async function ignoring(chart: string, names: readonly string[]): Promise<Replacement> {
  const file = relative(".", join(chart, ".helmignore"));
  const bytes = await guarded("read", file, () => (existsSync(file) ? readFileSync(file) : undefined));
  const prefix = relative(chart, ".").split(/[\\/]/).filter(Boolean);
  const rules = names.map((name) => ["", ...prefix, name].join("/").replace(/[*?[]/g, "\\$&"));
  const old = bytes?.toString().replace(/(?<=[^\n])$/, "\n") ?? "";
  const missing = rules.filter((rule) => !old.split(/\r?\n/).includes(rule));
  const added = missing.length > 0 ? ["# codegen's files are no part of the chart.", ...missing, ""].join("\n") : "";
  return { file, bytes, text: old + added };
}
