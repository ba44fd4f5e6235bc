import type { Reporter } from "../diagnostics/reporter.ts";
import { quote } from "../languages/shared/text.ts";
import type { Chart, Package, Resource } from "../model/ir/model.ts";

export const hasCharts = ({ resources }: Package): boolean => resources.some(({ chart }) => chart);

/** Whether this is a chart's typed `Release`, which also gives its values as plain data for other resources. */
export const isChartRelease = ({ chart, role }: Resource): boolean => chart !== undefined && role === "managed";

/** Matches a dotted path at or below one of these, in the syntax that all the languages share. */
function patternOf(paths: Chart["confinedPaths"]): string {
  const plain = paths.filter((path) => path.every((key) => /^(?:[\w-]+|\*)$/.test(key)));
  const choices = plain.map((path) => ["values", ...path].join("[.]").replaceAll("*", "[^.]*")).sort();
  return choices.length > 0 ? `^(?:${choices.join("|")})(?:[.]|$)` : "^$";
}

/**
 * What a chart's component passes to the runtime, as arguments: the chart, its repository, its version, whether it is a
 * Release, whether its registry lacks TLS, and the pattern of the values that may be secrets in a Chart.
 */
export function chartArguments(resource: Resource, spell: (flag: boolean) => string = String): string {
  const { chart } = resource;
  if (!chart) return "";
  const isRelease = isChartRelease(resource);
  return [
    ...[chart.chart ?? "", chart.repository ?? "", chart.version].map(quote),
    ...[isRelease, Boolean(chart.plainHttp) && !isRelease].map(spell),
    quote(isRelease ? "" : patternOf(chart.confinedPaths)),
  ].join(", ");
}

export function warnOfChartsWithoutAddress({ modules }: Package, reporter: Reporter): void {
  for (const { chart, version: name } of modules.values()) {
    if (!chart || chart.chart !== undefined) continue;
    reporter.report(
      "not-carried",
      `the SDK does not say where the chart ${name} is, as it names only a path in the project or a URL with no room for a token; set charts.${name}.installFrom, or give each component its chart`,
    );
  }
}
