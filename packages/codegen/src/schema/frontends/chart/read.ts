import {
  type ChartValues,
  type ParsedChart,
  type ValueComments,
  mergeValues,
  subchartsOf,
} from "../../../common/chart.ts";
import { memoized } from "../../../common/collections.ts";
import { type JsonObject, asObject } from "../../../common/document.ts";
import { pointerSegment } from "../../../common/origin.ts";
import { failure } from "../../../diagnostics/diagnostic.ts";
import type { Reporter } from "../../../diagnostics/reporter.ts";
import type { ChartSchema, JsonSchema } from "../../ir/chart.ts";
import { NotATable, allDefaults } from "../../ir/helm-values.ts";
import type { SchemaNode } from "../../ir/schema.ts";
import { chosenTypes } from "./chosen-types.ts";
import { KubernetesFields } from "./fields.ts";
import type { ChartInput } from "./frontend.ts";
import { secretPathsOf } from "./secrets.ts";
import { traceValues } from "./templates/trace.ts";
import { MAX_VALUES, ValuesReader, tooManyValues } from "./values.ts";
import { readValuesSchema } from "./values-schema.ts";

function defaultsOf(chart: ParsedChart): JsonObject {
  try {
    return allDefaults(chart);
  } catch (error) {
    if (!(error instanceof NotATable)) throw error;
    throw failure("invalid-chart", `${error.message} is a subchart, so its values must be a mapping`, {
      file: chart.defaultsOrigin.file,
    });
  }
}

/** A subchart's globals are set at the top, so that is where their defaults show. */
function allGlobals(chart: ParsedChart, values: JsonObject): JsonObject {
  const inner = subchartsOf(chart).map(({ key, chart: subchart }) => allGlobals(subchart, asObject(values[key])));
  return [...inner, asObject(values["global"])].reduce(mergeValues);
}

/** What a parent says of a subchart's value comes before what the subchart says. */
function allComments(chart: ParsedChart): Map<string, ValueComments> {
  const inner = subchartsOf(chart).flatMap(({ key, chart: subchart }) =>
    [...allComments(subchart)].map(
      ([pointer, comments]) =>
        [/^\/global(?:\/|$)/.test(pointer) ? pointer : `/${pointerSegment(key)}${pointer}`, comments] as const,
    ),
  );
  const all = new Map<string, ValueComments>();
  for (const [pointer, { description, defaultText, nearby }] of [...chart.comments, ...inner]) {
    const outer = all.get(pointer);
    const both = (first: string | undefined, second: string | undefined): string | undefined =>
      [...new Set([first, second])].filter(Boolean).join("\n\n") || undefined;
    all.set(pointer, {
      description: both(outer?.description, description),
      defaultText: outer?.defaultText ?? defaultText,
      nearby: both(outer?.nearby, nearby),
    });
  }
  return all;
}

/** An object counts beside what it holds, as its type will. */
const countIn = (value: unknown): number =>
  typeof value === "object" && value !== null
    ? Object.values(value).reduce((sum: number, item) => sum + 1 + countIn(item), 0)
    : 0;

/** How many values there are once each type is spelt out at each of its paths. */
function sizeOf(root: SchemaNode): number {
  const ofFields = memoized((fields: ReadonlyMap<string, SchemaNode>): number =>
    [...fields.values()].reduce((sum, field) => sum + size(field), 0),
  );
  const size = ({ properties, items, additionalProperties }: SchemaNode): number =>
    1 +
    (properties ? ofFields(properties) : 0) +
    (items ? size(items) : 0) +
    (typeof additionalProperties === "object" ? size(additionalProperties) : 0);
  return size(root);
}

export function readChartSchema(input: ChartInput, reporter: Reporter): ChartSchema {
  const { chart, reference, kinds, types = {} } = input;
  const { origin, name, description, appVersion } = chart;
  const defaults = defaultsOf(chart);
  if (countIn(defaults) > MAX_VALUES) throw tooManyValues(origin.file);
  const schemaOf = memoized((one: ParsedChart): JsonSchema[] =>
    [readValuesSchema(one.schemaFiles, reporter) ?? []].flat(),
  );
  const rulesOf = (one: ParsedChart): ChartValues<JsonSchema> => {
    const { defaults: own, requirements, vendored } = one;
    return { name: one.name, defaults: own, requirements, schema: schemaOf(one)[0], vendored: vendored.map(rulesOf) };
  };
  const [uses, kubernetes, global] = [
    traceValues(chart, defaults),
    new KubernetesFields(kinds),
    allGlobals(chart, defaults),
  ];
  const secrets = secretPathsOf(uses);
  const chosenType = chosenTypes(types, uses, kubernetes, origin);
  const reader = new ValuesReader({ chart, schemaOf, kubernetes, chosenType, reporter });
  const withGlobals = Object.keys(global).length > 0 ? { ...defaults, global } : defaults;
  const values = reader.read({
    path: [],
    schemas: schemaOf(chart),
    default: withGlobals,
    examples: [],
    places: [{ chart, keys: [] }],
    uses: [uses],
    fields: [],
    isPassedOn: false,
  });
  const definitions = new Map([...kubernetes.definitions, ...reader.definitions]);
  if ([values, ...definitions.values()].reduce((sum, one) => sum + sizeOf(one), 0) > MAX_VALUES)
    throw tooManyValues(origin.file);
  return {
    origin,
    name,
    description,
    appVersion,
    reference,
    values,
    definitions,
    defaults: withGlobals,
    comments: allComments(chart),
    rules: rulesOf(chart),
    uses,
    ...secrets,
    package: input.package,
  };
}
