import type { Reporter } from "../../diagnostics/reporter.ts";
import type { ParsedChart } from "../../ir/chart.ts";
import type { Document } from "../../ir/document.ts";
import type { ChartReference } from "../../ir/schema.ts";
import { type InputOptions, networkOf } from "../inputs.ts";
import { addressOf } from "./address.ts";
import { readChartCrds } from "./crds.ts";
import { SizeBudget, filesOfArchive, filesOfFolder } from "./files.ts";
import type { FoundChart } from "./location.ts";
import { parseChart } from "./parse.ts";

export interface ChartInput {
  readonly chart: ParsedChart;
  readonly reference: ChartReference;
  /** The manifests among which its CRDs are. */
  readonly documents: readonly Document[];
}

export async function readChart(found: FoundChart, options: InputOptions, reporter: Reporter): Promise<ChartInput> {
  const budget = new SizeBudget();
  const [name, files] =
    "folder" in found
      ? [found.folder, filesOfFolder(found.folder, budget)]
      : [found.archive.name, await filesOfArchive(found.archive, budget)];
  const chart = await parseChart(files, name, budget, reporter);
  await reporter.throwIfErrors();
  const settings = (Object.hasOwn(options.charts ?? {}, chart.name) && options.charts?.[chart.name]) || {};
  return {
    chart,
    reference: { version: chart.version, ...addressOf(found, chart.name, settings, options.projectFolder) },
    documents: await readChartCrds(found, chart, settings, networkOf(options), reporter),
  };
}
