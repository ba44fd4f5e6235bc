import type { Reporter } from "../diagnostics/reporter.ts";
import { quote } from "../languages/shared/text.ts";
import type { Package, Resource } from "../model/ir/model.ts";

export const hasCharts = ({ resources }: Package): boolean => resources.some(({ chart }) => chart);

/** What a chart's component passes to the runtime, as arguments: the chart, its repository, its version, and whether it is a Release. */
export function chartArguments({ chart, role }: Resource, spell: (flag: boolean) => string = String): string {
  if (!chart) return "";
  return [...[chart.chart ?? "", chart.repository ?? "", chart.version].map(quote), spell(role === "managed")].join(
    ", ",
  );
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
