// Judges the keywords that limit one value, without looking at the values inside it.
import { isDeepStrictEqual } from "node:util";
import { allowsNull, isAnnotation, typesOf } from "../../schema/ir/nodes.ts";
import type { CelRule, SchemaNode } from "../../schema/ir/schema.ts";
import { type Finding, type Keyword, spell, transition } from "./change.ts";
import { describeChange } from "./differences.ts";

type Comparison = (old: SchemaNode, now: SchemaNode) => Finding[];

export const validation = (isTighter: boolean, keyword: Keyword, detail: string): Finding => [
  isTighter ? "tightened-validation" : "loosened-validation",
  keyword,
  detail,
];

const text = (value: unknown): string | undefined => (value === undefined ? undefined : spell(value));

const count =
  (keyword: `${"min" | "max"}${"Length" | "Items" | "Properties"}`): Comparison =>
  (old, now) => {
    const isMinimum = keyword.startsWith("min");
    const [before = 0, after = 0] = [old, now].map((node) => node[keyword] ?? (isMinimum ? 0 : Infinity));
    if (before === after) return [];
    return [
      validation(after > before === isMinimum, keyword, transition(keyword, text(old[keyword]), text(now[keyword]))),
    ];
  };

const bound =
  (keyword: "minimum" | "maximum", exclusive: "exclusiveMinimum" | "exclusiveMaximum"): Comparison =>
  (old, now) => {
    /** The bound as a lower one, and whether it leaves its own value out. Among integers, "above 0" is "from 1". */
    const limit = (node: SchemaNode): [number, number] => {
      const given = node[keyword];
      if (given === undefined) return [-Infinity, 0];
      const value = keyword === "minimum" ? given : -given;
      if (node.types[0] !== "integer") return [value, Number(node[exclusive] ?? false)];
      return [node[exclusive] ? Math.floor(value) + 1 : Math.ceil(value), 0];
    };
    const [[before, wasOpen], [after, isOpen]] = [limit(old), limit(now)];
    if (before === after && wasOpen === isOpen) return [];
    const words = (node: SchemaNode): string | undefined =>
      node[keyword] === undefined ? undefined : `${node[keyword]}${node[exclusive] ? " (exclusive)" : ""}`;
    const isTighter = before === after ? isOpen > wasOpen : after > before;
    return [validation(isTighter, keyword, transition(keyword, words(old), words(now)))];
  };

const multipleOf: Comparison = ({ multipleOf: old }, { multipleOf: now }) => {
  if (old === now) return [];
  const isTighter = now !== undefined && (old === undefined || !Number.isInteger(old / now));
  return [validation(isTighter, "multipleOf", transition("multipleOf", text(old), text(now)))];
};

/** Whether one regular expression takes all that another does is for a person to say. */
const pattern: Comparison = (old, now) => {
  const [before, after] = [old.pattern || undefined, now.pattern || undefined];
  if (before === after) return [];
  const detail = describeChange("pattern", before, after);
  return [
    before && after ? ["unjudged-change", "pattern", detail] : validation(after !== undefined, "pattern", detail),
  ];
};

/** The formats that the API server checks. It ignores any other. */
const CHECKED_FORMAT =
  /^(?:bsonobjectid|uri|email|hostname|ipv[46]|cidr|mac|uuid[345]?|isbn(?:1[03])?|creditcard|ssn|hexcolor|rgbcolor|byte|date|datetime|duration|k8s(?:short|long)name|int32|float)$/;

const format: Comparison = (old, now) => {
  const [before, after] = [old, now].map((node) => (node.format === "int-or-string" ? undefined : node.format));
  if (before === after) return [];
  const [wasChecked, isChecked] = [before, after].map(
    (name = "") => CHECKED_FORMAT.exec(name.replaceAll("-", ""))?.[0],
  );
  const detail = transition("format", before, after);
  return [
    wasChecked === isChecked ? ["changed-setting", "format", detail] : validation(Boolean(isChecked), "format", detail),
  ];
};

const uniqueItems: Comparison = ({ uniqueItems: old = false }, { uniqueItems: now = false }) =>
  old === now ? [] : [validation(now, "uniqueItems", `uniqueItems is now ${now}`)];

const nullable: Comparison = (old, now) =>
  allowsNull(old) === allowsNull(now)
    ? []
    : [validation(allowsNull(old), "nullable", allowsNull(now) ? "may now be null" : "may no longer be null")];

/** The types that a schema takes, or none if it takes any. */
export function takenTypes(node: SchemaNode): string[] {
  if (node.intOrString) return ["integer", "string"];
  return typesOf(node).filter((type) => type !== "null");
}

/** Whether `after` takes every value that `before` did. A number includes the integers. */
export const keepsTypes = (before: readonly string[], after: readonly string[]): boolean =>
  before.every((name) => after.includes(name) || (name === "integer" && after.includes("number")));

const type: Comparison = (old, now) => {
  const [before, after] = [takenTypes(old), takenTypes(now)];
  if (before.toSorted().join() === after.toSorted().join()) return [];
  const isTighter = after.length > 0 && (before.length === 0 || !keepsTypes(before, after));
  return [
    validation(
      isTighter,
      "type",
      transition("type", before.join(" or ") || undefined, after.join(" or ") || undefined),
    ),
  ];
};

const enumValues: Comparison = ({ enum: old = [] }, { enum: now = [] }) => {
  if (old.length === 0 || now.length === 0) {
    if (old.length === now.length) return [];
    return [
      validation(
        now.length > 0,
        "enum",
        now.length > 0 ? `now takes only ${now.map(spell).join(", ")}` : "the enum is gone",
      ),
    ];
  }
  const missing = (values: readonly unknown[], others: readonly unknown[]): string => {
    const known = new Set(others.map(spell));
    return values
      .map(spell)
      .filter((value) => !known.has(value))
      .join(", ");
  };
  const [lost, gained] = [missing(old, now), missing(now, old)];
  return [
    ...(lost ? [validation(true, "enum", `no longer takes ${lost}`)] : []),
    ...(gained ? [validation(false, "enum", `now takes ${gained}`)] : []),
  ];
};

/** A list without a type is atomic, unless a built-in kind's patch strategy merges it. */
function listSemantics({ listType, listMapKeys, patchStrategy, patchMergeKey }: SchemaNode): string {
  if (listType === "map") return `a map by ${listMapKeys?.toSorted().join(" and ")}`;
  if (listType !== undefined || !patchStrategy?.includes("merge")) return listType === "set" ? "a set" : "atomic";
  return patchMergeKey === undefined ? "a set" : `a map by ${patchMergeKey}`;
}

const merging: Comparison = (old, now) => {
  const findings: Finding[] = [];
  const compare = (keyword: Keyword, what: string, of: (node: SchemaNode) => string | undefined): void => {
    if (of(old) !== of(now)) findings.push(["changed-merging", keyword, transition(what, of(old), of(now))]);
  };
  compare("x-kubernetes-list-type", "the list", listSemantics);
  compare("x-kubernetes-map-type", "the map", ({ mapType }) => mapType ?? "granular");
  compare("x-kubernetes-patch-strategy", "the patch strategy", ({ patchStrategy, patchMergeKey }) =>
    patchStrategy && patchMergeKey ? `${patchStrategy} by ${patchMergeKey}` : patchStrategy,
  );
  return findings;
};

/** Space outside a string literal is dropped, except between two words. */
const ruleKey = ({ rule, optionalOldSelf }: CelRule): string =>
  `${Boolean(optionalOldSelf)} ${rule.replace(/("(?:\\.|[^"\\])*"|'(?:\\.|[^'\\])*')|(?<=\w)(\s)\s*(?=\w)|\s+/g, (_, quoted = "", gap) => (gap ? " " : quoted))}`;

const rules: Comparison = ({ validations: old = [] }, { validations: now = [] }) => {
  const keyword = "x-kubernetes-validations";
  const [before, after] = [old, now].map((list) => new Map(list.map((rule) => [ruleKey(rule), rule])));
  const gone = old.filter((rule) => !after?.has(ruleKey(rule)));
  const findings = gone.map(({ rule }) => validation(false, keyword, `the rule ${spell(rule)} is gone`));
  for (const rule of now) {
    const earlier = before?.get(ruleKey(rule));
    // A rule that comes as another goes is often the same one, reworded or relaxed.
    if (!earlier && gone.length > 0)
      findings.push(["unjudged-change", keyword, `the rule ${spell(rule.rule)} takes the place of another`]);
    else if (!earlier) findings.push(validation(true, keyword, `the rule ${spell(rule.rule)} is new`));
    else if (!isDeepStrictEqual({ ...earlier, rule: "" }, { ...rule, rule: "" }))
      findings.push(["changed-description", undefined, `the message of the rule ${spell(rule.rule)}`]);
  }
  return findings;
};

const embedded: Comparison = ({ embeddedResource: old = false }, { embeddedResource: now = false }) => {
  const keyword = "x-kubernetes-embedded-resource";
  return old === now ? [] : [validation(now, keyword, `${now ? "must now" : "need no longer"} be a Kubernetes object`)];
};

const otherKeywords: Comparison = ({ otherKeywords: old }, { otherKeywords: now }) =>
  [...new Set([...(old?.keys() ?? []), ...(now?.keys() ?? [])])]
    .filter((keyword) => !isDeepStrictEqual(old?.get(keyword), now?.get(keyword)))
    .map((keyword) =>
      isAnnotation(keyword)
        ? ["changed-description", undefined, keyword]
        : ["unjudged-change", undefined, transition(keyword, text(old?.get(keyword)), text(now?.get(keyword)))],
    );

/** A CRD has no keyword that deprecates a field, so by Go's convention its description says so. */
const deprecationIn = (text = ""): string | undefined =>
  /(?:^|\n|(?<=\. ))(Deprecated[:.][^]*?)(?:\n\n|$)/i.exec(text)?.[1];

const descriptions: Comparison = (old, now) => {
  if (old.description === now.description && old.title === now.title) return [];
  const notice = deprecationIn(old.description) === undefined ? deprecationIn(now.description) : undefined;
  return [
    notice && !now.deprecated
      ? ["deprecated", undefined, notice.replace(/\s+/g, " ")]
      : ["changed-description", undefined, ""],
  ];
};

const COMPARISONS: readonly Comparison[] = [
  type,
  enumValues,
  nullable,
  format,
  pattern,
  bound("minimum", "exclusiveMinimum"),
  bound("maximum", "exclusiveMaximum"),
  multipleOf,
  ...(["minLength", "maxLength", "minItems", "maxItems", "minProperties", "maxProperties"] as const).map(count),
  uniqueItems,
  merging,
  rules,
  embedded,
  otherKeywords,
  descriptions,
];

export const compareKeywords: Comparison = (old, now) => COMPARISONS.flatMap((compare) => compare(old, now));
