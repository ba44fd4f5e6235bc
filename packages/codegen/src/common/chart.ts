// A Helm chart's parsed files: what sources hand to the frontend.
import { type Document, type JsonObject, isObject } from "./document.ts";
import type { Origin } from "./origin.ts";

/** An entry of a chart's `dependencies`. */
export interface Requirement {
  /** The key of its values in its parent's: its alias, or its name. */
  readonly key: string;
  /** The indices of the vendored charts that have its name and a version in its range. Helm takes the first. */
  readonly matches: readonly number[];
  readonly conditions: readonly string[];
  readonly tags: readonly string[];
  /** `import-values`, as paths in the subchart's values and in the parent's. */
  readonly imports: readonly { readonly child: string; readonly parent: string }[];
}

/** All that decides a chart's values. */
export interface ChartValues<Schema = never> {
  readonly name: string;
  /** `values.yaml`. */
  readonly defaults: JsonObject;
  readonly schema?: Schema | undefined;
  readonly requirements: readonly Requirement[];
  /** The charts in its `charts` folder. */
  readonly vendored: readonly ChartValues<Schema>[];
}

/** All that the comments of `values.yaml` say of one value. */
export interface ValueComments {
  readonly description: string | undefined;
  /** What `@default` says that its default is. */
  readonly defaultText: string | undefined;
  /** The comments below it or inside it that describe no key, such as examples that are commented out. */
  readonly nearby: string | undefined;
}

export interface ParsedChart extends ChartValues {
  /** That of `Chart.yaml`. */
  readonly origin: Origin;
  readonly version: string;
  readonly appVersion: string | undefined;
  readonly description: string | undefined;
  /** Helm takes only the definitions of its templates. */
  readonly isLibrary: boolean;
  readonly defaultsOrigin: Origin;
  /** The comments of `values.yaml`, by the values' JSON pointers. */
  readonly comments: ReadonlyMap<string, ValueComments>;
  /** `values.schema.json` and the files that it may refer to, by their paths in the chart. */
  readonly schemaFiles: ReadonlyMap<string, Document>;
  /** The text of each template, by its path in the chart. */
  readonly templates: ReadonlyMap<string, string>;
  /** The same for each file of `.Files` that has an action in it. */
  readonly texts: ReadonlyMap<string, string>;
  readonly vendored: readonly this[];
}

export interface Subchart<Chart> {
  readonly key: string;
  readonly chart: Chart;
  /** The paths of the values that switch it on or off. */
  readonly switches: readonly string[];
}

/** A vendored chart that no dependency matches takes part under its own name. */
export function subchartsOf<Chart extends ParsedChart>({ requirements, vendored }: Chart): Subchart<Chart>[] {
  const listed = requirements.flatMap(({ key, matches: [first = -1] }) => {
    const chart = vendored[first];
    return chart ? [{ key, chart }] : [];
  });
  const unlisted = vendored.filter((_, index) => !requirements.some(({ matches }) => matches.includes(index)));
  return [...listed, ...unlisted.map((chart) => ({ key: chart.name, chart }))].map((subchart) => ({
    ...subchart,
    switches: requirements
      .filter(({ key }) => key === subchart.key)
      .flatMap(({ conditions, tags }) => [...conditions, ...tags.map((tag) => `tags.${tag}`)]),
  }));
}

/** A chart as Helm can be given it. */
export type ChartPackage = { readonly name: string } & ({ readonly folder: string } | { readonly archive: Uint8Array });

/** A chart as an input: the document of its `Chart.yaml`, with the rest of its files. */
export interface ChartDocument extends Document {
  readonly chart: ParsedChart;
  readonly reference: ChartReference;
  readonly package: ChartPackage;
  /** The types that the config gives to some values, by their paths. */
  readonly types?: Readonly<Record<string, string>> | undefined;
}

export const VALUES_SCHEMA = "values.schema.json";

/** Helm's rule for several values files: maps merge, and any other value replaces the earlier one. */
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
  /** The registry has no TLS. */
  readonly plainHttp?: boolean | undefined;
}
