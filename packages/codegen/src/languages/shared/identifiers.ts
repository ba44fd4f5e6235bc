// Turns any text into ASCII identifiers, which every language and file system takes.
import { memoized } from "../../common/collections.ts";

export const upperFirst = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);
export const lowerFirst = (text: string): string => text.charAt(0).toLowerCase() + text.slice(1);

const SYMBOL_NAMES: Readonly<Record<string, string>> = {
  "!": "Not",
  "=": "Equal",
  "<": "Less",
  ">": "Greater",
  "~": "Tilde",
  "*": "Star",
  "+": "Plus",
  "-": "Minus",
  "/": "Slash",
  ".": "Dot",
  ",": "Comma",
  ":": "Colon",
  "&": "And",
  "|": "Or",
  "%": "Percent",
  "@": "At",
  "#": "Hash",
  "?": "Question",
  $: "Dollar",
  _: "Underscore",
  " ": "Space",
};

const codeName = (character: string): string => `U${character.codePointAt(0)?.toString(16).padStart(4, "0")}`;

/** Joins the words of a text, each after the first with a capital. Text without a word has its symbols spelt out. */
function joinWords(text: string, separator: RegExp): string {
  if (/^[A-Za-z][A-Za-z\d]*$/.test(text)) return text;
  const ascii = text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/(?![A-Za-z\d])[\p{L}\p{N}]/gu, codeName);
  if (!/[A-Za-z\d]/.test(ascii))
    return [...text].map((symbol) => SYMBOL_NAMES[symbol] ?? codeName(symbol)).join("") || "Empty";
  const [first = "", ...rest] = ascii.split(separator).filter(Boolean);
  return first + rest.map(upperFirst).join("");
}

/** `max_coins-per.slot` gives `MaxCoinsPerSlot`. The result may start with a digit. */
export function pascalWords(text: string): string {
  return upperFirst(joinWords(text, /[^A-Za-z\d]+/));
}

/** `max_coins-per.slot` gives `max_coinsPerSlot`: underscores stay, as in the published SDKs. Starts with a letter. */
export function memberWords(text: string): string {
  return joinWords(text, /\W+/).replace(/^_+/, "").replace(/^\d/, "n$&");
}

const kindWords = memoized((kind: string) => pascalWords(kind).replace(/^\d/, "N$&"));
const fieldWords = memoized((field: string) => (/^args?$/i.test(field) ? "Arguments" : pascalWords(field)));

/** The name of a type, by crd2pulumi's rule: the kind, then each field on the way to it. */
export function typeStem(path: readonly string[]): string {
  return path.map((segment, depth) => (depth === 0 ? kindWords(segment) : fieldWords(segment))).join("");
}

export function constantStem(value: string | number): string {
  const text = typeof value === "number" ? String(value).replace("-", "Minus ").replace(".", " Point ") : value;
  return pascalWords(text).replace(/^\d/, "Value$&");
}

/** Cuts a name that would make a file name too long, and keeps it distinct with a hash of the whole. */
export function shorten(name: string, limit: number): string {
  if (name.length <= limit) return name;
  let hash = 0x811c9dc5;
  for (let index = 0; index < name.length; index++) hash = Math.imul(hash ^ name.charCodeAt(index), 0x01000193);
  const tail = name.slice(-30);
  return `${name.slice(0, limit - tail.length - 8)}${(hash >>> 0).toString(16).padStart(8, "0")}${tail}`;
}

export const words = (list: string): string[] => list.trim().split(/\s+/);

/** Windows refuses these as file names, in any case and with any extension. */
export const DEVICE_NAMES: readonly string[] = [
  ...words("con prn aux nul"),
  ...[..."0123456789"].flatMap((digit) => [`com${digit}`, `lpt${digit}`]),
];

/** How a language's constants differ from the usual ones, which are in Pascal case. */
export interface ConstantRules {
  /** The key under which a lock file has this language's names. */
  readonly language: string;
  readonly reserved: readonly string[];
  readonly respell?: (name: string) => string;
}

/** A value's name, if nothing else has taken that. */
export function plainConstant(value: string | number, { respell }: ConstantRules): string {
  const name = shorten(constantStem(value), 80);
  return respell?.(name) ?? name;
}
