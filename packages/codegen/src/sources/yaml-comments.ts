// The comments of a YAML text, by the path of the key or the item that they stand at.
import { positionsIn } from "./parsed.ts";
import { yamlOffsets } from "./yaml.ts";

export interface Comments {
  /** The comment lines right above, with their indentation and their `#`. */
  readonly above: readonly string[];
  /** The comment at the end of the line, with its `#`. */
  readonly beside: string | undefined;
  readonly column: number;
}

export type CommentFinder = (document: number, keys: readonly string[]) => Comments | undefined;

/** A key and a scalar, then a comment. Quotes may hide a `#`, and only one after a space starts a comment. */
const LINE_WITH_COMMENT = /^(?:"(?:[^"\\]|\\.)*"|'[^']*'|[^"'#]|(?<=[^\s[{,])["']|(?<=\S)#)*?\s(#.*)$/;
const BLOCK_SCALAR_START = /(?:^|\s)[|>][-+\d]*\s*(?:#.*)?$/;

const indentOf = (line: string): number => line.search(/\S/);

/** Which lines are the text of a block scalar, where `#` starts no comment. */
function blockScalarLines(lines: readonly string[]): boolean[] {
  let [parentIndent, textIndent] = [Infinity, Infinity];
  return lines.map((line) => {
    if (line.trim() === "") return false;
    if (textIndent === Infinity && indentOf(line) > parentIndent) textIndent = indentOf(line);
    if (indentOf(line) >= textIndent) return true;
    const starts = !line.trimStart().startsWith("#") && BLOCK_SCALAR_START.test(line);
    [parentIndent, textIndent] = [starts ? indentOf(line) : Infinity, Infinity];
    return false;
  });
}

export function yamlComments(text: string): CommentFinder {
  if (!text.includes("#")) return () => undefined;
  const [offsetOf, positionOf, lines] = [yamlOffsets(text), positionsIn(text), text.split(/\r?\n/)];
  const isText = blockScalarLines(lines);
  return (document, keys) => {
    const offset = offsetOf(document, keys);
    const { line, column } = positionOf(offset);
    const own = lines[line - 1] ?? "";
    // Only what starts its line has comments, and an item has those of its first key.
    if (!/^[\s-]*$/.test(own.slice(0, column - 1))) return undefined;
    if (keys.length > 1 && offset === offsetOf(document, keys.slice(0, -1))) return undefined;
    let first = line - 1;
    while (!isText[first - 1] && lines[first - 1]?.trimStart().startsWith("#")) first--;
    const beside = own.includes(" #") ? LINE_WITH_COMMENT.exec(own)?.[1] : undefined;
    return { above: lines.slice(first, line - 1), beside, column };
  };
}
