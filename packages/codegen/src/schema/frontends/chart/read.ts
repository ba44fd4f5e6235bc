// The values of a chart. Its schema has the first word, and `values.yaml` and the templates fill in the rest.
import { type ChartReference, type ParsedChart, mergeValues } from "../../../common/chart.ts";
import { groupBy } from "../../../common/collections.ts";
import { type JsonObject, asObject, isObject, valueAt } from "../../../common/document.ts";
import { within } from "../../../common/origin.ts";
import { failure } from "../../../diagnostics/diagnostic.ts";
import type { Reporter } from "../../../diagnostics/reporter.ts";
import type { ChartSchema, SchemaNode, SchemaType } from "../../ir/schema.ts";
import { secretPathsOf } from "./secrets.ts";
import { type Part, declaredTypes, flatten, ownKeywords, partsAt, rootParts } from "./values-schema.ts";

type Path = readonly string[];

/** A few references can stand for millions of values. */
const MAX_VALUES = 200_000;
const MAX_VALUE_DEPTH = 64;

/** All that is known of one value. */
interface Facts {
  readonly parts: readonly Part[];
  readonly default: unknown;
  /** Its path in each chart that it belongs to, outermost first. */
  readonly places: readonly { readonly chart: ParsedChart; readonly keys: Path }[];
  /** The paths below it that templates name. */
  readonly read: readonly Path[];
  readonly enclosing: ReadonlySet<JsonObject>;
  readonly depth: number;
}

/** A subchart's defaults are under its key, and its `global` is its parent's too. */
function allDefaults({ defaults, subcharts }: ParsedChart): JsonObject {
  const inherited = subcharts.map(({ key, chart }) => {
    const { global, ...own } = allDefaults(chart);
    return { ...(Object.keys(own).length > 0 && { [key]: own }), ...(isObject(global) && { global }) };
  });
  return [...inherited, defaults].reduce(mergeValues, {});
}

function readPaths({ templates, subcharts }: ParsedChart): Path[] {
  const named = [...templates.values()].flatMap((text) =>
    [...text.matchAll(/\.Values((?:\.[A-Za-z_]\w*)*)((?: +"[^"\n]+")*)/g)].map(
      ({ 1: dotted = "", 2: quoted = "", index }) => {
        // `index .Values.a "b"` is the way to a key that is no identifier.
        const isIndexed = /\bindex +\$?$/.test(text.slice(Math.max(0, index - 12), index));
        return [...dotted.split(".").slice(1), ...(isIndexed ? (quoted.match(/(?<= ")[^"]+/g) ?? []) : [])];
      },
    ),
  );
  const below = subcharts.flatMap(({ key, chart, switches }) => [
    ...switches.map((path) => path.split(".")),
    ...readPaths(chart).map((path) => (path[0] === "global" ? path : [key, ...path])),
  ]);
  const all = [...named, ...below].filter((path) => path.length > 0 && path.at(-1) !== "AsMap");
  return [...new Map(all.map((path) => [JSON.stringify(path), path])).values()];
}

/** A template prints a scalar as text, so a default only hints at the types that work. */
function inferTypes(value: unknown): SchemaType[] {
  if (Array.isArray(value)) return ["array"];
  if (isObject(value)) return ["object"];
  if (typeof value === "boolean") return ["boolean"];
  // A port may be a name, a count a percentage, and a size a quantity.
  if (typeof value === "number") return [Number.isInteger(value) ? "integer" : "number", "string"];
  if (typeof value !== "string" || value === "") return [];
  if (/^\d+(?:\.\d+)?(?:[mkMGT%]|[KMGT]i)?$/.test(value)) return ["integer", "string"];
  return /^(?:true|false)$/.test(value) ? ["boolean", "string"] : ["string"];
}

/** Whether a default's keys are examples of data, such as labels, and no settings. */
const holdsData = (name: string, value: JsonObject): boolean =>
  /(?:annotations|labels|nodeSelector)$/i.test(name) || Object.keys(value).some((key) => /[./]/.test(key));

class ValuesReader {
  private count = 0;
  private readonly chart: ParsedChart;
  private readonly reporter: Reporter;

  constructor(chart: ParsedChart, reporter: Reporter) {
    this.chart = chart;
    this.reporter = reporter;
  }

  read(given: Facts): SchemaNode {
    if (++this.count > MAX_VALUES || given.depth > MAX_VALUE_DEPTH) {
      const message = `the chart's values pass the limit of ${MAX_VALUES} values or ${MAX_VALUE_DEPTH} levels`;
      throw failure("limit-exceeded", message, { file: this.chart.origin.file });
    }
    const parts = flatten(given.parts, given.enclosing, this.reporter);
    const facts = {
      ...given,
      parts,
      enclosing: new Set([...given.enclosing, ...parts.map(({ keywords }) => keywords)]),
    };
    const [{ chart, keys } = { chart: this.chart, keys: [] }] = facts.places;
    const own = ownKeywords(parts, parts[0]?.origin ?? within(chart.defaultsOrigin, ...keys), this.reporter);
    const isObjectByForm =
      facts.places.some((place) => place.keys.length === 0) || parts.some(({ keywords }) => "properties" in keywords);
    const types = declaredTypes(parts) ?? (isObjectByForm ? ["object" as const] : inferTypes(facts.default));
    const node = { ...own, types, description: own.description ?? commentOn(facts) };
    if (types.join() === "object") return { ...node, ...this.fieldsOf(facts) };
    const items = types.join() === "array" ? this.below(facts, "items") : undefined;
    return { ...node, items, default: facts.default };
  }

  /** The schema of a list's items, or of a map's values. */
  private below(facts: Facts, keyword: string): SchemaNode | undefined {
    const parts = facts.parts
      .filter(({ keywords }) => !("prefixItems" in keywords))
      .flatMap((part) => partsAt(part, keyword));
    if (parts.length === 0) return undefined;
    return this.read({ ...facts, parts, default: undefined, places: [], read: [], depth: facts.depth + 1 });
  }

  private fieldsOf(facts: Facts): Partial<SchemaNode> {
    const { parts, places, depth } = facts;
    const defaults = asObject(facts.default);
    const has = (keyword: string): boolean => parts.some(({ keywords }) => keyword in keywords);
    const isClosed = parts.some(
      ({ keywords }) => keywords["additionalProperties"] === false && !("patternProperties" in keywords),
    );
    const declared = parts.flatMap(({ keywords }) => Object.keys(asObject(keywords["properties"])));
    const required = parts.flatMap(({ keywords }) =>
      Array.isArray(keywords["required"]) ? keywords["required"].map(String) : [],
    );
    const subcharts = places.flatMap(({ chart, keys }) => (keys.length === 0 ? chart.subcharts : []));
    const isRoot = places.some(({ keys }) => keys.length === 0);
    if (declared.length === 0 && !isRoot) {
      const values = has("patternProperties") ? undefined : this.below(facts, "additionalProperties");
      if (
        values?.types.length ||
        Object.keys(defaults).length === 0 ||
        holdsData(places[0]?.keys.at(-1) ?? "", defaults)
      )
        return { additionalProperties: values ?? true, required, default: facts.default };
    }

    const read = groupBy(facts.read, ([name = ""]) => name);
    const withSchemas = subcharts.filter(({ chart }) => chart.schemas.size > 0).map(({ key }) => key);
    const found = isClosed ? [] : [...Object.keys(defaults), ...read.keys(), ...withSchemas];
    const properties = [...new Set([...declared, ...found])].sort().map((name): [string, SchemaNode] => {
      const inner = subcharts.filter(({ key }) => key === name).map(({ chart }) => chart);
      const globals = name === "global" ? subcharts.map(({ chart }) => ({ chart, keys: [name] })) : [];
      const listed = parts.flatMap((part) => partsAt(part, "properties", name));
      const field = this.read({
        parts: [
          ...(listed.length > 0 || has("patternProperties")
            ? listed
            : parts.flatMap((part) => partsAt(part, "additionalProperties"))),
          ...inner.flatMap((chart) => rootParts(chart)),
        ],
        default: Object.hasOwn(defaults, name) ? defaults[name] : undefined,
        places: [
          ...places.map(({ chart, keys }) => ({ chart, keys: [...keys, name] })),
          ...inner.map((chart) => ({ chart, keys: [] })),
          ...globals,
        ],
        read: (read.get(name) ?? []).map((path) => path.slice(1)).filter((path) => path.length > 0),
        enclosing: facts.enclosing,
        depth: depth + 1,
      });
      return [name, field];
    });
    return { properties: new Map(properties), required, additionalProperties: !isClosed };
  }
}

function commentOn({ places }: Facts): string | undefined {
  const comments = places.map(({ chart, keys }) => {
    const value = valueAt(chart.defaults, ...keys);
    return keys.length === 0 || value === undefined ? undefined : chart.commentOn(keys);
  });
  return comments.find(Boolean);
}

export function readChartSchema(chart: ParsedChart, reference: ChartReference, reporter: Reporter): ChartSchema {
  const { origin, name, description } = chart;
  const read = readPaths(chart);
  const facts = {
    parts: rootParts(chart),
    default: allDefaults(chart),
    places: [{ chart, keys: [] }],
    read,
    enclosing: new Set<JsonObject>(),
    depth: 0,
  };
  return {
    origin,
    name,
    description,
    reference,
    values: new ValuesReader(chart, reporter).read(facts),
    readPaths: read,
    secretPaths: secretPathsOf(chart),
  };
}
