// Where the library follows JavaScript, these follow Go: they count code points, and refuse a text that is nearly a number.
import { type CelFunc, type CelInput, CelScalar, celFunc, celUint } from "@bufbuild/cel";
import { strings } from "@bufbuild/cel/ext";
import { goDuration, goTime } from "../formats/time.ts";
import { RuleFailure, TEXT, methods, required, spend } from "./define.ts";
import { duration, timestamp } from "./values.ts";

function pointsOf(text: string, ...indices: bigint[]): string[] {
  spend(Math.floor(text.length / 20));
  const points = [...text];
  if (indices.some((index) => index < 0n || index > points.length))
    throw new RuleFailure("it reads past a text's ends");
  return points;
}

function substring(text: string, start: bigint, end: bigint): string {
  if (start > end) throw new RuleFailure("a substring ends before it starts");
  return pointsOf(text, start, end).slice(Number(start), Number(end)).join("");
}

function search(way: "indexOf" | "lastIndexOf", text: string, wanted: string, from: bigint): bigint {
  const found = text[way](wanted, substring(text, 0n, from).length);
  return BigInt(found < 0 ? -1 : pointsOf(text.slice(0, found)).length);
}

/** The last of `most` parts holds the rest. */
function limited(parts: readonly string[], separator: string, most: bigint): string[] {
  if (most < 0n || most >= parts.length) return [...parts];
  return most === 0n ? [] : [...parts.slice(0, Number(most) - 1), parts.slice(Number(most) - 1).join(separator)];
}

const split = (text: string, separator: string, most: bigint): string[] =>
  limited(separator === "" ? pointsOf(text) : text.split(separator), separator, most);

const replace = (text: string, old: string, fresh: string, most: bigint): string =>
  limited(old === "" ? ["", ...pointsOf(text), ""] : text.split(old), old, most < 0n ? most : most + 1n).join(fresh);

const sizeOf = (text: string): bigint => BigInt(pointsOf(text).length);

const METHODS = [
  ...methods(TEXT, {
    charAt: (text, index: bigint) => pointsOf(text, index)[Number(index)] ?? "",
    substring: (text, start: bigint) => substring(text, start, sizeOf(text)),
    indexOf: (text, wanted: string) => search("indexOf", text, wanted, 0n),
    lastIndexOf: (text, wanted: string) => search("lastIndexOf", text, wanted, sizeOf(text)),
    split: (text, separator: string) => split(text, separator, -1n),
    replace: (text, old: string, fresh: string) => replace(text, old, fresh, -1n),
  }),
  ...methods(TEXT, {
    substring,
    indexOf: (text, wanted: string, from: bigint) => search("indexOf", text, wanted, from),
    lastIndexOf: (text, wanted: string, from: bigint) => search("lastIndexOf", text, wanted, from),
    split,
    replace,
  }),
];

function integerIn(text: string, form: RegExp, wrap: (bits: number, value: bigint) => bigint): bigint | undefined {
  const value = form.test(text) ? BigInt(text) : undefined;
  return value !== undefined && wrap(64, value) === value ? value : undefined;
}

function doubleIn(text: string): number | undefined {
  if (/^(?:[-+]?inf(?:inity)?|nan)$/i.test(text)) return Number(text.replace(/inf.*/i, "Infinity"));
  return /^[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:e[-+]?\d+)?$/i.test(text) && Number.isFinite(Number(text))
    ? Number(text)
    : undefined;
}

const { STRING, DYN, BOOL } = CelScalar;

const conversion = <Value>(
  name: string,
  parse: (text: string) => Value | undefined,
  make: (value: Value) => CelInput,
): CelFunc => celFunc(name, [STRING], DYN, (text) => make(required(parse(text), `${name}() can't read a text`)));

const ORDERS = { "_<_": [-1], "_<=_": [-1, 0], "_>_": [1], "_>=_": [0, 1] };

export const STRINGS: readonly CelFunc[] = [
  ...strings.filter(({ name }) => !METHODS.some((own) => own.name === name)),
  ...METHODS,
  conversion("int", (text) => integerIn(text, /^[-+]?\d+$/, BigInt.asIntN), BigInt),
  conversion("uint", (text) => integerIn(text, /^\d+$/, BigInt.asUintN), celUint),
  conversion("double", doubleIn, Number),
  conversion("duration", goDuration, duration),
  conversion("timestamp", goTime, timestamp),
  ...Object.entries(ORDERS).map(([name, signs]) =>
    celFunc(name, [STRING, STRING], BOOL, (a, b) => signs.includes(Buffer.compare(Buffer.from(a), Buffer.from(b)))),
  ),
];
