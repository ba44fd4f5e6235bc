import stripJsonComments from "strip-json-comments";
import { failure } from "../diagnostics/diagnostic.ts";
import { opensAsJson } from "../ir/document.ts";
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

function countKeys(value: unknown, depth: number, file: string): number {
  if (typeof value !== "object" || value === null) return 0;
  if (depth > MAX_DEPTH) throw failure("limit-exceeded", TOO_DEEP, { file });
  let count = 0;
  if (Array.isArray(value)) for (const item of value) count += countKeys(item, depth + 1, file);
  else for (const key in value) count += 1 + countKeys((value as Record<string, unknown>)[key], depth + 1, file);
  return count;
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
}

/** Returns nothing for a text that is not JSON. */
export function parseJson(given: string, file: string): ParsedJson | undefined {
  if (!opensAsJson(given)) return undefined;
  const plain = tryParse([given]);
  const text = plain ? given : strict(given);
  const values = plain ?? tryParse(startsOfValues(text).map((start, index, all) => text.slice(start, all[index + 1])));
  if (!values) return undefined;
  const repeatedKeys = countKeys(values, 0, file) === countKeyEnds(text) ? [] : findRepeatedKeys(text);
  return { values, repeatedKeys, maxValues: text.length, isPlain: plain !== undefined };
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
