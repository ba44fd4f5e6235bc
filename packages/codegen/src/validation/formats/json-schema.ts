// The formats of JSON Schema, as Helm checks them. It takes any text for another format.
import { isIPv4, isIPv6 } from "node:net";
import { compilePattern } from "./index.ts";
import { parseDate } from "./time.ts";
import { parseUrl } from "./url.ts";

type Check = (text: string) => boolean;

const matching =
  (pattern: RegExp): Check =>
  (text) =>
    pattern.test(text);

const isDate: Check = (text) => parseDate(text) !== undefined;
const isTime = matching(/^(?:[01]\d|2[0-3]):[0-5]\d:(?:[0-5]\d|60)(?:\.\d+)?(?:z|[+-](?:[01]\d|2[0-3]):[0-5]\d)$/i);

const isHostname: Check = (text) =>
  text.replace(/\.$/, "").length <= 253 &&
  text
    .replace(/\.$/, "")
    .split(".")
    .every(matching(/^[a-z\d](?:[a-z\d-]{0,61}[a-z\d])?$/i));

const isUri: Check = (text) => Boolean(parseUrl(text.replace(/#.*/s, ""), false)?.scheme);

function isEmail(text: string): boolean {
  const [, user, host = ""] =
    /^("[^"\\]*"|[\w!#$%&'*+/=?^`{|}~-]+(?:\.[\w!#$%&'*+/=?^`{|}~-]+)*)@([^@]*)$/.exec(text) ?? [];
  return user !== undefined && user.length <= 64 && (isHostname(host) || /^\[.*\]$/.test(host));
}

export const JSON_SCHEMA_FORMATS: ReadonlyMap<string, Check> = new Map<string, Check>([
  ["date", isDate],
  ["time", isTime],
  ["date-time", (text) => isDate(text.slice(0, 10)) && /t/i.test(text.charAt(10)) && isTime(text.slice(11))],
  ["duration", matching(/^P(?:\d+W|(?=.)(?:\d+Y)?(?:\d+M)?(?:\d+D)?(?:T(?=.)(?:\d+H)?(?:\d+M)?(?:\d+S)?)?)$/)],
  ["hostname", isHostname],
  ["email", isEmail],
  ["ipv4", isIPv4],
  ["ipv6", (text) => isIPv6(text) && !text.includes("%")],
  ["uri", isUri],
  ["iri", isUri],
  ["uri-reference", (text) => !/\\|%(?![\da-f]{2})/i.test(text.replace(/\?[^#]*/, ""))],
  ["uuid", matching(/^[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}$/i)],
  ["regex", (text) => compilePattern(text) !== false],
  ["json-pointer", matching(/^(?:\/(?:[^~/]|~[01])*)*$/)],
  [
    "semver",
    matching(/^(?:(?:0|[1-9]\d*)\.){2}(?:0|[1-9]\d*)(?:-[a-z\d-]+(?:\.[a-z\d-]+)*)?(?:\+[a-z\d-]+(?:\.[a-z\d-]+)*)?$/i),
  ],
]);
