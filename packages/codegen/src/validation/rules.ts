// Runs the CEL rules of a schema over an object.
import { schemaBelow } from "../schema/ir/nodes.ts";
import type { CelRule, SchemaNode } from "../schema/ir/schema.ts";
import { type Evaluation, evaluate, usesOldSelf } from "./cel/program.ts";
import type { Fault, Path } from "./fault.ts";
import type { Update } from "./update.ts";
import { entriesOf } from "./walk.ts";

/** What the server lets one rule, and all those of an object, cost. */
const [RULE_BUDGET, OBJECT_BUDGET] = [1_000_000, 10_000_000];

/** Our count of steps is never above the server's cost, which is several times as high. Past this share, we can't tell. */
const SURE_SHARE = 0.1;

const oneLine = (text: string): string => text.trim().replace(/\s*\n\s*/g, " ");

/** `fieldPath`, as in `.spec['app.kubernetes.io/name']`. */
const keysOf = (fieldPath = ""): string[] =>
  [...fieldPath.matchAll(/\.([^.[\]]+)|\['((?:[^'\\]|\\.)*)'\]/g)].map(
    ([, plain, quoted = ""]) => plain ?? quoted.replace(/\\(.)/g, "$1"),
  );

interface Place {
  readonly value: unknown;
  readonly schema: SchemaNode;
  readonly path: Path;
  readonly update: Update | undefined;
  /** Of this value or, if it has no earlier one, of the nearest that has. */
  readonly nearestUpdate: Update | undefined;
}

class Rules {
  readonly faults: Fault[] = [];
  private steps = 0;
  private isStopped = false;
  private readonly isWellFormed: boolean;

  constructor(isWellFormed: boolean) {
    this.isWellFormed = isWellFormed;
  }

  visit(place: Place): void {
    const { value, schema, path, update, nearestUpdate } = place;
    if (value === null) return;
    for (const rule of schema.validations ?? []) if (!this.isStopped) this.check(rule, place);
    for (const [key, item] of entriesOf(value)) {
      const [below, inner] = [schemaBelow(schema, key), update?.below(key)];
      if (below)
        this.visit({
          value: item,
          schema: below,
          path: [...path, key],
          update: inner,
          nearestUpdate: inner ?? nearestUpdate,
        });
    }
  }

  private run(source: string, { optionalOldSelf = false }: CelRule, { value, schema, update }: Place): Evaluation {
    const scope = { self: value, oldSelf: update?.old ?? undefined, schema, optionalOldSelf };
    const evaluation = evaluate(source, scope, RULE_BUDGET);
    this.steps += evaluation.steps;
    return evaluation;
  }

  private check(rule: CelRule, place: Place): void {
    const { path, update, nearestUpdate } = place;
    const isTransition = usesOldSelf(rule.rule);
    if (rule.rule.trim() === "" || (isTransition && !rule.optionalOldSelf && (update?.old ?? null) === null)) return;
    const { result, failure, unsupported, steps } = this.run(rule.rule, rule, place);
    const name = oneLine(rule.message || rule.rule);
    const report = (code: Fault["code"], message: string, at = path): void =>
      void this.faults.push({ code, path: at, message, rule });

    if (unsupported)
      return report("unchecked-rule", `has a rule that can't be evaluated, since ${unsupported}: ${name}`);
    this.isStopped = steps > RULE_BUDGET || this.steps > OBJECT_BUDGET;
    if (this.isStopped) return report("broken-rule", `makes a rule cost more than the server allows: ${name}`);
    if (steps > RULE_BUDGET * SURE_SHARE || this.steps > OBJECT_BUDGET * SURE_SHARE)
      report("unchecked-rule", `may make a rule cost more than the server allows: ${name}`);
    // A rule that meets a missing field or a wrong type fails for a reason that is reported already.
    if (failure !== undefined) {
      if (this.isWellFormed) report("broken-rule", `makes a rule fail, since ${failure}: ${name}`);
      return;
    }
    if (result === true || (!isTransition && nearestUpdate?.isUnchanged)) return;
    const computed = rule.messageExpression ? this.run(rule.messageExpression, rule, place).result : undefined;
    const isUsable = typeof computed === "string" && /^[^\n]{1,5120}$/.test(computed.trim());
    report("broken-rule", `breaks a rule: ${isUsable ? computed.trim() : name}`, [...path, ...keysOf(rule.fieldPath)]);
  }
}

export function ruleFaults(
  value: unknown,
  schema: SchemaNode,
  update: Update | undefined,
  isWellFormed: boolean,
): Fault[] {
  const rules = new Rules(isWellFormed);
  rules.visit({ value, schema, path: [], update, nearestUpdate: update });
  return rules.faults;
}
