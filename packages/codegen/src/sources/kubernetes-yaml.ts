import * as yaml from "js-yaml";

const TRUE = /^(?:y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSE = /^(?:n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/;
const INTEGER = /^[-+]?(?:0[xX][\da-fA-F_]+|0[bB][01_]+|0[oO][0-7_]+|\d[\d_]*)$/;
const FLOAT = /^[-+]?(?:\.\d[\d_]*|\d[\d_]*(?:\.[\d_]*)?)(?:[eE][-+]?\d+)?$/;

const anyOf = (patterns: readonly RegExp[]): RegExp =>
  new RegExp(`^(?:${patterns.map(({ source }) => source.slice(1)).join("|")})`);

function scalar(tag: string, pattern: RegExp, construct: (text: string) => unknown): yaml.Type {
  return new yaml.Type(`tag:yaml.org,2002:${tag}`, {
    kind: "scalar",
    resolve: (text: string | null) => pattern.test(text ?? ""),
    construct,
  });
}

function toInteger(text: string): number {
  const digits = text.replace(/^[-+]|_/g, "");
  const size = /^0[0-7]+$/.test(digits) ? Number.parseInt(digits, 8) : Number(digits);
  return text.startsWith("-") ? -size : size;
}

/** What a scalar without quotes or a tag can be, other than text. The first that matches counts. */
const UNTAGGED: readonly Parameters<typeof scalar>[] = [
  ["null", /^(?:~|null|Null|NULL|)$/, () => null],
  ["bool", anyOf([TRUE, FALSE]), (text) => TRUE.test(text)],
  ["int", INTEGER, toInteger],
  ["float", FLOAT, (text) => Number(text.replaceAll("_", ""))],
];
const NOT_TEXT = anyOf(UNTAGGED.map(([, pattern]) => pattern));
const UNTAGGED_TYPES = UNTAGGED.map((entry) => scalar(...entry));

/** YAML 1.1 as kubectl reads it: `yes` is true, `0755` is octal, merge keys resolve, and dates and `=` stay text. */
export const KUBERNETES_YAML: yaml.Schema = yaml.FAILSAFE_SCHEMA.extend({
  // The parser tries these on every key and value, and nearly all are text, so one pattern tests for all four types at once.
  implicit: [
    new yaml.Type("?", {
      kind: "scalar",
      resolve: (text: string | null) => NOT_TEXT.test(text ?? ""),
      construct: (text: string) => UNTAGGED_TYPES.find((type) => type.resolve(text))?.construct(text),
    }),
    new yaml.Type("tag:yaml.org,2002:merge", {
      kind: "scalar",
      resolve: (text: string | null) => text === "<<" || !text,
    }),
  ],
  explicit: [
    ...UNTAGGED_TYPES,
    scalar("value", /^/, (text) => text),
    scalar("timestamp", /^/, (text) => text),
    scalar("binary", /^/, (text) => Buffer.from(text, "base64").toString()),
  ],
});
