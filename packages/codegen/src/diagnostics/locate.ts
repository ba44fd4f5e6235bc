// Finds the line and column of a JSON pointer, by parsing its file again with positions.
import { type Node, type ParseError, parseTree } from "jsonc-parser";
import { opensAsJson } from "../ir/document.ts";
import type { Origin } from "../ir/model.ts";

export type Locator = (origin: Origin) => { line: number; column: number };

/** Returns the offset in the text. A pointer that leads nowhere stops at its last node. */
type OffsetFinder = (document: number, keys: readonly string[]) => number;

export async function createLocator(text: string): Promise<Locator> {
  const offsetOf = jsonOffsets(text) ?? (await yamlOffsets(text));
  const lineStarts = [0, ...[...text.matchAll(/\n/g)].map(({ index }) => index + 1)];
  return ({ document, pointer }) => {
    const keys = pointer
      .split("/")
      .slice(1)
      .map((segment) => segment.replaceAll("~1", "/").replaceAll("~0", "~"));
    const offset = offsetOf(document, keys);
    const index = lineStarts.findLastIndex((start) => start <= offset);
    return { line: index + 1, column: offset - (lineStarts[index] ?? 0) + 1 };
  };
}

/** The YAML parser could read JSON too, but takes ten times as long on a swagger. */
function jsonOffsets(text: string): OffsetFinder | undefined {
  const errors: ParseError[] = [];
  const root = opensAsJson(text) ? parseTree(text, errors, { allowTrailingComma: true }) : undefined;
  if (!root || errors.length > 0) return undefined;
  return (_document, keys) => {
    let node: Node | undefined = root;
    let { offset } = root;
    for (const key of keys) {
      const child: Node | undefined =
        node?.type === "array"
          ? node.children?.[Number(key)]
          : node?.children?.find((pair) => pair.children?.[0]?.value === key);
      if (!child) break;
      offset = child.offset;
      node = child.type === "property" ? child.children?.[1] : child;
    }
    return offset;
  };
}

async function yamlOffsets(text: string): Promise<OffsetFinder> {
  const { isAlias, isMap, isNode, isScalar, isSeq, parseAllDocuments } = await import("yaml");
  const documents = parseAllDocuments(text, { schema: "failsafe", uniqueKeys: false });
  return (index, keys) => {
    const document = documents[index];
    let node: unknown = document?.contents;
    let offset = isNode(node) ? (node.range?.[0] ?? 0) : 0;
    for (const key of keys) {
      if (isAlias(node) && document) node = node.resolve(document);
      const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && item.key.value === key) : undefined;
      const marker: unknown = isSeq(node) ? node.items[Number(key)] : pair?.key;
      if (!isNode(marker)) break;
      offset = marker.range?.[0] ?? offset;
      node = pair ? pair.value : marker;
    }
    return offset;
  };
}
