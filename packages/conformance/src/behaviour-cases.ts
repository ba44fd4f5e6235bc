// For each keyword that `codegen diff` judges, a schema that takes more and one that takes less.
type Schema = Record<string, unknown>;

export interface KeywordCase {
  readonly keyword: string;
  readonly loose: Schema;
  readonly tight: Schema;
  /** A value that the loose schema stores as it is, and that the tight one rejects or alters. */
  readonly witness: unknown;
  /** A value that the tight schema stores as it is. */
  readonly modest: unknown;
  /** The class of the change from loose to tight, and of the one back. */
  readonly classes: readonly [string, string];
}

const TEXT = { type: "string" };
const WHOLE = { type: "integer" };
const LIST = { type: "array", items: TEXT };
const MAP = { type: "object", additionalProperties: TEXT };
const PAIR = { type: "object", properties: { x: TEXT, y: TEXT } };
const KEYED = { type: "array", items: { ...PAIR, required: ["x"] } };
const [HAS_X, HAS_Y] = [{ required: ["x"] }, { required: ["y"] }];
const OPEN = "x-kubernetes-preserve-unknown-fields";
const LIST_TYPE = "x-kubernetes-list-type";

const limit = (
  keyword: string,
  loose: Schema,
  added: Schema,
  witness: unknown,
  modest: unknown,
  classes: KeywordCase["classes"] = ["tightened-validation", "loosened-validation"],
): KeywordCase => ({ keyword, loose, tight: { ...loose, ...added }, witness, modest, classes });

export const KEYWORD_CASES: readonly KeywordCase[] = [
  limit("minimum", { ...WHOLE, minimum: 0 }, { minimum: 3 }, 2, 3),
  limit("minimum", { type: "number", minimum: 0 }, { exclusiveMinimum: true }, 0, 0.5),
  limit("maximum", WHOLE, { maximum: 3 }, 4, 3),
  limit("maximum", { ...WHOLE, maximum: 3 }, { exclusiveMaximum: true }, 3, 2),
  limit("multipleOf", { ...WHOLE, multipleOf: 2 }, { multipleOf: 4 }, 6, 8),
  limit("minLength", TEXT, { minLength: 2 }, "a", "ab"),
  limit("maxLength", { ...TEXT, maxLength: 5 }, { maxLength: 1 }, "ab", "a"),
  limit("maxLength", LIST, { items: { ...TEXT, maxLength: 1 } }, ["ab"], ["a"]),
  limit("minLength", MAP, { additionalProperties: { ...TEXT, minLength: 2 } }, { k: "a" }, { k: "ab" }),
  limit("pattern", TEXT, { pattern: "^a" }, "b", "a"),
  limit("format", TEXT, { format: "ipv4" }, "b", "10.0.0.1"),
  limit("minItems", LIST, { minItems: 1 }, [], ["a"]),
  limit("maxItems", LIST, { maxItems: 1 }, ["a", "b"], ["a"]),
  limit("minProperties", MAP, { minProperties: 1 }, {}, { k: "a" }),
  limit("maxProperties", MAP, { maxProperties: 1 }, { k: "a", l: "b" }, { k: "a" }),
  limit("enum", { type: "boolean" }, { enum: [true] }, false, true),
  limit("allOf", { ...PAIR, allOf: [HAS_X] }, { allOf: [HAS_X, HAS_Y] }, { x: "a" }, { x: "a", y: "b" }),
  limit("anyOf", { ...PAIR, anyOf: [HAS_X, HAS_Y] }, { anyOf: [HAS_X] }, { y: "a" }, { x: "a" }),
  limit("oneOf", PAIR, { oneOf: [HAS_X, HAS_Y] }, { x: "a", y: "b" }, { x: "a" }),
  limit("not", { ...TEXT, not: { enum: ["a"] } }, { not: { enum: ["a", "b"] } }, "b", "c"),
  limit("x-kubernetes-validations", WHOLE, { "x-kubernetes-validations": [{ rule: "self > 1" }] }, 1, 2),
  limit(
    "x-kubernetes-embedded-resource",
    { type: "object", [OPEN]: true },
    { "x-kubernetes-embedded-resource": true },
    { x: "a" },
    { apiVersion: "v1", kind: "Pod" },
  ),
  limit(OPEN, { type: "object", [OPEN]: true }, { [OPEN]: undefined }, { z: "a" }, {}, [
    "newly-pruned",
    "loosened-validation",
  ]),
  limit("default", PAIR, { properties: { x: { ...TEXT, default: "a" }, y: TEXT } }, {}, { x: "b" }, [
    "changed-default",
    "changed-default",
  ]),
  limit(LIST_TYPE, LIST, { [LIST_TYPE]: "set" }, ["a", "a"], ["a"], ["changed-merging", "changed-merging"]),
  limit(
    LIST_TYPE,
    KEYED,
    { [LIST_TYPE]: "map", "x-kubernetes-list-map-keys": ["x"] },
    [{ x: "a" }, { x: "a", y: "b" }],
    [{ x: "a" }],
    ["changed-merging", "changed-merging"],
  ),
];

/** A CRD whose field `spec.value` has this schema. `settings` are added to its version. */
export function caseCrd(group: string, value: Schema, settings: Schema = {}): Schema {
  const root = { type: "object", properties: { spec: { type: "object", properties: { value } } } };
  return {
    apiVersion: "apiextensions.k8s.io/v1",
    kind: "CustomResourceDefinition",
    metadata: { name: `cases.${group}` },
    spec: {
      group,
      scope: "Cluster",
      names: { kind: "Case", plural: "cases" },
      versions: [{ name: "v1", served: true, storage: true, schema: { openAPIV3Schema: root }, ...settings }],
    },
  };
}
