// Compiles a rule once, and evaluates it.
import { type CelValue, celEnv, isCelError, plan } from "@bufbuild/cel";
import { memoized } from "../../common/collections.ts";
import type { SchemaNode } from "../../schema/ir/schema.ts";
import { ACCESS, OPTIONAL } from "./access.ts";
import { AMOUNTS } from "./amounts.ts";
import { COLLECTIONS } from "./collections.ts";
import { RuleFailure, fuel, functions, spend } from "./define.ts";
import { NETWORKS } from "./networks.ts";
import { STRINGS } from "./strings.ts";
import { type Call, nameOf, parseRule, transform } from "./syntax.ts";
import { TEXTS } from "./texts.ts";
import { celValueOf, isUnknown, reading } from "./values.ts";

const STEP = functions({
  __step(goesOn: CelValue) {
    spend(1);
    return goesOn;
  },
});

const ENVIRONMENT = celEnv({
  funcs: [...STRINGS, ...STEP, ...ACCESS, ...COLLECTIONS, ...TEXTS, ...NETWORKS, ...AMOUNTS],
});

function isDefined({ function: name, target, args }: Call): boolean {
  // With a time zone, the library gets the day wrong in the hour after midnight.
  if (/^get[A-Z]/.test(name) && args.length === 1) return false;
  const overloads = [name, `${target && nameOf(target)}.${name}`].flatMap((one) => [
    ...(ENVIRONMENT.funcs.find(one) ?? []),
  ]);
  return /^(?:_.*_|@.*)$/.test(name) || overloads.some((overload) => overload.arguments.length === args.length);
}

type Program =
  | { readonly unsupported: string; readonly usesOldSelf: false }
  | { readonly run: (variables: Record<string, CelValue>) => unknown; readonly usesOldSelf: boolean };

const compile = memoized((source: string): Program => {
  let [unknown, usesOldSelf] = ["", false];
  try {
    const tree = transform(parseRule(source), (expr) => {
      usesOldSelf ||= nameOf(expr) === "oldSelf";
      if (expr.exprKind.case === "callExpr" && !isDefined(expr.exprKind.value)) unknown = expr.exprKind.value.function;
      return expr;
    });
    if (unknown) return { unsupported: `it calls ${unknown}()`, usesOldSelf: false };
    return { run: plan(ENVIRONMENT, tree), usesOldSelf };
  } catch {
    return { unsupported: "its syntax is not known", usesOldSelf: false };
  }
});

export const usesOldSelf = (source: string): boolean => compile(source).usesOldSelf;

export interface Scope {
  readonly self: unknown;
  /** Undefined if there is no earlier value. */
  readonly oldSelf: unknown;
  readonly schema: SchemaNode;
  readonly optionalOldSelf: boolean;
}

/** Has a result, the reason for which the rule fails, or the one for which we can't evaluate it. */
export interface Evaluation {
  readonly result?: unknown;
  readonly failure?: string;
  readonly unsupported?: string;
  readonly steps: number;
}

/** The library's own messages quote values. */
function reasonOf(error: unknown): string {
  const isOurs = error instanceof Error && (error.cause instanceof RuleFailure || error.message.startsWith("it reads"));
  return isOurs ? error.message : "it can't compute with one of the values";
}

/** Stops once it has taken more than `mostSteps`. A rule that reads a value that is not known yet holds. */
export function evaluate(
  source: string,
  { self, oldSelf, schema, optionalOldSelf }: Scope,
  mostSteps: number,
): Evaluation {
  const program = compile(source);
  if ("unsupported" in program) return { unsupported: program.unsupported, steps: 0 };
  const [now, old] = [celValueOf(self, schema), oldSelf === undefined ? undefined : celValueOf(oldSelf, schema)];
  fuel.left = mostSteps;
  reading.metUnknown = isUnknown(now) || (program.usesOldSelf && isUnknown(old));
  const result = program.run({ self: now, oldSelf: optionalOldSelf ? OPTIONAL.of(old) : (old ?? null) });
  const steps = mostSteps - fuel.left;
  if (reading.metUnknown) return { result: true, steps };
  return isCelError(result) ? { failure: reasonOf(result), steps } : { result, steps };
}
