// Finds a value's type and its uses in the schema IR of a chart.
import type { ChartSchema, ValueUse } from "./chart.ts";
import { definitionName } from "./nodes.ts";
import type { SchemaNode } from "./schema.ts";

export const resolvedIn = ({ definitions }: ChartSchema, node: SchemaNode): SchemaNode =>
  definitions.get(definitionName(node.reference ?? "") ?? "") ?? node;

/** The uses of a key or an item of a value that has these uses. */
export const usesBelow = <Use extends { readonly children: ReadonlyMap<string, Use> }>(
  uses: readonly Use[],
  key: string | number,
): Use[] => uses.flatMap(({ children }) => [...new Set([String(key), "*"])].flatMap((one) => children.get(one) ?? []));

/** Whether a value at this path can have an effect. */
export function isRead(root: ValueUse, path: readonly (string | number)[]): boolean {
  let uses = [root];
  for (const key of path) {
    if (uses.some(({ isWhole }) => isWhole)) return true;
    uses = usesBelow(uses, key);
  }
  return uses.length > 0;
}
