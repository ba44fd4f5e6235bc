import { type DocWriter, cachedDocs, docLines } from "../shared/text.ts";

/** Escapes what would end a triple-quoted string or start an escape in it. */
export const inTripleQuotes = (text: string): string =>
  /["\\]/.test(text) ? text.replace(/\\|"(?=""|"?$)/g, "\\$&") : text;

export const docstring: DocWriter = cachedDocs((text, deprecated, indent) => {
  const lines = docLines(deprecated === undefined ? text : `${text ?? ""}\n\nDeprecated: ${deprecated}`);
  if (lines.length === 0) return "";
  const body = lines.map((line, index) => (index === 0 || line === "" ? line : indent + line)).join("\n");
  return [indent, '"""', inTripleQuotes(body), lines.length > 1 ? `\n${indent}` : "", '"""\n'].join("");
});

/** The dots by which a module in these folders imports from the SDK's root. */
export const rootOf = (folders: readonly string[]): string => ".".repeat(folders.length + 1);
