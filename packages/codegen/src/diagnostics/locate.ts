import stripJsonComments from "strip-json-comments";
import { LineCounter, isAlias, isMap, isNode, isScalar, isSeq, parseAllDocuments } from "yaml";
import { opensAsJson } from "../ir/document.ts";
import type { Origin } from "../ir/model.ts";

export type Locator = (origin: Origin) => { line: number; column: number };

/** Parses a JSON or YAML text again, slowly and with positions. A pointer that leads nowhere stops at its last node. */
export function createLocator(text: string): Locator {
  const lineCounter = new LineCounter();
  const documents = parseAllDocuments(opensAsJson(text) ? stripJsonComments(text) : text, {
    lineCounter,
    schema: "failsafe",
    uniqueKeys: false,
  });
  return (origin) => {
    const document = documents[origin.document];
    let node: unknown = document?.contents;
    let offset = isNode(node) ? (node.range?.[0] ?? 0) : 0;
    for (const segment of origin.pointer.split("/").slice(1)) {
      const key = segment.replaceAll("~1", "/").replaceAll("~0", "~");
      if (isAlias(node) && document) node = node.resolve(document);
      const pair = isMap(node) ? node.items.find((item) => isScalar(item.key) && item.key.value === key) : undefined;
      const marker: unknown = isSeq(node) ? node.items[Number(key)] : pair?.key;
      if (!isNode(marker)) break;
      offset = marker.range?.[0] ?? offset;
      node = pair ? pair.value : marker;
    }
    const { line, col } = lineCounter.linePos(offset);
    return { line, column: col };
  };
}
