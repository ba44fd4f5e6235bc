// Prepares a comment's lines for Markdown: it fences the examples that their author only indented, and joins the
// lines that were broken only for their length.

const FENCE = /^\s*(?:[-*] +)?(`{3,}(?=[^`]*$)|~{3,})/;
const KEY = /^\s*(?:- +)?["']?[\w./<>*-]+["']?:(?:\s|$)/;
const OPENING = /^\s*(?:[\w.]+ ?)?[[{]$/;
const BLOCK_TEXT = /: [|>][+-]?$/;
/** An item of a list in prose, such as `- Always: pulls the image each time`. */
const PROSE_ITEM = /^\s*- +\S+: +(?:\S+ +){2}/;
const ITEM = /^\s*(?:[-*+]|\d+[.)]) /;
const LABEL = /^\s*(?:(?:for )?examples?|e\.?g\.?|ex|usage|note):$|^\s*\w+: +https?:/i;

const indentOf = (line: string): number => line.length - line.trimStart().length;

/** How many lines of YAML or JSON start here. Only nesting tells those from prose, and only nesting needs a fence. */
function codeLength(lines: readonly string[], start: number): { length: number; isNested: boolean } {
  const first = lines[start] ?? "";
  if (LABEL.test(first) || PROSE_ITEM.test(first) || !(KEY.test(first) || OPENING.test(first)))
    return { length: 1, isNested: false };
  let [end, isNested] = [start + 1, false];
  for (; end < lines.length; end++) {
    // After a blank line, only a deeper one goes on.
    const isAfterBlank = lines[end] === "";
    const line = lines[end + Number(isAfterBlank)] ?? "";
    const isDeeper = indentOf(line) > indentOf(first);
    if (FENCE.test(line) || (isAfterBlank && !(isNested && isDeeper))) break;
    if (!isDeeper && !KEY.test(line) && !/^\s*(?:- |#|[\]}])/.test(line)) break;
    const above = lines[end - 1] ?? "";
    const isItemOfKey = /^\s*[a-z]\S*:$/.test(above) && /^\s*- +\S+$/.test(line);
    const isInside = (KEY.test(line) && !PROSE_ITEM.test(line)) || OPENING.test(first) || BLOCK_TEXT.test(above);
    isNested ||= isItemOfKey || (isDeeper && isInside);
  }
  return { length: end - start, isNested };
}

function fenced(lines: readonly string[]): string {
  const indent = lines.filter(Boolean).reduce((least, line) => Math.min(least, indentOf(line)), Infinity);
  return `~~~~~~~~yaml\n${lines.map((line) => line.slice(indent)).join("\n")}\n~~~~~~~~\n`;
}

/** Keeps a line from starting a block of Markdown. `docLines` leaves none in a text, and the HTML is cleared of them. */
export const GUARD = "\u2060";

/** The indentation and the sign of an item. */
const bulletOf = (line: string): string => /^\s*[-*+](?= )/.exec(line)?.[0] ?? "";

/** Where the signs of two items differ, as in `+ adds` and `- removes`, they are what the items explain. */
function hasOtherSign(line: string, neighbour: string): boolean {
  const [own, other] = [bulletOf(line), bulletOf(neighbour)];
  return own !== other && own.length === other.length;
}

/** One `#` starts a comment more often than a heading, `>=` is no quotation, and a row of stars is a cron schedule. */
function withoutFalseMarkup({ previous, line, next }: Prose): string {
  if (hasOtherSign(line, previous) || hasOtherSign(line, next)) return GUARD + line;
  // A swagger has the items of a list on one line.
  if (line.startsWith("- ")) return line.replace(/(?<=[.;]) - (?=\S)/g, "\n- ");
  return line.replace(/^ {0,3}(?=# |>[^\s>]|> \d|\* +\*(?: |$)|[-*+]$)/, `$&${GUARD}`);
}

const TABLE_RULE = /^\|?(?: *:?-+:? *\|)+(?: *:?-+:? *)?$/;
const INNER_BAR = /\|(?<=[^\s\\] *\|)(?!$)/g;

/** A table would end a cell at a bar inside code, and drop the cells that it has no column for. */
function asRow(line: string, columns: number): string {
  let cell = 1;
  return line
    .replace(/`[^`]*`/g, (code) => code.replace(/\\?\|/g, "\\|"))
    .replace(INNER_BAR, (bar) => (cell++ < columns ? bar : "\\|"));
}

/** The length of the block that the author fenced here. One that is never closed goes to the end. */
function fenceLength(lines: readonly string[], start: number, marker: string): number {
  let end = start + 1;
  while (end < lines.length && !FENCE.exec(lines[end] ?? "")?.[1]?.startsWith(marker)) end++;
  return end + 1 - start;
}

/** A line with its neighbours. */
interface Prose {
  readonly previous: string;
  readonly line: string;
  readonly next: string;
}

/** A table goes from the line above its rule to the next line without a bar. */
function tableAt(lines: readonly string[], start: number): string[] | undefined {
  const rule = lines[start + 1]?.trim() ?? "";
  if (!lines[start]?.includes("|") || !TABLE_RULE.test(rule)) return undefined;
  const columns = rule.match(/-+/g)?.length ?? 0;
  let end = start + 2;
  while (lines[end]?.includes("|")) end++;
  return lines.slice(start, end).map((line) => asRow(line, columns));
}

/** Code and tables come as finished Markdown. */
function* piecesOf(lines: readonly string[]): Iterable<string | Prose> {
  for (let start = 0; start < lines.length;) {
    const [, marker] = FENCE.exec(lines[start] ?? "") ?? [];
    const block = marker ? lines.slice(start, start + fenceLength(lines, start, marker)) : tableAt(lines, start);
    const { length, isNested } = block ? { length: block.length, isNested: false } : codeLength(lines, start);
    if (block) yield `${block.join("\n")}\n`;
    else if (isNested) yield `\n${fenced(lines.slice(start, start + length))}`;
    else
      for (let at = start; at < start + length; at++)
        yield { previous: lines[at - 1] ?? "", line: lines[at] ?? "", next: lines[at + 1] ?? "" };
    start += length;
  }
}

/** Whether a line ends only because it was full. */
function isWrapped(line: string, next: string, isInItem: boolean): boolean {
  const isLong = line.length > 50 && !/^(?:#|\|)/.test(line) && (isInItem || indentOf(line) < 4);
  const goesOn = /^[\p{L}`("']/u.test(isInItem ? next.trimStart() : next) && !FENCE.test(next) && !KEY.test(next);
  // A shorter line before a capital is more likely the end of a sentence that lacks its full stop.
  return isLong && goesOn && ((line.length > 70 && !line.includes("://")) || !/^\p{Lu}/u.test(next));
}

export function asBlocks(lines: readonly string[]): string {
  let [text, isInItem, isJoined] = ["", false, false];
  for (const piece of piecesOf(lines)) {
    if (typeof piece === "string") {
      text += piece;
      continue;
    }
    const { line, next } = piece;
    isInItem = ITEM.test(line) || (isInItem && indentOf(line) > 0);
    text += isJoined ? line.trimStart() : withoutFalseMarkup(piece);
    isJoined = isWrapped(line, next, isInItem);
    text += isJoined ? " " : "\n";
  }
  return text;
}
