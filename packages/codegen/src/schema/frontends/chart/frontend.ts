import type { ChartDocument } from "../../../common/chart.ts";
import type { Frontend } from "../shared/frontend.ts";

const frontend: Frontend = {
  title: "chart",
  recognizes: (_value, document) => "chart" in document,
  async read(document, { reporter }) {
    const { chart, reference } = document as ChartDocument;
    return { charts: [(await import("./read.ts")).readChartSchema(chart, reference, reporter)] };
  },
};

export default frontend;
