// The types of a chart's values. Its schema has the first word, then the fields of Kubernetes that a value lands in, and
// `values.yaml` and the templates fill in the rest.
import { type ParsedChart, subchartsOf } from "../../../common/chart.ts";
import { memoized } from "../../../common/collections.ts";
import { asObject, isObject } from "../../../common/document.ts";
import { within } from "../../../common/origin.ts";
import { failure } from "../../../diagnostics/diagnostic.ts";
import type { Reporter } from "../../../diagnostics/reporter.ts";
import { usesBelow } from "../../ir/chart-lookup.ts";
import type { JsonSchema } from "../../ir/chart.ts";
import { isCollection, isSpreadOut, mixesCollection } from "../../ir/nodes.ts";
import type { SchemaNode, SchemaType } from "../../ir/schema.ts";
import { conditionalKeys, declaredTypes, ownKeywords, partsOf, typeOfValue } from "./declared.ts";
import type { KubernetesFields } from "./fields.ts";
import { holdsData, inferTypes } from "./inference.ts";
import type { Use } from "./templates/uses.ts";

type Path = readonly string[];

/** A few references can stand for millions of values. */
export const MAX_VALUES = 200_000;
const MAX_VALUE_DEPTH = 64;

export const tooManyValues = (file: string): Error =>
  failure("limit-exceeded", `the chart's values pass the limit of ${MAX_VALUES} values or ${MAX_VALUE_DEPTH} levels`, {
    file,
  });

/** All that is known of one value. */
export interface Facts {
  readonly path: Path;
  readonly schemas: readonly JsonSchema[];
  readonly default: unknown;
  /** For an item or a map's entry: those of the default. */
  readonly examples: readonly unknown[];
  /** Its path in each chart that it belongs to, outermost first. */
  readonly places: readonly { readonly chart: ParsedChart; readonly keys: Path }[];
  readonly uses: readonly Use[];
  /** The fields of Kubernetes that it is, since what holds it lands in one. */
  readonly fields: readonly SchemaNode[];
  /** What holds it is passed on whole, to a place whose type is not known. */
  readonly isPassedOn: boolean;
  /** It lies in a value that may be a collection or something else. No SDK has a type for it, but it is still checked. */
  readonly isUntyped?: boolean | undefined;
}

export interface ValuesContext {
  readonly chart: ParsedChart;
  readonly schemaOf: (chart: ParsedChart) => JsonSchema[];
  readonly kubernetes: KubernetesFields;
  /** The type that the config gives to the value at a path. */
  readonly chosenType: (path: Path) => SchemaNode | "open" | undefined;
  readonly reporter: Reporter;
}

interface SharedShape {
  readonly path: Path;
  /** Set once the type turns out to contain itself. */
  name?: string;
  node?: SchemaNode;
}

const keysOf = (value: unknown): string[] => Object.keys(asObject(value));
const ownValue = (value: unknown, key: string): unknown =>
  isObject(value) && Object.hasOwn(value, key) ? value[key] : undefined;

export class ValuesReader {
  /** The types that contain themselves. */
  readonly definitions = new Map<string, SchemaNode>();
  private readonly context: ValuesContext;
  private readonly numberOf = memoized((_schema: JsonSchema) => this.numbered++);
  /** The types of the values of which only schemas tell. */
  private readonly bySchemas = new Map<string, SharedShape>();
  private numbered = 0;
  private count = 0;

  constructor(context: ValuesContext) {
    this.context = context;
  }

  read(facts: Facts): SchemaNode {
    if (++this.count > MAX_VALUES || facts.path.length > MAX_VALUE_DEPTH)
      throw tooManyValues(this.context.chart.origin.file);
    const parts = partsOf(facts.schemas);
    const [{ chart, keys } = { chart: this.context.chart, keys: [] }] = facts.places;
    const own = ownKeywords(parts, parts[0]?.origin ?? within(chart.defaultsOrigin, ...keys), this.context.reporter);
    const description = own.description ?? commentOn(facts) ?? facts.fields[0]?.description;
    const chosen = this.context.chosenType(facts.path);
    const shape = typeof chosen === "object" ? chosen : this.sharedShape(facts, parts, chosen === "open");
    return {
      ...own,
      ...shape,
      origin: own.origin,
      description,
      ...(!isSpreadOut(shape) && { default: facts.default }),
    };
  }

  /** Cost must follow the size of the schema, and not the number of paths through it. */
  private sharedShape(facts: Facts, parts: readonly JsonSchema[], isOpened: boolean): SchemaNode {
    const { examples, uses, fields, places, path } = facts;
    const structural = parts.filter(({ tables, single }) => tables.size + single.size > 0);
    const isBare = facts.default === undefined && [examples, uses, fields].every(({ length }) => length === 0);
    if (!isBare || isOpened || structural.length === 0 || places.some(({ keys }) => keys.length === 0))
      return this.shape(facts, parts, isOpened);
    const key = `${structural.map(this.numberOf).join()} ${String(declaredTypes(parts))} ${facts.isPassedOn} ${facts.isUntyped}`;
    const known = this.bySchemas.get(key);
    const origin = (structural[0] as JsonSchema).origin;
    const referenceTo = (name: string): SchemaNode => ({
      origin,
      types: ["object"],
      reference: `#/definitions/${name}`,
    });
    if (known?.node) return known.node;
    // Only an object can be declared under a name. A list of itself holds any value.
    const isObjectType = !facts.isUntyped && structural.some(({ tables }) => tables.get("properties")?.size);
    if (known) return isObjectType ? referenceTo((known.name ??= this.nameFor(known.path))) : { origin, types: [] };
    const entry: SharedShape = { path };
    this.bySchemas.set(key, entry);
    const node = this.shape(facts, parts, false);
    if (entry.name) this.definitions.set(entry.name, node);
    return (entry.node = entry.name ? referenceTo(entry.name) : node);
  }

  private nameFor(path: Path): string {
    const words = path.flatMap((key) => key.match(/[a-z\d]+/gi) ?? []);
    let name = `Values${words.map((word) => word.charAt(0).toUpperCase() + word.slice(1)).join("")}`;
    while (name === "Values" || this.definitions.has(name)) name += "Item";
    this.definitions.set(name, { origin: this.context.chart.origin, types: [] });
    return name;
  }

  private shape(given: Facts, parts: readonly JsonSchema[], isOpened: boolean): SchemaNode {
    const { kubernetes, chart } = this.context;
    const examples = given.default === undefined ? given.examples : [given.default];
    const isRoot = given.places.some(({ keys }) => keys.length === 0);
    const named = declaredTypes(parts);
    const declared =
      named ?? (isRoot || parts.some(({ tables }) => tables.has("properties")) ? ["object" as const] : undefined);
    const isUntyped = given.isUntyped || (named && mixesCollection(named)) || undefined;
    const shown = declared ?? examples.filter((one) => one !== null && one !== "").map(typeOfValue);
    const fields = isUntyped ? [] : this.fieldsFor(given, shown);
    const isPassedOn = fields.length === 0 && (given.isPassedOn || given.uses.some((use) => use.isPassedOn));
    const fieldTypes = fields.flatMap((field) => kubernetes.typesOf(field));
    const inferred = (): SchemaType[] =>
      inferTypes({ examples, uses: given.uses, fieldTypes, isPartOfField: given.fields.length > 0, isPassedOn });
    // The templates' uses of such a value are those of all its forms together, so they tell no type.
    const isPlainObject = isOpened || (isUntyped && isObject(given.default));
    const types = declared ?? (isPlainObject ? ["object" as const] : isUntyped ? [] : inferred());
    const node = { origin: chart.origin, types, ...(named && { hasDeclaredTypes: true }) };
    if (!named && types.length > 1) return node;

    const facts = { ...given, examples, fields, isPassedOn, isUntyped };
    return {
      ...node,
      ...(types.includes("array") && { items: this.item(facts, parts) }),
      ...(types.includes("object") && this.object(facts, parts, isRoot, isOpened)),
    };
  }

  private item(facts: Facts, parts: readonly JsonSchema[]): SchemaNode {
    const schemas = parts.flatMap(({ single, lists }) => (lists.has("prefixItems") ? [] : (single.get("items") ?? [])));
    const examples = facts.examples.flatMap((one) => (Array.isArray(one) ? one : []));
    return this.element(facts, schemas, examples);
  }

  /** A field that contradicts the schema or the default must have been misread, and is left out. */
  private fieldsFor({ fields, uses }: Facts, types: readonly SchemaType[]): SchemaNode[] {
    const { kubernetes } = this.context;
    const landed = uses
      .flatMap(({ landings }) => landings)
      .flatMap((landing) => {
        const field = landing.form === "yaml" || landing.form === "raw" ? kubernetes.at(landing) : undefined;
        // A text that is printed where an object goes is a piece of YAML.
        return field && (landing.form === "yaml" || !isCollection(field.types[0])) ? [field] : [];
      });
    const shapeOf = (type: SchemaType | undefined): string => (isCollection(type) ? String(type) : "scalar");
    const all = [...new Set([...fields, ...landed])];
    const shapes = types.length > 0 ? types.map(shapeOf) : all.slice(0, 1).map((one) => shapeOf(one.types[0]));
    return all.filter((field) => shapes.includes(shapeOf(field.types[0])));
  }

  /** The type of a list's items, or of a map's values. */
  private element(facts: Facts, schemas: readonly JsonSchema[], examples: readonly unknown[]): SchemaNode {
    const { kubernetes } = this.context;
    const { description: _description, ...node } = this.read({
      ...facts,
      path: [...facts.path, "*"],
      schemas,
      default: undefined,
      examples,
      places: [],
      uses: facts.uses.flatMap(({ children }) => [...children.values()]),
      fields: facts.fields.flatMap((field) => kubernetes.below(field, "*") ?? []),
      isPassedOn: facts.isPassedOn || facts.fields.some((field) => !kubernetes.below(field, "*")),
    });
    return schemas.length > 0 ? { ...node, description: _description } : node;
  }

  private object(facts: Facts, parts: readonly JsonSchema[], isRoot: boolean, isOpened: boolean): Partial<SchemaNode> {
    const { examples, uses, fields, path } = facts;
    const declared = parts.flatMap(({ tables }) => [...(tables.get("properties")?.keys() ?? [])]);
    const required = parts.flatMap(({ keywords }) =>
      Array.isArray(keywords["required"]) ? keywords["required"].map(String) : [],
    );
    const hasPatterns = parts.some(({ tables }) => tables.has("patternProperties"));
    const others = hasPatterns ? [] : parts.flatMap(({ single }) => single.get("additionalProperties") ?? []);
    const isRefusing = others.some(({ keywords }) => String(keywords["enum"]) === "");
    const read = uses.flatMap(({ children }) => [...children.keys()]);
    const shown = examples.flatMap(keysOf);
    const named = [...shown, ...read.filter((key) => key !== "*")];
    const [field, ...moreFields] = fields.filter(({ properties }) => properties);

    if (declared.length === 0 && !isRoot && !isOpened && !field) {
      const isKeyedByUser =
        read.includes("*") &&
        (shown.length === 0 || examples.every((one) => Object.values(asObject(one)).every(isObject)));
      const isData = examples.some((one) => holdsData(path.at(-1) ?? "", one));
      // With an empty default, what is passed on whole has no keys that the chart could list.
      const isBlank = named.length === 0 || (shown.length === 0 && facts.isPassedOn);
      if (fields.length > 0 || declaredTypes(partsOf(others))?.length || isKeyedByUser || isData || isBlank) {
        const entries = examples.flatMap((one) => Object.values(asObject(one)));
        const isTyped = !isRefusing && (fields.length > 0 || others.length > 0 || read.includes("*"));
        return {
          additionalProperties: isTyped ? this.element(facts, others, facts.isPassedOn ? [] : entries) : true,
          required,
        };
      }
    }
    const isPlainField = field && moreFields.length === 0 && named.every((key) => field.properties?.has(key));
    if (isPlainField && declared.length === 0 && !isRoot && !isOpened && keysOf(facts.default).length === 0)
      return this.context.kubernetes.type(field);

    const ofFields = fields.flatMap(({ properties }) => [...(properties?.keys() ?? [])]);
    const found = isRefusing ? [] : [...named, ...ofFields, ...conditionalKeys(parts)];
    const properties = new Map(
      [...new Set([...declared, ...found])]
        .filter((key) => key !== "global" || !isRoot || path.length === 0)
        .sort()
        .map((key) => [key, this.field(facts, parts, others, key)]),
    );
    // A helper that only inspects sections by a computed name must not open the top of a chart's values.
    const readsAnyKey = usesBelow(uses, "*").some((use) => !isRoot || use.reachesOutput);
    const takesOthers =
      facts.isPassedOn || readsAnyKey || fields.some((one) => one.preserveUnknownFields || !one.properties);
    return { properties, required, additionalProperties: isOpened || (takesOthers && !isRefusing) };
  }

  private field(facts: Facts, parts: readonly JsonSchema[], others: readonly JsonSchema[], key: string): SchemaNode {
    const { kubernetes, schemaOf } = this.context;
    const subcharts = facts.places.flatMap(({ chart, keys }) => (keys.length === 0 ? subchartsOf(chart) : []));
    const inner = subcharts.filter((one) => one.key === key).map(({ chart }) => chart);
    const listed = parts.flatMap(({ tables }) => tables.get("properties")?.get(key) ?? []);
    const fields = facts.fields.flatMap((field) => kubernetes.below(field, key) ?? []);
    const ofKubernetes = facts.fields.map(({ properties }) => properties?.get(key)).find(Boolean);
    const node = this.read({
      path: [...facts.path, key],
      schemas: [...(listed.length > 0 ? listed : others), ...inner.flatMap(schemaOf)],
      default: ownValue(facts.default, key),
      examples: facts.examples.map((one) => ownValue(one, key)).filter((one) => one !== undefined),
      places: [
        ...facts.places.map(({ chart, keys }) => ({ chart, keys: [...keys, key] })),
        ...inner.map((chart) => ({ chart, keys: [] })),
        ...(key === "global" ? subcharts.map(({ chart }) => ({ chart, keys: [key] })) : []),
      ],
      uses: usesBelow(facts.uses, key),
      fields,
      isUntyped: facts.isUntyped,
      isPassedOn:
        facts.isPassedOn || (facts.fields.length > 0 && fields.length === 0 && usesBelow(facts.uses, key).length === 0),
    });
    const isOwnText = node.description !== undefined && node.description !== fields[0]?.description;
    return isOwnText || !ofKubernetes ? node : { ...node, description: ofKubernetes.description };
  }
}

function commentOn({ places }: Facts): string | undefined {
  const comments = places.map(({ chart, keys }) =>
    keys.length === 0 ? undefined : chart.comments.get(within(chart.defaultsOrigin, ...keys).pointer)?.description,
  );
  return comments.find(Boolean);
}
