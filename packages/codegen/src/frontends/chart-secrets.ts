// Follows a chart's values through its templates, to find those that end up in a Secret's data.
// It knows variables, `with`, `range`, `include` and `dict`. Any other function may return any of its arguments.
import type { ParsedChart } from "../ir/chart.ts";

type Path = readonly string[];

/** What an expression may hold: parts of the template's context, such as `Values.auth`, and the entries of a dict. */
interface Holding {
  readonly paths: readonly Path[];
  readonly entries?: ReadonlyMap<string, Holding>;
  /** The text, if it is a literal or is built from one. */
  readonly text?: string;
}

const NOTHING: Holding = { paths: [] };
/** These end a template that includes itself with ever longer paths, or that fans out at each level. */
const MAX_INCLUDE_DEPTH = 12;
const MAX_STEPS = 2_000_000;

const ACTION = /\{\{-?\s*((?:\/\*[^]*?\*\/|"(?:[^"\\\n]|\\.)*"|`[^`]*`|[^"`])*?)\s*-?\}\}/g;
const TOKEN = /"(?:[^"\\]|\\.)*"|`[^`]*`|:=|[()|=,]|[^\s()|=,"`:]+/g;
const BLOCKS = ["if", "with", "range", "define", "block"];
/** Their result says nothing of what their arguments hold. */
const TESTS =
  /^(?:not|eq|ne|lt|le|gt|ge|empty|hasKey|has|contains|hasPrefix|hasSuffix|kindIs|typeIs|len|semverCompare|lookup|fail)$/;

/** A template as its literal texts and, between them, the tokens of its actions. */
type Step = string | readonly string[];

function stepsOf(text: string): Step[] {
  return text.split(ACTION).map((part, index) => {
    if (index % 2 === 0) return part;
    // A field of a parenthesized value is told from an argument by the lack of a space.
    return part.startsWith("/*") ? [] : (part.replaceAll(").", ")@.").match(TOKEN) ?? []);
  });
}

const allPaths = ({ paths, entries }: Holding): Path[] => [
  ...paths,
  ...[...(entries?.values() ?? [])].flatMap(allPaths),
];

const distinct = (paths: readonly Path[]): Path[] => [
  ...new Map(paths.map((path) => [path.join("\n"), path])).values(),
];

function either(all: readonly Holding[]): Holding {
  const entries = new Map(all.flatMap((one) => [...(one.entries ?? [])]));
  const text = all.findLast((one) => one.text !== undefined)?.text;
  return { paths: distinct(all.flatMap(({ paths }) => paths)), entries, text };
}

function fieldOf({ paths, entries }: Holding, key: string): Holding {
  const listed = key === "*" ? [...(entries?.values() ?? [])] : [entries?.get(key) ?? NOTHING];
  return either([{ paths: paths.map((path) => [...path, key]) }, ...listed]);
}

const keyOf = ({ paths, entries }: Holding): unknown => [
  paths,
  [...(entries ?? [])].map(([key, one]) => [key, keyOf(one)]),
];

interface Frame {
  dot: Holding;
  readonly variables: Map<string, Holding>;
}

class Tracer {
  readonly found: Path[] = [];
  private readonly named: ReadonlyMap<string, readonly Step[]>;
  private readonly printed = new Map<string, Holding>();
  private depth = 0;
  private steps = 0;

  constructor(named: ReadonlyMap<string, readonly Step[]>) {
    this.named = named;
  }

  /** Notes what a template prints into a Secret's data, and returns all that it prints. */
  run(steps: readonly Step[], context: Holding): Holding {
    const frame: Frame = { dot: context, variables: new Map([["$", context]]) };
    const [outerDots, printed]: [Holding[], Path[]] = [[], []];
    let [isSecret, isInData, data] = [false, false, [] as Path[]];
    const endDocument = (): void => {
      if (isSecret) this.found.push(...data);
      [isSecret, isInData, data] = [false, false, []];
    };
    for (const [index, step] of steps.entries()) {
      if (++this.steps > MAX_STEPS) break;
      if (typeof step === "string") {
        for (const [line] of (index === 0 ? `\n${step}` : step).matchAll(/\n(?:---|\w+:.*)| +kind: *"?Secret"?\n/g)) {
          if (line === "\n---") endDocument();
          else if (/^\s*kind: *["']?Secret\b/.test(line)) isSecret = true;
          else isInData = /^\n(?:data|stringData):/.test(line) || (isInData && !/^\n(?:metadata|type):/.test(line));
        }
        continue;
      }
      const output = allPaths(this.act(step, frame, outerDots));
      printed.push(...output);
      if (isInData) data.push(...output);
    }
    endDocument();
    return { paths: distinct(printed).filter((path) => path.length > 0) };
  }

  /** Returns what an action prints. */
  private act(action: readonly string[], frame: Frame, outerDots: Holding[]): Holding {
    const tokens = [...action];
    const isElse = tokens[0] === "else";
    if (isElse || tokens[0] === "end") frame.dot = (isElse ? outerDots.at(-1) : outerDots.pop()) ?? frame.dot;
    if (isElse) tokens.shift();
    const block = BLOCKS.includes(tokens[0] ?? "") ? tokens.shift() : undefined;
    if (block && !isElse) outerDots.push(frame.dot);
    const sign = tokens.findIndex((token) => token === ":=" || token === "=");
    const variable = sign > 0 ? tokens.splice(0, sign + 1).at(-2) : undefined;
    const isReassigned = action.includes("=");
    const result = this.pipeline(tokens, frame);
    const value = block === "range" ? fieldOf(result, "*") : result;
    if (variable)
      frame.variables.set(variable, isReassigned ? either([frame.variables.get(variable) ?? NOTHING, value]) : value);
    if (block === "with" || block === "range") frame.dot = value;
    return block || variable ? NOTHING : value;
  }

  /** Takes tokens up to the end, or up to a closing parenthesis. */
  private pipeline(tokens: string[], frame: Frame): Holding {
    let [name, operands, piped] = ["", [] as Holding[], [] as Holding[]];
    for (let token = tokens.shift(); token !== undefined && token !== ")"; token = tokens.shift()) {
      if (token === "|") [name, operands, piped] = ["", [], [this.call(name, [...operands, ...piped], frame)]];
      else if (token === "(") operands.push(this.pipeline(tokens, frame));
      else if (/^["`]/.test(token)) operands.push({ paths: [], text: token.slice(1, -1) });
      else if (/^[.$@]/.test(token)) {
        const [start = "", ...keys] = token.split(".");
        const root = start === "@" ? operands.pop() : start ? frame.variables.get(start) : frame.dot;
        operands.push(keys.filter(Boolean).reduce(fieldOf, root ?? NOTHING));
      } else if (name === "" && operands.length === 0) name = token;
      else operands.push(NOTHING);
    }
    return this.call(name, [...operands, ...piped], frame);
  }

  private call(name: string, operands: readonly Holding[], frame: Frame): Holding {
    const [first = NOTHING, ...rest] = operands;
    if (name === "include" || name === "template") return this.include(first.text ?? "", rest[0] ?? NOTHING);
    if (name === "index" || name === "get") return rest.map(({ text }) => text ?? "*").reduce(fieldOf, first);
    if (name === "dig") {
      const keys = operands.slice(0, -2).map(({ text }) => text ?? "*");
      return keys.reduce(fieldOf, operands.at(-1) ?? NOTHING);
    }
    if (name === "dict") {
      const pairs = operands.flatMap(({ text = "*" }, at) =>
        at % 2 ? [] : [[text, operands[at + 1] ?? NOTHING] as const],
      );
      return { paths: [], entries: new Map(pairs) };
    }
    if (name === "set") {
      // It changes its first operand, which some variable holds.
      const added = { paths: [], entries: new Map([[rest[0]?.text ?? "*", rest[1] ?? NOTHING]]) };
      for (const [variable, held] of frame.variables)
        if (held === first) frame.variables.set(variable, either([held, added]));
      return either([first, added]);
    }
    if (name === "tpl") return first;
    return TESTS.test(name) ? NOTHING : name === "" && rest.length === 0 ? first : either(operands);
  }

  private include(name: string, context: Holding): Holding {
    const steps = this.named.get(name);
    const key = JSON.stringify([name, keyOf(context)]);
    if (!steps || this.printed.has(key) || this.depth >= MAX_INCLUDE_DEPTH) return this.printed.get(key) ?? NOTHING;
    this.printed.set(key, NOTHING);
    this.depth++;
    const printed = this.run(steps, context);
    this.depth--;
    this.printed.set(key, printed);
    return printed;
  }
}

/** Moves a file's `define` blocks into `named`, and returns the rest. */
function withoutDefinitions(steps: readonly Step[], named: Map<string, readonly Step[]>): Step[] {
  const rest: Step[] = [];
  let [body, depth] = [rest, 0];
  for (const step of steps) {
    const [keyword = "", name = ""] = typeof step === "string" ? [] : step;
    if (keyword === "define" && body === rest) {
      [body, depth] = [[], 1];
      named.set(name.slice(1, -1), body);
    } else if (body !== rest && (depth += BLOCKS.includes(keyword) ? 1 : keyword === "end" ? -1 : 0) === 0) body = rest;
    else body.push(step);
  }
  return rest;
}

/** Subcharts first, since a parent's definition replaces theirs. `keys` lead to a chart's values. */
const withSubcharts = (chart: ParsedChart, keys: Path): { chart: ParsedChart; keys: Path }[] => [
  ...chart.subcharts.flatMap(({ key, chart: inner }) => withSubcharts(inner, [...keys, key])),
  { chart, keys },
];

/** A path stands for all that is below it, and "*" for any key or item. */
export function secretPathsOf(root: ParsedChart): Path[] {
  const charts = withSubcharts(root, []);
  if (!charts.some(({ chart }) => [...chart.templates.values()].some((text) => /kind: *["']?Secret\b/.test(text))))
    return [];
  const defined = new Map<string, readonly Step[]>();
  // A file is included by its path below the templates folder.
  const files = charts.map(({ chart }) =>
    [...chart.templates].map(
      ([path, text]) => [path.replace(/^templates/, ""), withoutDefinitions(stepsOf(text), defined)] as const,
    ),
  );
  const found = charts.flatMap(({ keys }, index) => {
    const own = files[index] ?? [];
    const tracer = new Tracer(new Map([...defined, ...own]));
    for (const [, steps] of own) tracer.run(steps, { paths: [[]] });
    return tracer.found
      .filter(([top]) => top === "Values")
      .map(([, ...path]) => (path[0] === "global" ? path : [...keys, ...path]));
  });
  return distinct(found);
}
