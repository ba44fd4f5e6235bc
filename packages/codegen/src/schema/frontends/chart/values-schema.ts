// A chart's `values.schema.json`, which may be of any draft of JSON Schema and spread over several files.
import { posix } from "node:path";
import { unescape } from "node:querystring";
import { type ParsedChart, VALUES_SCHEMA } from "../../../common/chart.ts";
import { type Document, type JsonObject, asObject, asText, isObject } from "../../../common/document.ts";
import { type Origin, within } from "../../../common/origin.ts";
import { withoutUrlSecrets } from "../../../diagnostics/credentials.ts";
import type { Reporter } from "../../../diagnostics/reporter.ts";
import { didYouMean } from "../../../diagnostics/suggest.ts";
import type { SchemaNode, SchemaType } from "../../ir/schema.ts";
import { newReader } from "../shared/frontend.ts";
import { readSchema } from "../shared/json-schema.ts";

/** One schema that a value must fit, with what its references are relative to. */
export interface Part {
  readonly keywords: JsonObject;
  readonly origin: Origin;
  readonly chart: ParsedChart;
  readonly file: string;
  /** What `#` means here: the file, or the nearest schema with an `$id`. */
  readonly root: Document;
}

export function rootParts(chart: ParsedChart, file: string = VALUES_SCHEMA): Part[] {
  const root = chart.schemas.get(file);
  return root ? [{ keywords: asObject(root.value), origin: root.origin, chart, file, root }] : [];
}

/** The schema at some keys below a part, if there is one. */
export function partsAt(part: Part, ...keys: readonly (string | number)[]): Part[] {
  const child = (value: unknown, key: string | number): unknown =>
    typeof value === "object" && value !== null && Object.hasOwn(value, key) ? (value as JsonObject)[key] : undefined;
  const value = keys.reduce(child, part.keywords);
  if (!isObject(value) && value !== true) return [];
  const [keywords, origin] = [asObject(value), within(part.origin, ...keys)];
  // Some generators give every schema an `$id`, with no meaning for references.
  const isResource = /^[^#]/.test(asText(keywords["$id"]) ?? "") && ("$defs" in keywords || "definitions" in keywords);
  return [{ ...part, keywords, origin, root: isResource ? { value, origin } : part.root }];
}

/** Bundlers put each schema that was referred to among the definitions, under its `$id`. */
function findById(part: Part, id: string): Part[] {
  const own = [part.keywords["$id"], `#${String(part.keywords["$anchor"])}`].map((text) =>
    asText(text)?.replace(/#$/, ""),
  );
  if (own.some((text) => text === id || text?.endsWith(`/${id}`)))
    return [{ ...part, root: { value: part.keywords, origin: part.origin } }];
  return ["$defs", "definitions"]
    .flatMap((section) => Object.keys(asObject(part.keywords[section])).flatMap((name) => partsAt(part, section, name)))
    .flatMap((child) => findById(child, id))
    .slice(0, 1);
}

function follow(part: Part, reference: string): Part[] {
  const [address = "", pointer = ""] = reference.split("#");
  const [whole = part] = rootParts(part.chart, part.file);
  if (/^[^/]/.test(pointer)) return findById(whole, `#${pointer}`).map((found) => ({ ...found, root: part.root }));
  const inFile = rootParts(part.chart, posix.join(posix.dirname(part.file), address.replace(/^file:\/\//, "")));
  const starts = address
    ? [...inFile, ...findById(whole, address.replace(/^\.\//, ""))]
    : [{ ...part, keywords: asObject(part.root.value), origin: part.root.origin }, whole];
  const keys = unescape(pointer)
    .split("/")
    .slice(1)
    .map((key) => key.replaceAll("~1", "/").replaceAll("~0", "~"));
  return starts.flatMap((start) => partsAt(start, ...keys)).slice(0, 1);
}

const branchesOf = (part: Part, keyword: string): Part[] =>
  Object.keys(Array.isArray(part.keywords[keyword]) ? part.keywords[keyword] : []).flatMap((index) =>
    partsAt(part, keyword, index),
  );

const VALUE_TYPES = ["number", "integer", "boolean", "string", "array", "object"] as const;
const TYPE_NAMES: readonly string[] = [...VALUE_TYPES, "null"];

const typeOfValue = (value: unknown): SchemaType =>
  value === null
    ? "null"
    : Array.isArray(value)
      ? "array"
      : Number.isInteger(value)
        ? "integer"
        : (typeof value as SchemaType);

/**
 * Replaces references and compositions by the plain schemas that a value must all fit. Of several alternatives only
 * their types stay. A schema in `enclosing` is left out, so one that contains itself takes any value there.
 */
export function flatten(parts: readonly Part[], enclosing: ReadonlySet<JsonObject>, reporter: Reporter): Part[] {
  const seen = new Set(enclosing);
  function expand(part: Part): Part[] {
    if (seen.has(part.keywords)) return [];
    seen.add(part.keywords);
    for (const type of [part.keywords["type"] ?? []].flat().filter((name) => !TYPE_NAMES.includes(name as string))) {
      const message = `unknown type ${JSON.stringify(type)}${didYouMean(String(type), TYPE_NAMES)}`;
      reporter.report("invalid-schema", message, within(part.origin, "type"));
    }
    const reference = asText(part.keywords["$ref"]);
    const targets = reference === undefined ? [] : follow(part, reference);
    if (
      reference !== undefined &&
      targets.length === 0 &&
      reporter.isFirst(`${part.origin.file} ${reference.split("#/")[0] || reference}`)
    ) {
      const message = `"${withoutUrlSecrets(reference)}" is not in the chart, so what refers to it is typed by its default`;
      reporter.report("dangling-ref", message, within(part.origin, "$ref"));
    }
    const below = [...targets, ...branchesOf(part, "allOf")].flatMap(expand);
    return [part, ...below, ...["oneOf", "anyOf"].flatMap((keyword) => anyOf(part, branchesOf(part, keyword)))];
  }
  function anyOf(owner: Part, branches: readonly Part[]): Part[] {
    const typed = branches
      .map((branch) => flatten([branch], seen, reporter))
      .map((flat) => ({ flat, types: declaredTypes(flat) }))
      .filter(({ types }) => types?.length !== 0);
    if (typed.length <= 1) return typed[0]?.flat ?? [];
    if (typed.some(({ types }) => !types)) return [];
    return [{ ...owner, keywords: { type: [...new Set(typed.flatMap(({ types = [] }) => types))] } }];
  }
  return parts.flatMap(expand);
}

/** The types besides null that all the parts allow, or nothing if none of them names a type. */
export function declaredTypes(parts: readonly Part[]): SchemaType[] | undefined {
  const lists = parts.flatMap(({ keywords }) => {
    const values = "const" in keywords ? [keywords["const"]] : keywords["enum"];
    const types = keywords["type"] ?? (Array.isArray(values) ? values.map(typeOfValue) : undefined);
    return types === undefined ? [] : [[types].flat()];
  });
  const isAllowed = (type: SchemaType): boolean =>
    lists.every((list) => list.includes(type) || (type === "integer" && list.includes("number")));
  const types = VALUE_TYPES.filter(isAllowed);
  return lists.length === 0 ? undefined : types.filter((type) => type !== "integer" || !types.includes("number"));
}

const SCALAR_KEYWORDS =
  `description title deprecated enum format pattern minimum maximum exclusiveMinimum exclusiveMaximum
  multipleOf minLength maxLength minItems maxItems uniqueItems minProperties maxProperties`.split(/\s+/);

/** What the parts say of the value itself. The first part to give a keyword wins. */
export function ownKeywords(parts: readonly Part[], origin: Origin, reporter: Reporter): SchemaNode {
  const given: Record<string, unknown> = {};
  for (const { keywords } of parts.toReversed()) {
    for (const keyword of SCALAR_KEYWORDS)
      if (keywords[keyword] !== "") given[keyword] = keywords[keyword] ?? given[keyword] ?? null;
    if ("const" in keywords) given["enum"] = [keywords["const"]];
    // Since draft 6, an exclusive bound is a number of its own.
    for (const [bound, exclusive] of [
      ["minimum", "exclusiveMinimum"],
      ["maximum", "exclusiveMaximum"],
    ] as const)
      if (typeof keywords[exclusive] === "number")
        Object.assign(given, { [bound]: keywords[exclusive], [exclusive]: true });
  }
  return readSchema(given, origin, newReader(reporter));
}
