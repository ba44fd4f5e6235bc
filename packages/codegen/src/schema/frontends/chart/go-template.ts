// Cuts a Go template into its literal texts and the tokens of its actions.

/** A literal text, or the tokens of one action. */
export type Step = string | readonly string[];

const ACTION = /\{\{-?\s*((?:\/\*[^]*?\*\/|"(?:[^"\\\n]|\\.)*"|`[^`]*`|[^"`])*?)\s*-?\}\}/g;
const TOKEN = /"(?:[^"\\]|\\.)*"|`[^`]*`|:=|[()|=,]|[^\s()|=,"`:]+/g;

/** The actions that an `end` closes. */
export const BLOCKS: readonly string[] = ["if", "with", "range", "define", "block"];

/** The token of a field of a parenthesized value starts with "@", which tells it from an argument. */
export function stepsOf(text: string): Step[] {
  return text.split(ACTION).map((part, index) => {
    if (index % 2 === 0) return part;
    return part.startsWith("/*") ? [] : (part.replaceAll(").", ")@.").match(TOKEN) ?? []);
  });
}

/** Moves a file's `define` blocks into `named`, and returns the rest. */
export function withoutDefinitions(steps: readonly Step[], named: Map<string, readonly Step[]>): Step[] {
  const rest: Step[] = [];
  let [body, depth] = [rest, 0];
  for (const step of steps) {
    const [keyword = "", name = ""] = typeof step === "string" ? [] : step;
    if (body !== rest) {
      depth += BLOCKS.includes(keyword) ? 1 : keyword === "end" ? -1 : 0;
      if (depth === 0) body = rest;
      else body.push(step);
    } else if (keyword === "define") {
      [body, depth] = [[], 1];
      named.set(name.slice(1, -1), body);
    } else rest.push(step);
  }
  return rest;
}
