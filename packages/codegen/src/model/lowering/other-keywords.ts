import { describeValue } from "../../common/document.ts";
import { within } from "../../common/origin.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import { isAnnotation } from "../../schema/ir/nodes.ts";
import type { SchemaNode } from "../../schema/ir/schema.ts";

/** Warns, once for each keyword, of those that the frontend did not understand and that might matter. */
export function warnOfOtherKeywords({ otherKeywords, origin }: SchemaNode, reporter: Reporter): void {
  for (const [keyword, value] of otherKeywords ?? []) {
    if (isAnnotation(keyword) || reporter.hasErrors || !reporter.isFirst(`keyword ${keyword}`)) continue;
    const message = `the keyword "${keyword}" with ${describeValue(value)} is not understood, and is ignored wherever it occurs`;
    reporter.report("unknown-keyword", message, within(origin, keyword));
  }
}
