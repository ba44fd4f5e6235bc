import { basename, resolve } from "node:path";
import { mergeValues } from "../../common/chart.ts";
import { groupBy } from "../../common/collections.ts";
import { type Document, asObject, isObject } from "../../common/document.ts";
import { relativePath } from "../../common/relative-path.ts";
import { looksLikeUrl } from "../../diagnostics/credentials.ts";
import { failure } from "../../diagnostics/diagnostic.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import { chartModule } from "../../model/ir/types.ts";
import type { ChartSchema, Schemas } from "../../schema/ir/schema.ts";
import type { Input } from "../../sources/inputs.ts";
import type { KubernetesObject } from "../manifests/objects.ts";

export function onlyChart({ charts: [chart, second] }: Schemas): ChartSchema {
  if (!chart || second) throw failure("usage", "--values needs one chart, as --schema CHART");
  return chart;
}

/** Where the program has to say that its chart is. Unset if the SDK knows that. */
export function chartArgument(
  chart: ChartSchema,
  inputs: readonly Input[],
  projectFolder: string = ".",
): string | undefined {
  if (chart.reference.chart !== undefined) return undefined;
  const path = inputs.find(
    (input) =>
      typeof input === "string" && !looksLikeUrl(input) && resolve(chart.origin.file).startsWith(resolve(input)),
  );
  if (typeof path === "string") return relativePath(projectFolder, path);
  throw failure(
    "usage",
    `the chart's address may hold a token, so it is not written into a program unasked; in the config, set charts.${chart.name}.installFrom to the address that the program should use`,
  );
}

/** Each values file stands for one release. `values.yaml` gives it the chart's name, and `prod.yaml` adds "-prod" to that. */
export function releasesOf(documents: readonly Document[], chartName: string, reporter: Reporter): KubernetesObject[] {
  for (const { value, origin } of documents)
    if (!isObject(value)) reporter.report("invalid-object", "a chart's values must be a mapping", origin);
  return [...groupBy(documents, ({ origin }) => origin.file)].map(([file, own]) => {
    // Standard input and a pipe have no ending, and no name that lasts.
    const stem = /^(.+)\.\w+$/.exec(basename(file))?.[1] ?? "";
    const words = stem.toLowerCase().match(/[a-z\d]+/g) ?? [];
    const name = [chartName, ...words.filter((word) => word !== "values")].join("-");
    return {
      apiVersion: chartModule(chartName),
      kind: "Release",
      fields: { metadata: { name }, values: own.map(({ value }) => asObject(value)).reduce(mergeValues) },
      origin: (own[0] as Document).origin,
    };
  });
}
