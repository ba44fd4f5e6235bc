// The one place where schema text is made safe for comments and string literals.
import { docText } from "../../model/ir/docs.ts";
import type { Docs } from "../../model/ir/model.ts";

/** Control and format characters: some end a line or a file for a compiler, and some reorder text on screen. */
const INVISIBLE = /[^\P{Cc}\n\t]|[\p{Cf}\p{Cs}\u2028\u2029]/gu;
/** The same, but for the joiners that emoji and some scripts need, and the tags that spell a region's flag. */
const INVISIBLE_IN_DOCS = new RegExp(
  `(\\u{1F3F4}[\\u{E0030}-\\u{E007A}]{3,7}\\u{E007F}|(?<=[^\\0-~])[\\u200C\\u200D](?=[^\\0-~]))|${INVISIBLE.source}`,
  "gu",
);
const NEEDS_ESCAPE = /["\\\p{Cc}\p{Cf}\p{Cs}\u2028\u2029]/gu;
const SHORT_ESCAPES: Readonly<Record<string, string>> = {
  '"': '\\"',
  "\\": "\\\\",
  "\n": "\\n",
  "\r": "\\r",
  "\t": "\\t",
};

/** A double-quoted literal that means the same in TypeScript, Go and Java. */
export function quote(text: string): string {
  const escaped = text.replace(NEEDS_ESCAPE, (character) => {
    const code = character.codePointAt(0) ?? 0;
    // Half a surrogate pair is no character in UTF-8, and the languages share no escape above U+FFFF.
    if (code >= 0xd800 && code <= 0xdfff) return "\\ufffd";
    return SHORT_ESCAPES[character] ?? (code > 0xffff ? character : `\\u${code.toString(16).padStart(4, "0")}`);
  });
  return `"${escaped}"`;
}

export const literal = (value: string | number | boolean): string =>
  typeof value === "string" ? quote(value) : String(value);

/** Whether text has several lines, and nothing that a raw literal or an editor would change. */
export function suitsRawLiteral(text: string): boolean {
  return text.trim().includes("\n") && text.search(INVISIBLE) < 0 && !/[^\S\n]$/m.test(text);
}

/** A description's lines, without invisible characters, trailing space or repeated blank lines. */
export function docLines(text: string | undefined): string[] {
  if (!text) return [];
  const trimmed = (
    /[^\n -~]/.test(text) ? text.replace(/\r\n?|[\u0085\u2028\u2029]/g, "\n").replace(INVISIBLE_IN_DOCS, "$1") : text
  ).trim();
  if (!trimmed.includes("\n")) return trimmed === "" ? [] : [trimmed];
  return trimmed
    .split("\n")
    .map((line) => line.trimEnd())
    .filter((line, index, lines) => line !== "" || lines[index - 1] !== "");
}

/** Compilers, type checkers and formatters read these comments as orders. */
const DIRECTIVE =
  /^\s*(?:(?:type|fmt|mypy|pyright|ruff|yapf)\s*:|noqa|@ts-|prettier-ignore|eslint|\+build)|coding[:=]/i;

/** A manifest's comment as line comments, each with its indentation and its newline. */
export function lineComments(lines: readonly string[] | undefined, marker: string, indent: string): string {
  const safe = (lines ?? []).map((given) => {
    // javac reads `\u` as an escape even in a comment.
    const line = given
      .replace(INVISIBLE, " ")
      .replace(/^#+/, "")
      .replace(/\\+(?=u)/g, "$&$&")
      .trimEnd();
    if (DIRECTIVE.test(line)) return ` (${line.trim().replace(/coding(?=[:=])/gi, "$& ")})`;
    return line === "" || line.startsWith(" ") ? line : ` ${line.trimStart()}`;
  });
  return safe.map((line) => `${indent}${marker}${line}\n`).join("");
}

const MAX_CACHED_DOCS = 10_000;

export interface Documented extends Docs {
  readonly deprecated?: string | undefined;
}

/** Renders a doc comment with its indentation and its last newline, or nothing. */
export type DocWriter = (subject: Documented, indent: string) => string;

/** A text is written many times: for a type and its Patch, as an input and an output, in each version. */
export function cachedDocs(
  write: (text: string | undefined, deprecated: string | undefined, indent: string) => string,
): DocWriter {
  const byIndent = new Map<string, Map<string, string>>();
  return (subject, indent) => {
    const text = docText(subject);
    if (text === undefined || subject.deprecated !== undefined) return write(text, subject.deprecated, indent);
    let comments = byIndent.get(indent);
    if (!comments || comments.size > MAX_CACHED_DOCS) byIndent.set(indent, (comments = new Map()));
    let comment = comments.get(text);
    if (comment === undefined) comments.set(text, (comment = write(text, undefined, indent)));
    return comment;
  };
}

/** A writer of block comments, for a language's way to escape a line. `tag` introduces a deprecation, if it has one. */
export function blockDocs(escape: (line: string) => string, tag?: string): DocWriter {
  return cachedDocs((text, deprecated, indent) => {
    const lines = docLines(text).map(escape);
    if (deprecated !== undefined && tag) {
      if (lines.length > 0) lines.push("");
      lines.push(`${tag} ${escape(docLines(deprecated).join(" "))}`.trimEnd());
    }
    if (lines.length <= 1) return lines.length === 0 ? "" : `${indent}/** ${lines[0]} */\n`;
    // `join` gives one flat string, which is quick to copy into each file that repeats the comment.
    return [`${indent}/**`, ...lines.map((line) => (line === "" ? " *" : ` * ${line}`)), " */\n"].join(`\n${indent}`);
  });
}

export function escapeXml(text: string): string {
  return text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
}
