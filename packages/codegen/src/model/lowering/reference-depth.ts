// A definition that is no plain object is written out wherever it is used, by recursion. So its depth needs a limit.
import { failure } from "../../diagnostics/diagnostic.ts";
import { definitionName } from "../../schema/ir/nodes.ts";
import type { SchemaNode } from "../../schema/ir/schema.ts";

/** The deepest that aliases, lists, maps and compositions may nest through references. */
const MAX_INLINED_DEPTH = 256;

export function checkReferenceDepth(definitions: ReadonlyMap<string, SchemaNode>): void {
  const heights = new Map<SchemaNode, number>();

  function heightOf(node: SchemaNode, depth: number, root: string): number {
    if (depth + (heights.get(node) ?? 0) > MAX_INLINED_DEPTH) {
      const message = `"${root}" leads through more aliases, lists, maps or compositions than the limit of ${MAX_INLINED_DEPTH}`;
      throw failure("limit-exceeded", message, { file: node.origin.file });
    }
    if (!heights.has(node)) {
      // A cycle adds nothing, as in lowering.
      heights.set(node, 0);
      heights.set(
        node,
        inlinedIn(node).reduce((most, child) => Math.max(most, 1 + heightOf(child, depth + 1, root)), 0),
      );
    }
    return heights.get(node) ?? 0;
  }

  function inlinedIn({
    reference,
    items,
    additionalProperties,
    allOf = [],
    oneOf = [],
    anyOf = [],
  }: SchemaNode): SchemaNode[] {
    const target = reference === undefined ? undefined : definitions.get(definitionName(reference) ?? "");
    return [target, items, additionalProperties, ...allOf, ...oneOf, ...anyOf].filter(
      (child) => typeof child === "object",
    );
  }

  for (const [name, schema] of definitions) heightOf(schema, 0, name);
}
