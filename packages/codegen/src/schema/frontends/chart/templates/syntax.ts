// Parses a Go template. One that Go would refuse gives some tree, and no error, since Helm reports that itself.

export type Operand =
  | { readonly literal: string; readonly type: "string" | "number" | "boolean" }
  | { readonly function: string }
  /** `root` is a variable's name, "." or a pipeline in parentheses. */
  | { readonly root: string | Pipeline; readonly keys: readonly string[] };

/** Each command is given the result of the one before it, as its last argument. */
export type Pipeline = readonly (readonly Operand[])[];

export interface Action {
  readonly pipeline: Pipeline;
  readonly variables: readonly string[];
  /** It has `=`, and not `:=`. */
  readonly assigns: boolean;
  /** It starts with `{{-`, so the space before it is not printed. */
  readonly trims: boolean;
}

export interface Block extends Action {
  readonly keyword: "if" | "with" | "range";
  readonly body: TemplateNode[];
  readonly otherwise: TemplateNode[];
}

export type TemplateNode = string | Action | Block;

const COMMENT = /\s*\/\*[^]*?\*\/\s*-?\}\}/y;
const TOKEN =
  /\s*(?:-?\}\}|"(?:[^"\\\n]|\\.)*"|`[^`]*`|'(?:[^'\\\n]|\\.)+'|:=|\)(?:\.[\p{L}\p{N}_]+)*|[\p{L}_][\p{L}\p{N}_]*|[$.\d+-][.\p{L}\p{N}_]*|\S)/uy;

const MAX_NESTING = 200;

const ESCAPES: Readonly<Record<string, string>> = { n: "\n", t: "\t" };

function operandOf(token: string): Operand {
  if (token.startsWith("`")) return { literal: token.slice(1, -1), type: "string" };
  if (token.startsWith('"'))
    return {
      literal: token.slice(1, -1).replace(/\\(.)/g, (_, next: string) => ESCAPES[next] ?? next),
      type: "string",
    };
  if (/^(?:[-+]?\.?\d|')/.test(token)) return { literal: token, type: "number" };
  if (token === "true" || token === "false") return { literal: token, type: "boolean" };
  if (!/^[.$]/.test(token)) return { function: token };
  const [root, ...keys] = token.split(".");
  return { root: root || ".", keys: keys.filter(Boolean) };
}

function pipelineOf(tokens: readonly string[]): Pipeline {
  const open: Operand[][][] = [[[]]];
  for (const token of tokens) {
    const commands = open.at(-1) as Operand[][];
    if (token === "(" && open.length < MAX_NESTING) open.push([[]]);
    else if (token === "|") commands.push([]);
    else if (!token.startsWith(")")) commands.at(-1)?.push(operandOf(token));
    else if (open.length > 1) {
      open.pop();
      open
        .at(-1)
        ?.at(-1)
        ?.push({ root: commands, keys: token.split(".").slice(1) });
    }
  }
  return open[0] as Pipeline;
}

function actionOf(tokens: readonly string[], trims: boolean): Action {
  const sign = tokens.findIndex((token) => token === ":=" || token === "=");
  const variables = tokens.slice(0, Math.max(sign, 0)).filter((token) => token !== ",");
  return { pipeline: pipelineOf(tokens.slice(sign + 1)), variables, assigns: tokens[sign] === "=", trims };
}

/** Each literal text, and the tokens of each action. */
function* piecesOf(text: string): Iterable<string | { tokens: string[]; trims: boolean }> {
  for (let position = 0; position < text.length;) {
    const start = text.indexOf("{{", position);
    yield text.slice(position, start < 0 ? undefined : start);
    if (start < 0) return;
    const trims = /^-\s/.test(text.slice(start + 2, start + 4));
    COMMENT.lastIndex = TOKEN.lastIndex = start + (trims ? 3 : 2);
    if (COMMENT.test(text)) {
      position = COMMENT.lastIndex;
      continue;
    }
    const tokens: string[] = [];
    for (let token = ""; !/^-?\}\}$/.test((token = TOKEN.exec(text)?.[0].trimStart() ?? "}}"));) tokens.push(token);
    position = TOKEN.lastIndex || text.length;
    yield { tokens, trims };
  }
}

/** Puts what the text defines into `named`, and returns the rest. */
export function parseTemplate(text: string, named: Map<string, readonly TemplateNode[]>): TemplateNode[] {
  const top: TemplateNode[] = [];
  const open: { nodes: TemplateNode[]; block?: Block }[] = [{ nodes: top }];
  for (const piece of piecesOf(text)) {
    const current = open.at(-1) as (typeof open)[number];
    if (typeof piece === "string") {
      if (piece) current.nodes.push(piece);
      continue;
    }
    const { tokens, trims } = piece;
    // `else if` is a block inside the `else`, and one `end` closes both.
    const isElse = tokens[0] === "else";
    if (isElse) current.nodes = current.block?.otherwise ?? current.nodes;
    const [keyword = "", ...rest] = isElse ? tokens.slice(1) : tokens;
    if ((keyword === "if" || keyword === "with" || keyword === "range") && open.length < MAX_NESTING) {
      const block: Block = { ...actionOf(rest, trims), keyword, body: [], otherwise: [] };
      current.nodes.push(block);
      if (isElse && open.length > 1) open.pop();
      open.push({ nodes: block.body, block });
    } else if (keyword === "end") {
      if (open.length > 1) open.pop();
    } else if (keyword === "template" || keyword === "block") {
      const [name = "", ...context] = rest;
      current.nodes.push(actionOf(["include", name, "(", ...context, ")"], trims));
    } else if (!["", "define", "break", "continue"].includes(keyword)) current.nodes.push(actionOf(tokens, trims));
    if (keyword === "define" || keyword === "block") {
      const nodes: TemplateNode[] = [];
      named.set(rest[0]?.slice(1, -1) ?? "", nodes);
      open.push({ nodes });
    }
  }
  return top;
}
