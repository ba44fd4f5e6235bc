// Random umbrella charts, with values for them.
import { join } from "node:path";
import type { JsonObject } from "../../../codegen/src/common/document.ts";
import { write } from "../support/paths.ts";
import type { Dice } from "./dice.ts";

const KEYS = ["a", "b", "c"];
const FORMATS = ["ipv4", "uri", "email", "hostname", "semver", "date-time", "duration"];
const SCALARS = [
  "https://a.b/{{ c }}",
  "a@localhost",
  "1.2.3",
  "2020-01-01 00:00:00Z",
  1,
  2,
  7,
  1.5,
  "x",
  "yy",
  "",
  true,
  false,
  null,
  [],
  [1, 1],
  ["x", 2],
  [{ a: 1 }],
];

function randomValue(dice: Dice, depth: number): unknown {
  return depth > 0 && dice.oneIn(2) ? randomTable(dice, depth - 1) : dice.pick(SCALARS);
}

const randomTable = (dice: Dice, depth: number): JsonObject =>
  Object.fromEntries(dice.some(KEYS).map((key) => [key, randomValue(dice, depth)]));

export interface RandomChart {
  /** The keys of its subcharts, with those. */
  readonly subcharts: readonly (readonly [string, RandomChart])[];
}

export function randomValues(dice: Dice, { subcharts }: RandomChart): JsonObject {
  const flags = (names: readonly string[]): JsonObject =>
    Object.fromEntries(dice.some(names, 4).map((name) => [name, dice.pick([true, true, false, "no"])]));
  return {
    ...randomTable(dice, 2),
    ...flags(["enabled"]),
    ...(dice.oneIn(2) && { global: randomTable(dice, 2) }),
    ...(dice.oneIn(4) && { tags: flags(["front", "back"]) }),
    ...Object.fromEntries(
      dice
        .some(subcharts)
        .map(([key, chart]) => [key, dice.oneIn(40) ? dice.pick([null, 1]) : randomValues(dice, chart)]),
    ),
  };
}

const DRAFTS = [
  "http://json-schema.org/draft-04/schema#",
  "http://json-schema.org/draft-07/schema#",
  "https://json-schema.org/draft/2019-09/schema",
  undefined,
];

function randomSchema(dice: Dice, depth: number, draft: number): JsonObject {
  const inner = (): JsonObject => randomSchema(dice, depth - 1, draft);
  const plain: (() => JsonObject)[] = [
    () => ({ type: dice.pick(["integer", "number", "string", "object", ["string", "array", "null"]]) }),
    () => ({ enum: [1, "x", null, { a: 1 }] }),
    () => ({ const: dice.pick([1, "x"]) }),
    () => (draft === 0 ? { minimum: 1, exclusiveMinimum: true } : { exclusiveMinimum: 1 }),
    () =>
      dice.pick([
        { maximum: 2 },
        { multipleOf: 0.5 },
        { minLength: 1 },
        { pattern: "^y" },
        { format: dice.pick(FORMATS) },
      ]),
    () => dice.pick([{ minItems: 1 }, { uniqueItems: true }, { maxProperties: 1 }, { required: [dice.pick(KEYS)] }]),
    () => dice.pick([{ dependencies: { a: ["b"] } }, { dependentRequired: { b: ["c"] } }]),
    () => ({ $ref: dice.pick(["#/definitions/tree", "#leaf"]) }),
  ];
  const nested: (() => JsonObject)[] = [
    () => ({ properties: { [dice.pick(KEYS)]: inner() }, ...(dice.oneIn(2) && { additionalProperties: inner() }) }),
    () => ({ properties: { a: inner() }, allOf: [{ properties: { b: {} } }], unevaluatedProperties: false }),
    () => ({ patternProperties: { "^[ab]": inner() }, propertyNames: { enum: ["a", "b"] } }),
    () => ({ [dice.pick(["allOf", "anyOf", "oneOf"])]: [inner(), inner()] }),
    () => ({ [dice.pick(["not", "items", "contains"])]: inner() }),
    () => ({
      [draft === 3 ? "prefixItems" : "items"]: [inner()],
      [draft === 3 ? "items" : "additionalItems"]: inner(),
    }),
    () => Object.fromEntries(["if", "then", "else"].map((keyword) => [keyword, inner()])),
  ];
  const one = (): JsonObject => dice.pick(depth > 0 ? [...plain, ...nested, ...nested] : plain)();
  return dice.oneIn(4) ? { ...dice.pick(plain)(), ...one() } : one();
}

function valuesSchema(dice: Dice): JsonObject {
  const draft = dice.below(DRAFTS.length);
  const anchor = [{ id: "#leaf" }, { $id: "#leaf" }][draft] ?? { $anchor: "leaf" };
  const tree = { properties: { a: { $ref: "#/definitions/tree" }, b: { type: ["integer", "object"] } } };
  return {
    $schema: DRAFTS[draft],
    properties: { [dice.pick([...KEYS, "global"])]: randomSchema(dice, 2, draft) },
    definitions: { tree, leaf: { ...anchor, not: { type: "boolean" } } },
  };
}

/** Writes a chart whose one object holds all its values. */
export function writeRandomChart(
  dice: Dice,
  folder: string,
  name: string,
  version: string,
  depth: number,
): RandomChart {
  const vendored = (
    depth > 0
      ? [
          ["db", "1.2.0"],
          ...dice.some([
            ["db", "2.0.1"],
            ["cache", "0.3.0"],
          ]),
        ]
      : []
  ).map(([own = "", ownVersion = ""], index) => ({
    name: own,
    version: ownVersion,
    chart: writeRandomChart(dice, join(folder, "charts", `${index}`), own, ownVersion, depth - 1 - dice.below(2)),
  }));
  const listed = vendored.filter((one) => one.name === "db" || !dice.oneIn(4));
  const dependencies = listed.map((one, index) => {
    const alias = index > 0 || dice.oneIn(2) ? `${one.name}${index}` : undefined;
    const [major] = one.version.split(".");
    const imports = ["data", { child: "a", parent: "b.a" }, { child: "exports", parent: "." }];
    return {
      name: one.name,
      alias,
      version: dice.pick([
        one.version,
        `${major}.x`,
        `^${one.version}`,
        `~${one.version}`,
        `>= ${major}, < ${Number(major) + 1}`,
      ]),
      condition: dice.pick([undefined, `${alias ?? one.name}.enabled`, `enabled,${alias ?? one.name}.enabled`]),
      tags: dice.some(["front", "back"], 3),
      "import-values": dice.some(imports, 3),
    };
  });
  const chart: RandomChart = {
    subcharts: vendored.map((one) => [dependencies[listed.indexOf(one)]?.alias ?? one.name, one.chart]),
  };
  const defaults = Object.entries(randomValues(dice, chart)).filter(
    ([key, value]) => !chart.subcharts.some(([own]) => own === key) || (value !== null && value !== 1),
  );
  const exports = { data: randomTable(dice, 1) };
  write(
    join(folder, "Chart.yaml"),
    JSON.stringify({ apiVersion: "v2", name, version, dependencies: depth > 0 ? dependencies : undefined }),
  );
  write(join(folder, "values.yaml"), JSON.stringify({ ...Object.fromEntries(defaults), exports }));
  if (dice.oneIn(depth === 2 ? 1 : 4)) write(join(folder, "values.schema.json"), JSON.stringify(valuesSchema(dice)));
  if (depth === 2) write(join(folder, "templates/values.yaml"), "kind: Values\nvalues: {{ toJson .Values }}\n");
  return chart;
}
