import type { ChartDocument } from "../../common/chart.ts";
import type { Document } from "../../common/document.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import type { Network } from "../network/network.ts";
import { addressOf } from "./address.ts";
import { readChartCrds } from "./crds.ts";
import { SizeBudget, filesOfArchive, filesOfFolder } from "./files.ts";
import type { ChartSettings, FoundChart } from "./location.ts";
import { parseChart } from "./parse.ts";

/** Returns the chart's own document, and then the manifests among which its CRDs are. */
export async function readChart(
  found: FoundChart,
  { charts = {}, projectFolder }: { charts?: Readonly<Record<string, ChartSettings>>; projectFolder?: string },
  network: Network,
  reporter: Reporter,
): Promise<[ChartDocument, ...Document[]]> {
  const budget = new SizeBudget();
  const [name, files] =
    "folder" in found
      ? [found.folder, filesOfFolder(found.folder, budget)]
      : [found.archive.name, await filesOfArchive(found.archive, budget)];
  const chart = await parseChart(files, name, budget, reporter);
  await reporter.throwIfErrors();
  const settings = (Object.hasOwn(charts, chart.name) && charts[chart.name]) || {};
  const reference = { version: chart.version, ...addressOf(found, chart.name, settings, projectFolder) };
  const packaged =
    "folder" in found ? { name, folder: found.folder } : { name, archive: found.archive.packed ?? found.archive.bytes };
  return [
    { value: {}, origin: chart.origin, chart, reference, package: packaged, types: settings.types },
    ...(await readChartCrds(packaged, chart, settings, network, reporter)),
  ];
}
