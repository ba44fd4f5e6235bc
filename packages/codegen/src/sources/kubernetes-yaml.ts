import * as yaml from "js-yaml";

const TRUE = /^(?:y|Y|yes|Yes|YES|true|True|TRUE|on|On|ON)$/;
const FALSE = /^(?:n|N|no|No|NO|false|False|FALSE|off|Off|OFF)$/;
const INTEGER = /^[-+]?(?:0[xX][\da-fA-F_]+|0[bB][01_]+|0[oO][0-7_]+|\d[\d_]*)$/;
const FLOAT = /^[-+]?(?:\.\d[\d_]*|\d[\d_]*(?:\.[\d_]*)?)(?:[eE][-+]?\d+)?$/;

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

/** YAML 1.1 as kubectl reads it: `yes` is true, `0755` is octal, merge keys resolve, and dates and `=` stay text. */
export const KUBERNETES_YAML: yaml.Schema = yaml.FAILSAFE_SCHEMA.extend({
  implicit: [
    scalar("null", /^(?:~|null|Null|NULL|)$/, () => null),
    scalar("bool", new RegExp(`${TRUE.source}|${FALSE.source}`), (text) => TRUE.test(text)),
    scalar("int", INTEGER, toInteger),
    scalar("float", FLOAT, (text) => Number(text.replaceAll("_", ""))),
    scalar("merge", /^(?:<<)?$/, (text) => text),
  ],
  explicit: [
    scalar("value", /^/, (text) => text),
    scalar("timestamp", /^/, (text) => text),
    scalar("binary", /^/, (text) => Buffer.from(text, "base64").toString()),
  ],
});
