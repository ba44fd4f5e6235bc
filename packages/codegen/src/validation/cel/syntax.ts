// Parses a rule, and turns what the library lacks into what it has: optional access, and the macros with two variables.
import { parse } from "@bufbuild/cel";

export type Expr = NonNullable<ReturnType<typeof parse>["expr"]>;
export type Call = Extract<Expr["exprKind"], { case: "callExpr" }>["value"];

const TOKEN =
  /\/\/.*|[bB]?[rR][bB]?("""|'''|"|')[^]*?\1|("""|'''|"|')(?:\\[^]|[^\\])*?\2|\.\s*\?\s*(\w+)|\[\s*\?|\w+|\S/g;

/** `a.?b` becomes `a.__ifAny('b')`, and `a[?b]` becomes `a.__ifAny(b)`. */
function withoutOptionalSyntax(source: string): string {
  const closers: string[] = [];
  let previous = "";
  return source.replace(TOKEN, (token, _raw, _quote, field: string | undefined) => {
    const followsValue = /[\w)\]}'"]$/.test(previous) && previous !== "in";
    previous = token;
    if (field) return `.__ifAny('${field}')`;
    if (token === "]") return closers.pop() ?? token;
    if (!token.startsWith("[")) return token;
    const isOptionalIndex = token.endsWith("?") && followsValue;
    closers.push(isOptionalIndex ? ")" : "]");
    return isOptionalIndex ? ".__ifAny(" : token;
  });
}

const isExpr = (node: object): node is Expr => "exprKind" in node;

/** Changes each expression of a tree in place, the inner ones first. */
export function transform<Node>(node: Node, change: (expr: Expr) => Expr): Node {
  if (typeof node !== "object" || node === null || node instanceof Uint8Array) return node;
  for (const key in node) node[key] = transform(node[key], change);
  return isExpr(node) ? (change(node) as Node) : node;
}

export const nameOf = ({ exprKind }: Expr): string => (exprKind.case === "identExpr" ? exprKind.value.name : "");

const treeOf = (text: string): Expr => parse(text).expr as Expr;

const [CALL, TEXT] = [treeOf("f()"), treeOf("''")];

/** Parsing is slow, so the commonest nodes are made without it. */
const callOf = (name: string, ...args: (Expr | undefined)[]): Expr =>
  ({
    ...CALL,
    exprKind: { case: "callExpr", value: { ...(CALL.exprKind.value as Call), function: name, args } },
  }) as Expr;

/** Puts `parts` in place of `_0`, `_1` and so on. */
const filled = (template: Expr, parts: readonly (Expr | undefined)[]): Expr =>
  transform(template, (expr) => (/^_\d$/.test(nameOf(expr)) && parts[Number(nameOf(expr)[1])]) || expr);

const bound = (name: string, value: string, body: string): string => `[${value}].map(${name}, ${body})[0]`;

/** The text that a macro stands for. `_0` is its target, and the arguments follow. */
function expansionOf({ function: name, args }: Call): string | undefined {
  const [first = "", second = ""] = args.map(nameOf);
  const ifPresent = (present: string, absent: string): string =>
    bound("__o", "_0", `__o.hasValue() ? ${present} : ${absent}`);
  const perEntry = (body: string): string => bound(first, "__e[0]", bound(second, "__e[1]", body));
  const last = `_${args.length}`;
  const mapped = (body: string): string =>
    `__entries(_0).map(__e, ${args.length === 4 ? `${perEntry("_3")}, ` : ""}${perEntry(body)})`;
  switch (name) {
    case "or":
      return ifPresent("__o", "_1");
    case "orValue":
      return ifPresent("__o.value()", "_1");
    case "optMap":
      return ifPresent(`optional.of(${bound(first, "__o.value()", "_2")})`, "__o");
    case "optFlatMap":
      return ifPresent(bound(first, "__o.value()", "_2"), "__o");
    case "all":
    case "exists":
    case "existsOne":
    case "exists_one":
      return `__entries(_0).${name}(__e, ${perEntry("_3")})`;
    case "transformList":
      return mapped(last);
    case "transformMap":
      return `__mapOf(${mapped(`[${first}, ${last}]`)})`;
    case "transformMapEntry":
      return `__merged(${mapped(last)})`;
    default:
      return undefined;
  }
}

const OPERATORS: Readonly<Record<string, string>> = { "_[_]": "__item", "@in": "__in", "_+_": "__add" };

function lowered(expr: Expr): Expr {
  const { exprKind } = expr;
  if (exprKind.case === "selectExpr") {
    const { operand, field, testOnly } = exprKind.value;
    // A type such as `google.protobuf.Duration` is one name. Any other operand is a call by now.
    if (operand && (nameOf(operand) === "google" || operand.exprKind.case === "selectExpr")) return expr;
    const name = {
      ...TEXT,
      exprKind: { case: "constExpr", value: { constantKind: { case: "stringValue", value: field } } },
    };
    return callOf(testOnly ? "__has" : "__field", operand, name as Expr);
  }
  if (exprKind.case === "comprehensionExpr")
    exprKind.value.loopCondition = callOf("__step", exprKind.value.loopCondition);
  if (exprKind.case !== "callExpr") return expr;
  const call = exprKind.value;
  if (call.function === "_+_" && /^(?:@result|__result__)$/.test(nameOf(call.args[0] as Expr)))
    call.function = "__append";
  if (Object.hasOwn(OPERATORS, call.function)) call.function = OPERATORS[call.function] as string;
  const expansion = call.target && expansionOf(call);
  // The parts are lowered already.
  return expansion ? filled(transform(treeOf(expansion), lowered), [call.target, ...call.args]) : expr;
}

/** Throws if the text is no CEL that we can read. */
export const parseRule = (source: string): Expr => transform(treeOf(`${withoutOptionalSyntax(source)}\n`), lowered);
