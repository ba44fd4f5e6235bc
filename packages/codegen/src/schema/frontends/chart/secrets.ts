// Follows a chart's values through its templates, to find those that end up in a Secret's data.
// It knows variables, blocks, includes, dicts and lists. Any other function may return any of its arguments.
import type { ParsedChart } from "../../../common/chart.ts";
import { asObject, leavesIn } from "../../../common/document.ts";
import { BLOCKS, type Step, stepsOf, withoutDefinitions } from "./go-template.ts";

type Path = readonly string[];

/** What an expression may hold. */
interface Holding {
  /** Parts of the template's context, such as `Values.auth`. */
  readonly paths?: readonly Path[];
  /** Parts that were printed into it. A field of it may hold any of them. */
  readonly printed?: readonly Path[];
  /** The entries of a dict or a list that the template built. */
  readonly entries?: ReadonlyMap<string, Holding>;
  /** Its text, if it is a literal or is built from one. */
  readonly text?: string | undefined;
  /** Set on what an include printed: how its last document stands. */
  readonly document?: Manifest;
}

const NOTHING: Holding = {};
/** These end a template that includes itself with ever longer paths, or that fans out at each level. */
const MAX_INCLUDE_DEPTH = 12;
const MAX_STEPS = 2_000_000;
const MAX_PATHS = 2000;

/** Their result says nothing of what their arguments hold. */
const TESTS =
  /^(?:not|eq|ne|lt|le|gt|ge|empty|hasKey|has|contains|hasPrefix|hasSuffix|kindIs|typeIs|len|semverCompare|lookup|fail|genCA|gen\w*Cert)$/;
/** They change their first argument. */
const CHANGING = /^(?:set|(?:must)?merge(?:Overwrite)?)$/i;

const distinct = (paths: readonly Path[]): Path[] => [
  ...new Map(paths.map((path) => [path.join("\n"), path])).values(),
];

const allPaths = ({ paths = [], printed = [], entries }: Holding): Path[] => [
  ...paths,
  ...printed,
  ...[...(entries?.values() ?? [])].flatMap(allPaths),
];

function either(all: readonly Holding[]): Holding {
  const entries = new Map<string, Holding>();
  for (const [key, one] of all.flatMap((holding) => [...(holding.entries ?? [])])) {
    const other = entries.get(key);
    entries.set(key, other && other !== one ? either([other, one]) : one);
  }
  return {
    paths: distinct(all.flatMap(({ paths = [] }) => paths)).slice(0, MAX_PATHS),
    printed: distinct(all.flatMap(({ printed = [] }) => printed)),
    entries,
    text: all.findLast(({ text }) => text !== undefined)?.text,
  };
}

function fieldOf({ paths = [], printed = [], entries }: Holding, key: string): Holding {
  const listed = [...(entries ?? [])].filter(([name]) => key === "*" || name === "*" || name === key);
  return either([{ paths: paths.map((path) => [...path, key]), printed }, ...listed.map(([, one]) => one)]);
}

const keyOf = ({ paths, printed, entries }: Holding): unknown => [
  paths,
  printed,
  [...(entries ?? [])].map(([key, one]) => [key, keyOf(one)]),
];

/** The manifest that a template is printing, as far as its literal lines tell. */
class Manifest {
  isSecret = false;
  isInData = false;
  /** What was printed into its `data` or `stringData`. */
  data: Path[] = [];
  /** The indentation of its fields, if it is an item of a List. */
  private itemIndent: number | undefined;
  private isInList = false;
  private readonly onSecret: (data: readonly Path[]) => void;

  constructor(onSecret: (data: readonly Path[]) => void) {
    this.onSecret = onSecret;
  }

  end(): void {
    if (this.isSecret) this.onSecret(this.data);
    [this.isSecret, this.isInData, this.data] = [false, false, []];
  }

  read(text: string): void {
    for (const [line, indent = "", key] of text.matchAll(/\n(?:---|( *(?:- )?)(\w+):.*)/g)) {
      const startsItem = this.isInList && indent.endsWith("- ") && indent.length <= (this.itemIndent ?? Infinity);
      if (key === undefined || startsItem) this.end();
      if (key === undefined || indent === "") [this.isInList, this.itemIndent] = [key === "items", undefined];
      if (startsItem) this.itemIndent = indent.length;
      if (indent.length !== (this.itemIndent ?? 0)) continue;
      this.isSecret ||= key === "kind" && /: *["']?Secret\b/.test(line);
      // Other keys at this depth may be those of a helper that prints the data's entries.
      if (/^(?:data|stringData|metadata|type)$/.test(key ?? ""))
        this.isInData = /^(?:data|stringData)$/.test(key ?? "");
    }
  }

  /** An include may print a manifest's first lines, or its `data` line. */
  print(value: Holding): void {
    if (this.isInData) this.data = this.data.concat(allPaths(value));
    if (!value.document) return;
    this.isSecret ||= value.document.isSecret && !this.isInData;
    this.isInData ||= value.document.isInData;
    this.data = this.data.concat(value.document.data);
  }
}

interface Frame {
  dot: Holding;
  /** The dots of the blocks that are open. */
  readonly outerDots: Holding[];
  readonly variables: Map<string, Holding>;
}

class Tracer {
  found: Path[] = [];
  private readonly chart: ParsedChart;
  private readonly named: ReadonlyMap<string, readonly Step[]>;
  private readonly results = new Map<string, Holding>();
  private depth = 0;
  private steps = 0;

  constructor(chart: ParsedChart, named: ReadonlyMap<string, readonly Step[]>) {
    this.chart = chart;
    this.named = named;
  }

  /** Notes what a template prints into a Secret's data, and returns all that it prints. */
  run(steps: readonly Step[], context: Holding): Holding {
    const frame: Frame = { dot: context, outerDots: [], variables: new Map([["$", context]]) };
    const document = new Manifest((data) => (this.found = this.found.concat(data)));
    const printed: Path[][] = [];
    for (const [index, step] of steps.entries()) {
      if (++this.steps > MAX_STEPS) break;
      if (typeof step === "string") document.read(index === 0 ? `\n${step}` : step);
      else {
        const value = this.act(step, frame);
        printed.push(allPaths(value));
        document.print(value);
      }
    }
    if (document.isSecret) this.found = this.found.concat(document.data);
    return { printed: distinct(printed.flat()).filter((path) => path.length > 0), document };
  }

  /** Returns what an action prints. */
  private act(action: readonly string[], frame: Frame): Holding {
    const [tokens, { outerDots, variables }] = [[...action], frame];
    const isElse = tokens[0] === "else";
    if (isElse || tokens[0] === "end") frame.dot = (isElse ? outerDots.at(-1) : outerDots.pop()) ?? frame.dot;
    if (isElse) tokens.shift();
    const block = BLOCKS.includes(tokens[0] ?? "") ? tokens.shift() : undefined;
    if (block && !isElse) outerDots.push(frame.dot);
    const sign = tokens.findIndex((token) => token === ":=" || token === "=");
    const variable = sign > 0 ? tokens.splice(0, sign + 1).at(-2) : undefined;
    const result = this.pipeline(tokens, frame);
    const value = block === "range" ? fieldOf(result, "*") : result;
    // After "=", the variable may still have its earlier value, since the assignment may be in a branch.
    if (variable)
      variables.set(variable, either([(action[sign] === "=" && variables.get(variable)) || NOTHING, value]));
    if (block === "with" || block === "range") frame.dot = value;
    return block || variable ? NOTHING : value;
  }

  /** Takes tokens up to the end, or up to a closing parenthesis. */
  private pipeline(tokens: string[], frame: Frame): Holding {
    let [name, operands, piped] = ["", [] as Holding[], [] as Holding[]];
    for (let token = tokens.shift(); token !== undefined && token !== ")"; token = tokens.shift()) {
      if (token === "|") [name, operands, piped] = ["", [], [this.call(name, [...operands, ...piped], frame)]];
      else if (token === "(") operands.push(this.pipeline(tokens, frame));
      else if (/^["`]/.test(token)) operands.push({ text: token.slice(1, -1) });
      else if (/^\d+$/.test(token)) operands.push({ text: token });
      else if (/^[.$@]/.test(token) && !token.endsWith(".Files.Get")) {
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
    const keysIn = (some: readonly Holding[]): string[] => some.map(({ text }) => text ?? "*");
    if (name.endsWith(".Files.Get")) return { text: this.chart.fileText(first.text ?? "") };
    if (CHANGING.test(name)) {
      const added = name === "set" ? [{ entries: new Map([[rest[0]?.text ?? "*", rest[1] ?? NOTHING]]) }] : rest;
      const changed = either([first, ...added]);
      for (const [variable, held] of frame.variables) if (held === first) frame.variables.set(variable, changed);
      return changed;
    }
    switch (name) {
      case "include":
      case "template":
        return this.include(first.text ?? "", this.named.get(first.text ?? ""), rest[0] ?? NOTHING);
      case "tpl":
        return either([
          first,
          ...this.textsOf(first).map((text) => this.include(text, stepsOf(text), rest[0] ?? NOTHING)),
        ]);
      case "index":
      case "get":
        return keysIn(rest).reduce(fieldOf, first);
      case "dig":
        return keysIn(operands.slice(0, -2)).reduce(fieldOf, operands.at(-1) ?? NOTHING);
      case "indent":
      case "nindent":
      case "trim":
        return operands.at(-1) ?? NOTHING;
      case "first":
      case "last":
        return fieldOf(first, "*");
      case "list":
      case "tuple":
        return { entries: new Map(operands.map((one, index) => [String(index), one])) };
      case "dict":
        return {
          entries: new Map(keysIn(operands).flatMap((key, at) => (at % 2 ? [] : [[key, operands[at + 1] ?? NOTHING]]))),
        };
      default:
        return TESTS.test(name) ? NOTHING : name === "" && rest.length === 0 ? first : either(operands);
    }
  }

  /** The templates that a value may be: a literal, a file, or the chart's default for it. */
  private textsOf({ text, paths = [] }: Holding): string[] {
    const defaults = paths
      .filter(([top]) => top === "Values")
      .flatMap(([, ...keys]) =>
        leavesIn(
          keys.reduce<unknown>((parent, key) => (key === "*" ? parent : asObject(parent)[key]), this.chart.defaults),
        ),
      );
    return [text, ...defaults].filter((one): one is string => typeof one === "string" && one.includes("{{"));
  }

  private include(name: string, steps: readonly Step[] | undefined, context: Holding): Holding {
    const key = JSON.stringify([name, keyOf(context)]);
    if (!steps || this.results.has(key) || this.depth >= MAX_INCLUDE_DEPTH) return this.results.get(key) ?? NOTHING;
    this.results.set(key, NOTHING);
    this.depth++;
    const result = this.run(steps, context);
    this.depth--;
    this.results.set(key, result);
    return result;
  }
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
  const found = charts.flatMap(({ chart, keys }, index) => {
    const own = files[index] ?? [];
    const tracer = new Tracer(chart, new Map([...defined, ...own]));
    for (const [, steps] of own) tracer.run(steps, { paths: [[]] });
    // A helper that looks up a value by a computed path could return any. Those are passwords, which their names tell.
    return tracer.found
      .filter(([top, first]) => top === "Values" && first !== "*")
      .map(([, ...path]) => (path[0] === "global" ? path : [...keys, ...path]));
  });
  return distinct(found);
}
