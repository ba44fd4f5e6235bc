import stripJsonComments from "strip-json-comments";
import { opensAsJson } from "../ir/document.ts";

function parseStrictly(text: string): unknown[] | undefined {
  try {
    return [JSON.parse(text)];
  } catch {
    // JSON is YAML too, and the YAML parser says where a fault is.
    return undefined;
  }
}

/** The one document of a JSON text, with or without the comments that editors allow; or nothing. */
export function parseJson(text: string): unknown[] | undefined {
  if (!opensAsJson(text)) return undefined;
  return parseStrictly(text) ?? parseStrictly(stripJsonComments(text, { trailingCommas: true }));
}
