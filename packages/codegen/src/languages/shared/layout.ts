// Lays out the expressions of converted programs. Each printer is given the indentation of the line that it starts on.
import { lineComments } from "./text.ts";

/** An expression that is printed once the indentation of its first line is known. */
export interface Code {
  (indent: string): string;
  /** The manifest's comment, which whatever holds the expression prints above it. */
  readonly comment?: readonly string[] | undefined;
}

export const commented = (print: (indent: string) => string, comment: Code["comment"]): Code =>
  Object.assign(print, { comment });

export type KeyedCode = readonly [key: string, code: Code];

const ONE_LINE_LIMIT = 60;

export interface ListStyle {
  readonly open: string;
  readonly close: string;
  /** One level of indentation. */
  readonly step: string;
  readonly trailingComma: boolean;
  /** Space inside the brackets of a list that fits on one line. */
  readonly padding?: string;
  /** What starts a comment, if not `//`. */
  readonly commentMarker?: string;
  /** The most that one line takes, if not 60. */
  readonly oneLineLimit?: number;
}

/** Prints items on one line if they are short, and one to a line otherwise. */
export function printList(items: readonly Code[], style: ListStyle, indent: string): string {
  if (items.length === 0) return style.open + style.close;
  const inner = indent + style.step;
  const printed = items.map((item) => item(inner));
  const line = printed.join(", ");
  const padding = style.padding ?? "";
  const comments = items.map(({ comment }) => lineComments(comment, style.commentMarker ?? "//", inner));
  if (line.length <= (style.oneLineLimit ?? ONE_LINE_LIMIT) && !line.includes("\n") && !comments.some(Boolean))
    return style.open + padding + line + padding + style.close;
  const lines = printed.map((item, index) => comments[index] + inner + item);
  return `${style.open}\n${lines.join(",\n")}${style.trailingComma ? "," : ""}\n${indent}${style.close}`;
}

/** Prints a list after a name, as in a call or a composite literal. */
export const bracketed =
  (style: ListStyle) =>
  (name: string, items: readonly Code[], indent: string): string =>
    printList(items, { ...style, open: name + style.open }, indent);

/** Writes each entry as one item, such as `key: value`. */
export const pairCodes = (
  entries: readonly KeyedCode[],
  join: (key: string, value: string, indent: string) => string,
): Code[] => entries.map(([key, code]) => commented((indent) => join(key, code(indent), indent), code.comment));
