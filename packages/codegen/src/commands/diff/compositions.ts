// Judges `allOf`, `anyOf`, `oneOf` and `not`.
import { TEXT_KEYWORDS, plainSchema } from "../../schema/ir/nodes.ts";
import type { SchemaNode } from "../../schema/ir/schema.ts";
import { type Finding, spell } from "./change.ts";
import { validation } from "./keywords.ts";

/** Whether `wider` is known to take every value that `narrower` does. */
type TakesAll = (wider: SchemaNode, narrower: SchemaNode) => boolean;

type Composition = "allOf" | "anyOf" | "oneOf";

const keyOf = (branch: SchemaNode): string => spell(plainSchema(branch, TEXT_KEYWORDS));

/** The branches that limit a value. Kubernetes spells an integer or a string as two branches too, which add nothing. */
function branchesOf(node: SchemaNode, keyword: Composition): readonly SchemaNode[] {
  const branches = node[keyword] ?? [];
  const isIntOrString = node.intOrString || node.format === "int-or-string";
  return isIntOrString && branches.every((branch) => /^\{"types":\["\w+"\]\}$/.test(keyOf(branch))) ? [] : branches;
}

export function compareCompositions(old: SchemaNode, now: SchemaNode, takesAll: TakesAll): Finding[] {
  const findings: Finding[] = [];
  /** `covers` says whether its first argument takes all that its second does. */
  function judge<T>(
    keyword: Composition | "not",
    before: T,
    after: T,
    covers: (wider: T, narrower: T) => boolean,
  ): void {
    const [isLooser, isTighter] = [covers(after, before), covers(before, after)];
    if (isLooser && isTighter) return;
    if (!isLooser && !isTighter) findings.push(["unjudged-change", keyword, `${keyword} is different`]);
    else findings.push(validation(isTighter, keyword, `${keyword} takes ${isTighter ? "fewer" : "more"} values`));
  }
  const judgeList = (
    keyword: Composition,
    covers: (wider: readonly SchemaNode[], narrower: readonly SchemaNode[]) => boolean,
  ): void => {
    if (old[keyword] ?? now[keyword]) judge(keyword, branchesOf(old, keyword), branchesOf(now, keyword), covers);
  };

  judgeList("allOf", (wider, narrower) => wider.every((wide) => narrower.some((narrow) => takesAll(wide, narrow))));
  judgeList(
    "anyOf",
    (wider, narrower) =>
      wider.length === 0 ||
      (narrower.length > 0 && narrower.every((narrow) => wider.some((wide) => takesAll(wide, narrow)))),
  );
  // With one branch more, or a wider one, a value can match two, and is then rejected.
  const sorted = (branches: readonly SchemaNode[]): string => branches.map(keyOf).sort().join();
  judgeList("oneOf", (wider, narrower) => wider.length === 0 || sorted(wider) === sorted(narrower));
  if (old.not ?? now.not)
    judge("not", old.not, now.not, (wider, narrower) => !wider || Boolean(narrower && takesAll(narrower, wider)));
  return findings;
}
