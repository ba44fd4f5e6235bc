import stripJsonComments from "strip-json-comments";
import { opensAsJson } from "../../common/document.ts";
import { failure } from "../../diagnostics/diagnostic.ts";
import { childrenAt, endOfValue, findRepeatedKeys, skipBlank } from "./json-scan.ts";
import { MAX_DEPTH, TOO_DEEP } from "./limits.ts";
import type { OffsetFinder, Parsed } from "./parsed.ts";

/** Blanks the comments and trailing commas that editors allow, so that every offset stays. */
const strict = (text: string): string => stripJsonComments(text, { trailingCommas: true });

/** Where each of several values starts, as `kubectl get -o json` of several objects or `cat` gives them. */
function startsOfValues(text: string): number[] {
  const starts: number[] = [];
  for (let start = skipBlank(text, 0); start < text.length; start = skipBlank(text, endOfValue(text, start)))
    starts.push(start);
  return starts;
}

function tryParse(texts: readonly string[]): unknown[] | undefined {
  try {
    return texts.map((text) => JSON.parse(text));
  } catch {
    // JSON is YAML too, and the YAML parser says where a fault is.
    return undefined;
  }
}

interface Census {
  keys: number;
  hasInfinity: boolean;
}

function survey(value: unknown, depth: number, census: Census, file: string): void {
  if (typeof value === "number" && !Number.isFinite(value)) census.hasInfinity = true;
  if (typeof value !== "object" || value === null) return;
  if (depth > MAX_DEPTH) throw failure("limit-exceeded", TOO_DEEP, { file });
  if (Array.isArray(value)) {
    for (let index = 0; index < value.length; index++) survey(value[index], depth + 1, census, file);
    return;
  }
  for (const key in value) {
    const item = (value as Record<string, unknown>)[key];
    census.keys++;
    if (typeof item !== "string") survey(item, depth + 1, census, file);
  }
}

const [SPACE, QUOTE, BACKSLASH] = [0x20, 0x22, 0x5c];

/** Never less than the number of keys in the text, nearly always equal to it, and much cheaper than a scan. */
function countKeyEnds(text: string): number {
  let count = 0;
  for (let colon = text.indexOf(":"); colon >= 0; colon = text.indexOf(":", colon + 1)) {
    let end = colon - 1;
    while (text.charCodeAt(end) <= SPACE) end--;
    if (text.charCodeAt(end) !== QUOTE) continue;
    let backslashes = 0;
    while (text.charCodeAt(end - backslashes - 1) === BACKSLASH) backslashes++;
    if (backslashes % 2 === 0) count++;
  }
  return count;
}

export interface ParsedJson extends Parsed {
  /** The text is one value in standard JSON. */
  readonly isPlain: boolean;
  /** It has a number that is too large for 64 bits. */
  readonly hasInfinity: boolean;
}

/** Returns nothing for a text that is not JSON. */
export function parseJson(given: string, file: string): ParsedJson | undefined {
  if (!opensAsJson(given)) return undefined;
  const plain = tryParse([given]);
  const text = plain ? given : strict(given);
  const values = plain ?? tryParse(startsOfValues(text).map((start, index, all) => text.slice(start, all[index + 1])));
  if (!values) return undefined;
  const census = { keys: 0, hasInfinity: false };
  survey(values, 0, census, file);
  const repeatedKeys = census.keys === countKeyEnds(text) ? [] : findRepeatedKeys(text);
  return {
    values,
    repeatedKeys,
    maxValues: text.length,
    isPlain: plain !== undefined,
    hasInfinity: census.hasInfinity,
  };
}

/** Scans only the collections on the way to what is asked for, and each once. */
export function jsonOffsets(given: string, isPlain: boolean): OffsetFinder {
  const text = isPlain ? given : strict(given);
  const starts = isPlain ? [skipBlank(text, 0)] : startsOfValues(text);
  const scanned = new Map<number, ReturnType<typeof childrenAt>>();
  return (document, keys) => {
    let found = { key: starts[document] ?? 0, value: starts[document] ?? 0 };
    for (const key of keys) {
      if (!scanned.has(found.value)) scanned.set(found.value, childrenAt(text, found.value));
      const child = scanned.get(found.value)?.get(key);
      if (!child) break;
      found = child;
    }
    return found.key;
  };
}
