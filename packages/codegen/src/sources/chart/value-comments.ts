// Gives every comment line of `values.yaml` to one value. Only the tags of other tools are dropped.
import type { ValueComments } from "../../common/chart.ts";
import { keysOfPointer } from "../../common/origin.ts";
import { type Comment, commentedYaml } from "../text/yaml-comments.ts";
import { isKey, isMarked, startOfDescription, withoutTags } from "./comment-lines.ts";
import { GatheredComments } from "./gathered-comments.ts";

type Subject = Comment["subject"];

const contentOf = ({ text }: Comment): string => text.replace(/^#* ?/, "");

/** The comments that are on consecutive lines. */
function blocksOf(comments: readonly Comment[]): Comment[][] {
  const blocks: Comment[][] = [];
  comments.forEach((comment, index) => {
    if (comments[index - 1]?.line === comment.line - 1) blocks.at(-1)?.push(comment);
    else blocks.push([comment]);
  });
  return blocks;
}

/** The index of the first comment of a block that is about the key below it. The block's length if none is. */
function startOfAttached(block: readonly Comment[], followsValue: boolean): number {
  const { subject, line, column } = block.at(-1) as Comment;
  const marked = block.findLastIndex((comment) => isMarked(contentOf(comment)));
  const endsInDescription = marked >= 0 && !block.slice(marked).map(contentOf).some(isKey);
  // A marked description may have one blank line below it.
  const mayHaveGap = endsInDescription && !followsValue && column === subject.column;
  if (subject.line > line + (mayHaveGap ? 2 : 1)) return block.length;
  // A deeper comment is about the value above, unless it is part of a marked description.
  const undecided = endsInDescription ? block.slice(0, marked) : block;
  const deeper = undecided.findLastIndex((comment) => comment.column > subject.column);
  // Bitnami's generator closes the text of a whole section with this tag.
  return Math.max(deeper, block.map(contentOf).lastIndexOf("@descriptionEnd")) + 1;
}

/** `open` has the keys above the block that are still open there, outermost first. */
function placeBlock(
  block: readonly Comment[],
  open: readonly Subject[],
  followsValue: boolean,
  gathered: GatheredComments,
): void {
  const [{ column: indent }, { subject }] = [block[0] as Comment, block.at(-1) as Comment];
  const enclosing = open.findLast(({ column }) => column < indent)?.pointer ?? "";
  // Right below a value, a comment may go on about that value. After a blank line, it is about what encloses it.
  const earlier = followsValue ? (open.findLast(({ column }) => column <= indent)?.pointer ?? "") : enclosing;
  const linesOf = (some: readonly Comment[]): string[] => gathered.takeNamed(withoutTags(some.map(contentOf)), earlier);

  const cut = startOfAttached(block, followsValue);
  const [detached, attached] = [linesOf(block.slice(0, cut)), linesOf(block.slice(cut))];
  const start = startOfDescription(attached, keysOfPointer(subject.pointer).at(-1));
  const preamble = attached.slice(0, start);
  gathered.describeAbsent(enclosing, cut === 0 ? preamble : detached);
  gathered.addNearby(earlier, detached);
  gathered.addNearby(followsValue && cut === 0 ? earlier : subject.pointer, preamble);
  gathered.describe(subject.pointer, attached.slice(start));
}

/** By the values' JSON pointers. `defaults` is the parsed text. */
export function valueComments(text: string, defaults: unknown): Map<string, ValueComments> {
  const sourceLines = text.split(/\r\n?|\n/);
  const { comments, subjects } = commentedYaml(sourceLines.join("\n"), "");
  const gathered = new GatheredComments(
    defaults,
    subjects.map(({ pointer }) => pointer),
  );

  const open: Subject[] = [];
  let passed = 0;
  for (const block of blocksOf(comments.filter(({ line, subject }) => line !== subject.line))) {
    const { line } = block[0] as Comment;
    for (let key; (key = subjects[passed]) && key.line < line; passed++) {
      while (open.length > 0 && !key.pointer.startsWith(`${open.at(-1)?.pointer}/`)) open.pop();
      open.push(key);
    }
    placeBlock(block, open, Boolean(sourceLines[line - 2]?.trim()), gathered);
  }
  for (const comment of comments.filter(({ line, subject }) => line === subject.line)) {
    const beside = contentOf(comment)
      .replace(/(?:#\s*)?@schema.*/, "")
      .trim();
    if (beside) gathered.describe(comment.subject.pointer, ["", beside]);
  }
  return gathered.byPointer();
}
