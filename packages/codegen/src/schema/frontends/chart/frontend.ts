import type { ChartDocument } from "../../../common/chart.ts";
import type { SchemaDocument } from "../../ir/schema.ts";
import type { Frontend } from "../shared/frontend.ts";

export interface ChartInput extends ChartDocument {
  /** The kinds whose fields its values may land in: Kubernetes' own, and those of its CRDs. */
  readonly kinds: readonly SchemaDocument[];
}

const frontend: Frontend = {
  title: "chart",
  recognizes: (_value, document) => "chart" in document,
  async read(document, { reporter }) {
    return { charts: [(await import("./read.ts")).readChartSchema(document as ChartInput, reporter)] };
  },
};

export default frontend;
