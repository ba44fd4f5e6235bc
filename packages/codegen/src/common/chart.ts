// A Helm chart's parsed files: what sources hand to the frontend.
import { type Document, type JsonObject, isObject } from "./document.ts";
import type { Origin } from "./origin.ts";

export interface ParsedChart {
  /** That of `Chart.yaml`. */
  readonly origin: Origin;
  readonly name: string;
  readonly version: string;
  readonly description: string | undefined;
  /** `values.yaml`. */
  readonly defaults: JsonObject;
  readonly defaultsOrigin: Origin;
  /** The comment that documents a value in `values.yaml`. */
  readonly commentOn: (keys: readonly string[]) => string | undefined;
  /** `values.schema.json` and the files that it may refer to, by their paths in the chart. */
  readonly schemas: ReadonlyMap<string, Document>;
  /** The text of each template, by its path in the chart. */
  readonly templates: ReadonlyMap<string, string>;
  /** The text of one of its own files, as `.Files.Get` gives it. */
  readonly fileText: (path: string) => string | undefined;
  readonly subcharts: readonly Subchart[];
}

export interface Subchart {
  /** The key of its values in its parent's: its alias, or its name. */
  readonly key: string;
  readonly chart: ParsedChart;
  /** The paths of the parent's values that switch it on or off. */
  readonly switches: readonly string[];
}

/** A chart as an input: the document of its `Chart.yaml`, with the rest of its files. */
export interface ChartDocument extends Document {
  readonly chart: ParsedChart;
  readonly reference: ChartReference;
}

export const VALUES_SCHEMA = "values.schema.json";

/** Helm's rule: maps merge, and any other value replaces the earlier one. */
export function mergeValues(earlier: JsonObject, later: JsonObject): JsonObject {
  const merged = Object.entries(later).map(([key, value]) => {
    const before = Object.hasOwn(earlier, key) ? earlier[key] : undefined;
    return [key, isObject(before) && isObject(value) ? mergeValues(before, value) : value];
  });
  return { ...earlier, ...Object.fromEntries(merged) };
}

/** How Helm finds a chart when a program runs. */
export interface ChartReference {
  /** A name in `repository`, a path, a URL or an `oci://` reference. Unset if the chart came from standard input. */
  readonly chart?: string | undefined;
  readonly repository?: string | undefined;
  readonly version: string;
}
