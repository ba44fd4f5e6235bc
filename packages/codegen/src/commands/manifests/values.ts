// A user's values files for a chart.
import { mergeValues } from "../../common/chart.ts";
import { type Document, type JsonObject, asObject, isObject } from "../../common/document.ts";
import { type Origin, wholeFile, within } from "../../common/origin.ts";
import { failure } from "../../diagnostics/diagnostic.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import type { ChartSchema } from "../../schema/ir/chart.ts";
import type { Schemas } from "../../schema/ir/schema.ts";
import type { Path } from "../../validation/fault.ts";
import { valueAtPath } from "../../validation/walk.ts";

export function onlyChart({ charts: [chart, ...others] }: Pick<Schemas, "charts">): ChartSchema {
  // Several SDKs of a config may have one chart.
  if (!chart || others.some(({ origin }) => origin.file !== chart.origin.file))
    throw failure("usage", "--values needs one chart, as --schema CHART or as the only one of the config's SDK");
  return chart;
}

export interface UserValues {
  readonly values: JsonObject;
  /** The document that has the last word on a value, or on the nearest one above it that is given. */
  readonly documentOf: (path: Path) => Origin;
  readonly originOf: (path: Path) => Origin;
}

/** As with Helm's `-f`, the documents of all the files merge in order. `fallback` is the place if there is none. */
export function mergedValues(documents: readonly Document[], fallback: string, reporter: Reporter): UserValues {
  for (const { value, origin } of documents)
    if (!isObject(value)) reporter.report("invalid-object", "a chart's values must be a mapping", origin);
  const documentOf = (path: Path): Origin =>
    documents.findLast(({ value }) => valueAtPath(value, path) !== undefined)?.origin ??
    (path.length > 0 ? documentOf(path.slice(0, -1)) : wholeFile(fallback));
  const values = documents.map(({ value }) => asObject(value)).reduce(mergeValues, {});
  return { values, documentOf, originOf: (path) => within(documentOf(path), ...path) };
}
