// Random schemas that the API server accepts, each with a way to make values that mostly fit it.
import type { Dice } from "./dice.ts";

type Json = Record<string, unknown>;

export interface Shape {
  readonly schema: Json;
  readonly value: () => unknown;
}

const merged = (parts: readonly Json[]): Json => Object.assign({}, ...parts) as Json;

const rules = (dice: Dice, choices: readonly string[]): Json => ({
  "x-kubernetes-validations": dice.some(choices, 4).map((rule) => ({ rule })),
});

/** `isKeyed` says that the server can find the value's earlier one, which a rule with `oldSelf` needs. */
function scalar(dice: Dice, isKeyed: boolean): Shape {
  const transitions = isKeyed ? ["self == oldSelf"] : [];
  const [schema, limits, values, checks] = dice.pick<[Json, Json[], unknown[], string[]]>([
    [
      { type: "string", maxLength: 8 },
      [{ minLength: 2 }, { pattern: "^[a-c]+$" }, { enum: ["ab", "abc"] }, { not: { enum: ["c"] } }],
      ["ab", "ab", "ab", "abc", "c", "🦊🦊🦊🦊🦊"],
      ["self.size() < 3", "self.startsWith('a')"],
    ],
    [
      { type: "integer" },
      [{ minimum: 1 }, { maximum: 9, exclusiveMaximum: true }, { multipleOf: 2 }, { format: "int32" }],
      [2, 2, 2, 4, 0, 9],
      ["8 / self > 1", ...(isKeyed ? ["self >= oldSelf"] : [])],
    ],
    [
      { type: "number" },
      [{ minimum: 0.5 }, { maximum: 2 }, { multipleOf: 0.5 }, { multipleOf: 0.01 }],
      [1.5, 1.5, 1, 2, 0, 0.25, 19.99, 0.07],
      ["self * 2.0 < 4.0"],
    ],
    [{ type: "boolean" }, [{ enum: [true] }], [true, true, false], ["self"]],
    [
      { "x-kubernetes-int-or-string": true },
      [{ pattern: "%$" }, { minimum: 2 }],
      ["5%", 1, 3, "a"],
      ["type(self) == string || self > 1"],
    ],
    [{ type: "string", format: "duration", maxLength: 20 }, [], ["1m", "60s", "2h"], ["self < duration('1h')"]],
  ]);
  const extras = [...dice.some(limits, 4), rules(dice, [...checks, ...transitions])];
  const options = dice.some([{ nullable: true }, { default: values[0] }], 4);
  return { schema: merged([schema, ...extras, ...options]), value: () => dice.pick(values) };
}

function list(dice: Dice, depth: number, isKeyed: boolean): Shape {
  const type = dice.pick(["atomic", "set", "map"]);
  const names = (): string => dice.pick(["a", "b", "c", "d", "e", "f"]);
  let item: Shape = { schema: { type: "string", maxLength: 8 }, value: names };
  if (type === "atomic") item = randomShape(dice, depth - 1, false);
  if (type === "map") item = object(dice, depth, isKeyed, { name: item });
  const keys = type === "map" ? { "x-kubernetes-list-map-keys": ["name"] } : {};
  const checks = rules(dice, ["size(self) != 2", ...(isKeyed ? ["self == oldSelf", "size(self + oldSelf) < 4"] : [])]);
  return {
    schema: merged([
      { type: "array", items: item.schema, maxItems: 3, "x-kubernetes-list-type": type },
      keys,
      checks,
      ...dice.some([{ minItems: 1 }], 4),
    ]),
    value: () => Array.from({ length: dice.below(4) }, item.value),
  };
}

function object(dice: Dice, depth: number, isKeyed: boolean, keys: Record<string, Shape> = {}): Shape {
  const fields = {
    a: scalar(dice, isKeyed),
    "b-c": randomShape(dice, depth - 1, isKeyed),
    d: scalar(dice, isKeyed),
    ...keys,
  };
  const branches = [{ required: ["a"] }, { required: ["b-c"] }];
  const options = [
    { oneOf: branches },
    { anyOf: branches },
    { minProperties: 2 },
    { "x-kubernetes-preserve-unknown-fields": true },
  ];
  const optional =
    isKeyed && dice.oneIn(5) ? [{ rule: "oldSelf.?a.hasValue() || has(self.d)", optionalOldSelf: true }] : [];
  const checks = [
    "has(self.a) || has(self.d)",
    "self.a == self.a",
    ...(isKeyed ? ["has(self.d) == has(oldSelf.d)"] : []),
  ];
  return {
    schema: merged([
      {
        type: "object",
        properties: Object.fromEntries(Object.entries(fields).map(([name, { schema }]) => [name, schema])),
        required: [...Object.keys(keys), ...dice.some(["a"], 4)],
        "x-kubernetes-validations": [...dice.some(checks, 6).map((rule) => ({ rule })), ...optional],
      },
      ...dice.some(options, 7),
    ]),
    value: () =>
      Object.fromEntries(
        Object.entries(fields).flatMap(([name, { value }]) =>
          name in keys || !dice.oneIn(4) ? [[name, value()]] : [],
        ),
      ),
  };
}

function map(dice: Dice, depth: number, isKeyed: boolean): Shape {
  const entry = randomShape(dice, depth - 1, isKeyed);
  return {
    schema: {
      type: "object",
      additionalProperties: entry.schema,
      maxProperties: 2,
      ...rules(dice, ["self.all(k, k != 'y')"]),
    },
    value: () => Object.fromEntries(dice.some(["x", "y"]).map((key) => [key, entry.value()])),
  };
}

function embedded(dice: Dice): Shape {
  const metadata = { name: "a", labels: { "a.b/c": "d" }, finalizers: ["a/b"], namespace: "e" };
  return {
    schema: { type: "object", "x-kubernetes-embedded-resource": true, "x-kubernetes-preserve-unknown-fields": true },
    value: () => ({ apiVersion: "v1", kind: "Pod", ...(dice.oneIn(4) ? {} : { metadata }), spec: { a: 1 } }),
  };
}

function randomShape(dice: Dice, depth: number, isKeyed: boolean): Shape {
  if (depth <= 0) return dice.oneIn(6) ? embedded(dice) : scalar(dice, isKeyed);
  return dice.pick([list, list, object, map])(dice, depth, isKeyed);
}

export const randomSpec = (dice: Dice): Shape => object(dice, 1 + dice.below(3), true);

const LIMITS = ["minLength", "pattern", "enum", "minimum", "multipleOf", "minItems", "minProperties", "nullable"];

/** A later version of a schema: some limits and defaults come and go, and so do fields that nothing depends on. */
export function upgraded(schema: Json, dice: Dice): Json {
  const { properties, items, additionalProperties } = schema as Record<string, Json | undefined>;
  if (dice.oneIn(4) && !properties && !items && !additionalProperties && schema["type"] !== "object") {
    const twins = Array.from({ length: 20 }, () => scalar(dice, false).schema);
    const isTwin = (other: Json): boolean => ["type", "format"].every((key) => other[key] === schema[key]);
    // A list's key can't be null, and has no limits of its own here.
    if ("x-kubernetes-validations" in schema) return twins.find(isTwin) ?? schema;
  }
  const kept = Object.entries(schema).filter(([key]) => !(LIMITS.includes(key) || key === "default") || !dice.oneIn(4));
  const fields = Object.entries(properties ?? {}).map(([name, field]) => [name, upgraded(field as Json, dice)]);
  const added = dice.some([["e", { type: "string", default: "new" }]], 5);
  const { d: _dropped, ...fewer } = Object.fromEntries(fields);
  return merged([
    Object.fromEntries(kept),
    properties ? { properties: Object.fromEntries([...fields, ...added]) } : {},
    // The rules go too, since they may name the field.
    properties && dice.oneIn(4) ? { properties: fewer, "x-kubernetes-validations": [] } : {},
    items ? { items: upgraded(items, dice) } : {},
    additionalProperties ? { additionalProperties: upgraded(additionalProperties, dice) } : {},
  ]);
}
