// Data and calls, laid out as Black and Ruff leave them.
import { type Code, type KeyedCode, type ListStyle, commented, pairCodes, printList } from "../shared/layout.ts";
import { quote, suitsRawLiteral } from "../shared/text.ts";
import { KEYWORDS } from "./keywords.ts";
import { inTripleQuotes } from "./text.ts";

type Scalar = string | number | boolean;

const STEP = "    ";
const LINE_LENGTH = 88;
/** Each collection starts out with an item on each line, which Black and Ruff keep for its trailing comma. */
const CALL: ListStyle = { open: "(", close: ")", step: STEP, trailingComma: true, commentMarker: "#", oneLineLimit: 0 };
const DICT: ListStyle = { ...CALL, open: "{", close: "}" };
const LIST: ListStyle = { ...CALL, open: "[", close: "]" };

/** As the formatters write it: in single quotes if that takes fewer escapes. */
export function pythonString(text: string): string {
  const quoted = quote(text);
  if (text.split('"').length <= text.split("'").length) return quoted;
  return `'${quoted.slice(1, -1).replace(/\\.|'/g, (found) => (found === '\\"' ? '"' : found === "'" ? "\\'" : found))}'`;
}

export function printScalar(value: Scalar | null): string {
  if (value === null) return "None";
  if (typeof value === "boolean") return value ? "True" : "False";
  if (typeof value === "number") return String(value).replace("e+", "e");
  return suitsRawLiteral(value) ? `"""\\\n${inTripleQuotes(value)}"""` : pythonString(value);
}

/** Puts an item on one line if it fits there with its comma, and has no comment or text of several lines. */
function fitted(item: string, indent: string): string {
  if (item.length > 10 * LINE_LENGTH || /"""|\n *#|[^\n -~]/.test(item)) return item;
  const line = item.replace(/,\n *(?=[}\])])|(?<=[{[(])\n */g, "").replace(/\n */g, " ");
  return indent.length + line.length < LINE_LENGTH ? line : item;
}

const fittedCode = (code: Code): Code => commented((indent) => fitted(code(indent), indent), code.comment);

export const printItems = (items: readonly Code[], indent: string): string =>
  printList(items.map(fittedCode), LIST, indent);

export const printEntries = (entries: readonly KeyedCode[], indent: string): string =>
  printList(pairCodes(entries, (key, value) => `${pythonString(key)}: ${value}`).map(fittedCode), DICT, indent);

export const printCall = (name: string, texts: readonly string[], indent: string): string =>
  printList(
    texts.map((text) => () => text),
    { ...CALL, open: `${name}(` },
    indent,
  );

/** A call whose arguments are expressions. `open` ends with its bracket. */
export const callCode =
  (open: string, items: readonly Code[]): Code =>
  (indent) =>
    printList(items.map(fittedCode), { ...CALL, open }, indent);

export const canBeKeyword = ([key]: KeyedCode): boolean => /^[A-Za-z]\w*$/.test(key) && !KEYWORDS.includes(key);
