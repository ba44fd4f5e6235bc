// Small charts, and ways to look at their values' types.
import { load } from "../src/index.ts";
import { describeType } from "../src/model/ir/types.ts";
import { folderWith } from "./support.ts";

export const CHART_YAML = "apiVersion: v2\nname: shed\nversion: 1.0.0\n";
export const chartWith = (files) => folderWith({ "Chart.yaml": CHART_YAML, ...files });
export const valuesOf = (files, options) => load({ inputs: [chartWith(files)], share: false, ...options });

export const typesAt = (pkg, path = "") =>
  Object.fromEntries(
    pkg.types.get(`charts/shed:Values${path}`).properties.map(({ wireName, type }) => [wireName, describeType(type)]),
  );
