// Kubernetes' functions on patterns, URLs and named formats.
import type { CelFunc, CelInput } from "@bufbuild/cel";
import { CelScalar, celList, celMethod } from "@bufbuild/cel";
import type { RE2JS } from "re2js";
import { groupBy, mapValues } from "../../common/collections.ts";
import { compilePattern, formatNamed } from "../formats/index.ts";
import {
  type NameCheck,
  asPrefix,
  dnsLabel,
  dnsSubdomain,
  labelValue,
  letterLabel,
  qualifiedName,
} from "../formats/names.ts";
import { type Url, parseUrl } from "../formats/url.ts";
import { OPTIONAL } from "./access.ts";
import { TEXT, functions, methods, required, spend } from "./define.ts";
import { Opaque } from "./values.ts";

function patternFor(text: string, pattern: string): RE2JS {
  spend(Math.floor(text.length / 10) * Math.floor(pattern.length / 4));
  return required(compilePattern(pattern) || undefined, "its pattern is malformed");
}

function findAll(text: string, pattern: string, most: bigint): string[] {
  const [matcher, found] = [patternFor(text, pattern).matcher(text), [] as string[]];
  for (let end = -1; (most < 0n || found.length < most) && matcher.find(); end = matcher.end()) {
    // Go skips an empty match that touches the one before it.
    if (matcher.end() > end) found.push(matcher.group() ?? "");
  }
  return found;
}

const URL_TYPE = new Opaque<Url>((url) => JSON.stringify(url));

const urlIn = (text: string): Url | undefined => parseUrl(text) && parseUrl(text.replace(/#.*/s, ""), false);

function splitHost({ host }: Url): [name: string, port: string] {
  const [, name = host, port = ""] = /^(.*):(\d*)$/.exec(host) ?? [];
  return [name.replace(/^\[(.*)\]$/, "$1"), port];
}

/** A path that is escaped well stays as it is written. */
const escapedPath = ({ path }: Url): string =>
  /^[\w.~!$&'()*+,;=:@[\]%/-]*$/.test(path)
    ? path
    : decodeURIComponent(path).replace(/[^\w.~$&+,/:;=@-]+/g, (text) =>
        Buffer.from(text).toString("hex").toUpperCase().replace(/../g, "%$&"),
      );

function queryOf({ query }: Url): CelInput {
  const readable = query.split("&").filter((pair) => !/;|%(?![\da-f]{2})/i.test(pair));
  const pairs = groupBy(new URLSearchParams(readable.join("&")), ([key]) => key);
  return mapValues(pairs, (same) => same.map(([, value]) => value));
}

const byFormat =
  (name: string): NameCheck =>
  (text) =>
    formatNamed(name)?.(text) ? undefined : `must have the format ${name}`;

const NAMED_FORMATS = new Map<string, NameCheck>([
  ...Object.entries({ dns1123Label: dnsLabel, dns1123Subdomain: dnsSubdomain, dns1035Label: letterLabel }).flatMap(
    ([name, check]) => [[name, check] as const, [`${name}Prefix`, asPrefix(check)] as const],
  ),
  ...Object.entries({ qualifiedName, labelValue }),
  ...["uri", "uuid", "byte", "date", "datetime"].map((name) => [name, byFormat(name)] as const),
]);

const FORMAT = new Opaque<string>((name) => name);
const { STRING, BOOL } = CelScalar;

export const TEXTS: readonly CelFunc[] = [
  celMethod("matches", STRING, [STRING], BOOL, function (pattern) {
    return patternFor(this, pattern).test(this);
  }),
  ...methods(TEXT, {
    find: (text, pattern: string) => findAll(text, pattern, 1n)[0] ?? "",
    findAll: (text, pattern: string) => findAll(text, pattern, -1n),
  }),
  ...methods(TEXT, { findAll }),
  ...functions({
    matches: (text: string, pattern: string) => patternFor(text, pattern).test(text),
    isURL: (text: string) => parseUrl(text) !== undefined,
    url: (text: string) => URL_TYPE.of(required(urlIn(text), "a text is no URL")),
    "format.named": (name: string) => OPTIONAL.of(NAMED_FORMATS.has(name) ? FORMAT.of(name) : undefined),
    ...Object.fromEntries([...NAMED_FORMATS.keys()].map((name) => [`format.${name}`, (): CelInput => FORMAT.of(name)])),
  }),
  ...methods(URL_TYPE, {
    getScheme: ({ scheme }) => scheme,
    getHost: ({ host }) => host,
    getHostname: (url) => splitHost(url)[0],
    getPort: (url) => splitHost(url)[1],
    getEscapedPath: escapedPath,
    getQuery: queryOf,
  }),
  ...methods(FORMAT, {
    validate(name, text: string) {
      const fault = NAMED_FORMATS.get(name)?.(text);
      return OPTIONAL.of(fault === undefined ? undefined : celList([fault]));
    },
  }),
];
