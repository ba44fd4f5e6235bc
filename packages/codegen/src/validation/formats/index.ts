// The string formats that the server checks. It ignores every other one.
import { RE2JS } from "re2js";
import { memoized } from "../../common/collections.ts";
import { parseAddress, parseNetwork, withoutLeadingZeros } from "./addresses.ts";
import { parseDate, parseDateTime, parseDuration } from "./time.ts";
import { parseUrl } from "./url.ts";

type Format = (text: string) => boolean;

/** The server reads patterns as RE2, which also takes no longer than the text is. */
export const compilePattern = memoized((pattern: string): RE2JS | false => {
  try {
    return RE2JS.compile(pattern);
  } catch {
    return false;
  }
});

const matching =
  (pattern: RegExp): Format =>
  (text) =>
    pattern.test(text);

function uuid(version = "[\\da-f]", variant = "[\\da-f]"): Format {
  const digits = (count: number): string => `[\\da-f]{${count}}`;
  const groups = [digits(8), digits(4), version + digits(3), variant + digits(3), digits(12)];
  return matching(new RegExp(`^${groups.join("-?")}$`, "i"));
}

/** Whether the digits, each changed by its place, add up to a multiple of the modulus. */
const sumsUp = (digits: string, modulus: number, term: (digit: number, place: number) => number): boolean =>
  [...digits].reduce((sum, digit, place) => sum + term(digit === "X" ? 10 : Number(digit), place), 0) % modulus === 0;

const isbn =
  (form: RegExp, modulus: number, weight: (place: number) => number): Format =>
  (text) => {
    const digits = text.replace(/[\s-]/g, "");
    return form.test(digits) && sumsUp(digits, modulus, (digit, place) => digit * weight(place));
  };

const isbn10 = isbn(/^\d{9}[\dX]$/, 11, (place) => place + 1);
const isbn13 = isbn(/^\d{13}$/, 10, (place) => (place % 2 ? 3 : 1));

const CARD =
  /^(?:4\d{12}(?:\d{3})?|(?:5[1-5]|65)\d{14}|6011\d{12}|3[47]\d{13}|3(?:0[0-5]|[68]\d)\d{11}|(?:2131|1800|35\d{3})\d{11})$/;

function isCard(text: string): boolean {
  const digits = text.replace(/\D/g, "");
  const doubled = (digit: number): number => (digit > 4 ? digit * 2 - 9 : digit * 2);
  return (
    CARD.test(digits) && sumsUp(digits, 10, (digit, place) => ((digits.length - place) % 2 ? digit : doubled(digit)))
  );
}

function isHostname(text: string): boolean {
  const labels = text.split(".");
  if (Buffer.byteLength(text) > 255 || labels.some((label) => Buffer.byteLength(label) > 63)) return false;
  // A name without a dot may have one hyphen, in its second place.
  if (labels.length === 1) return /^[\d\p{S}\p{L}]-?[\d\p{S}\p{L}]*$/u.test(text);
  return /^\p{L}{2,}$/u.test(labels.pop() ?? "") && labels.every((one) => /^(?!-)[\d\p{S}\p{L}-]+(?<!-)$/u.test(one));
}

const ATOM = "[\\w!#$%&'*+/=?^`{|}~\\u0080-\\uffff-]+";
const MAILBOX = `(?:${ATOM}(?:\\.${ATOM})*|"(?:[^"\\\\]|\\\\.)+")@ *(?:${ATOM}(?:\\.${ATOM})*|\\[[\\da-f.:]+\\])`;
const EMAIL = new RegExp(`^(?:${MAILBOX}|(?:[^"<>@,;:]|"[^"]*")*< *${MAILBOX}>) *(?:\\([^()]*\\) *)*$`, "i");
const BYTE = "\\s*(?:[1-9]?\\d|1\\d\\d|2[0-4]\\d|25[0-5])\\s*";

function isMac(text: string): boolean {
  const digits = text.replace(/[:.-]/g, "").length;
  const isGrouped = /^[\da-f]{2}([:-])[\da-f]{2}(?:\1[\da-f]{2})+$|^[\da-f]{4}(?:\.[\da-f]{4})+$/i.test(text);
  return [12, 16, 40].includes(digits) && isGrouped;
}

const FORMATS = new Map<string, Format>(
  Object.entries({
    bsonobjectid: matching(/^[\da-f]{24}$/i),
    uri: (text) => parseUrl(text) !== undefined,
    email: (text) => EMAIL.test(text.replace(/^ +/, "")),
    hostname: isHostname,
    ipv4: (text) => text.includes(".") && parseAddress(withoutLeadingZeros(text)) !== undefined,
    ipv6: (text) => parseAddress(text)?.family === 6,
    cidr: (text) => parseNetwork(withoutLeadingZeros(text)) !== undefined,
    mac: isMac,
    uuid: uuid(),
    uuid3: uuid("3"),
    uuid4: uuid("4", "[89ab]"),
    uuid5: uuid("5", "[89ab]"),
    isbn: (text) => isbn10(text) || isbn13(text),
    isbn10,
    isbn13,
    creditcard: isCard,
    ssn: matching(/^\d{3}[- ]\d\d[- ]\d{4}$/),
    hexcolor: matching(/^#?(?:[\da-f]{3}){1,2}$/i),
    rgbcolor: matching(new RegExp(`^rgb\\(${BYTE},${BYTE},${BYTE}\\)$`)),
    byte: (text) => text.length % 4 === 0 && /^[a-z\d+/]+={0,2}$/i.test(text),
    password: () => true,
    date: (text) => parseDate(text) !== undefined,
    duration: (text) => parseDuration(text) !== undefined,
    datetime: (text) => parseDateTime(text) !== undefined,
  } satisfies Record<string, Format>),
);

export const formatNamed = (name: string | undefined): Format | undefined =>
  name === undefined ? undefined : FORMATS.get(name.replaceAll("-", ""));
