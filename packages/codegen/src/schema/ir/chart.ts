// The schema IR of a Helm chart.
import type { ChartPackage, ChartReference, ChartValues, ValueComments } from "../../common/chart.ts";
import type { JsonObject } from "../../common/document.ts";
import type { Origin } from "../../common/origin.ts";
import type { SchemaNode } from "./schema.ts";

/** Its CRDs are with the other CRDs. */
export interface ChartSchema {
  readonly origin: Origin;
  readonly name: string;
  readonly description: string | undefined;
  /** The version of what it deploys, which is the usual default of its images' tags. */
  readonly appVersion: string | undefined;
  readonly reference: ChartReference;
  /**
   * The types of its values and those of its subcharts. What `values.schema.json` does not declare is inferred from
   * `values.yaml`, which also gives each `default`, and from what the templates do with a value.
   */
  readonly values: SchemaNode;
  /** What a `reference` among `values` names: the types of Kubernetes, and those that contain themselves. */
  readonly definitions: ReadonlyMap<string, SchemaNode>;
  /** `values.yaml`, over those of its subcharts. */
  readonly defaults: JsonObject;
  /** The comments of those files, by the JSON pointers of `defaults`. */
  readonly comments: ReadonlyMap<string, ValueComments>;
  /** What Helm computes and checks the values by. */
  readonly rules: ChartValues<JsonSchema>;
  /** What the templates do with `.Values`. */
  readonly uses: ValueUse;
  /** The values that the templates put into a Secret, with all that is below them. "*" is any key or item. */
  readonly secretPaths: readonly (readonly string[])[];
  /** Those of them that go nowhere else. */
  readonly confinedPaths: readonly (readonly string[])[];
  /** What Helm is given to render it. */
  readonly package: ChartPackage;
}

/** A value that some template names. */
export interface ValueUse {
  /** The key "*" stands for any key or item. */
  readonly children: ReadonlyMap<string, ValueUse>;
  /** All that it holds can have an effect, whatever its keys. */
  readonly isWhole: boolean;
}

/**
 * One schema of `values.schema.json`, in the terms of draft 2020-12 and with its references followed. So schemas may
 * contain each other.
 */
export interface JsonSchema {
  readonly origin: Origin;
  /** The keywords that hold no schema. The schema `false` has an empty `enum`. */
  readonly keywords: JsonObject;
  /** By keyword, such as `not` or `items`. */
  readonly single: ReadonlyMap<string, JsonSchema>;
  /** `allOf`, which has the target of `$ref` too, `anyOf`, `oneOf` and `prefixItems`. */
  readonly lists: ReadonlyMap<string, readonly JsonSchema[]>;
  /** `properties`, `patternProperties` and `dependentSchemas`. */
  readonly tables: ReadonlyMap<string, ReadonlyMap<string, JsonSchema>>;
  /** It refers to a schema that the chart does not hold. */
  readonly isIncomplete: boolean;
}
