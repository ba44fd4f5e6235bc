import type { Package, Resource } from "../../ir/model.ts";
import { quote } from "./text.ts";

export const hasCharts = ({ resources }: Package): boolean => resources.some(({ chart }) => chart);

/** What a chart's component passes to the runtime, as arguments: the chart, its repository, its version, and whether it is a Release. */
export function chartArguments({ chart, role }: Resource, spell: (flag: boolean) => string = String): string {
  if (!chart) return "";
  return [...[chart.chart ?? "", chart.repository ?? "", chart.version].map(quote), spell(role === "managed")].join(
    ", ",
  );
}
