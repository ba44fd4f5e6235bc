// Handlebars' runtime is slow, since it looks each name up through several calls. The built-in templates use little
// of the language, so Handlebars only parses them, and this turns each into one plain function.
import Handlebars from "handlebars";

/** What a compiled template calls. As in strict Handlebars, a name that the view lacks is an error. */
export const PRELUDE = `
const absent = (view, name) => {
  if (name in view) return "";
  throw new Error(\`the view has no "\${name}"\`);
};
const isTruthy = (value) => (Array.isArray(value) ? value.length > 0 : Boolean(value));
`;

/** Returns the source of a function from a view to text. */
export function compileTemplate(template: string): string {
  return `(view0) => {\nlet text = "";\n${compileProgram(Handlebars.parse(template), 0)}return text;\n}`;
}

/** `depth` counts the `each` blocks around the program; the innermost one's item is `view${depth}`. */
function compileProgram(program: hbs.AST.Program | undefined, depth: number): string {
  return (program?.body ?? []).map((statement) => compileStatement(statement, depth)).join("");
}

function compileStatement(statement: hbs.AST.Statement, depth: number): string {
  switch (statement.type) {
    case "CommentStatement":
      return "";
    case "ContentStatement": {
      const { value } = statement as hbs.AST.ContentStatement;
      return value === "" ? "" : `text += ${JSON.stringify(value)};\n`;
    }
    case "MustacheStatement": {
      const { path, params } = statement as hbs.AST.MustacheStatement;
      if (params.length > 0) throw unsupported(statement);
      const { value, view, name } = lookUp(path, depth);
      return `text += ${value}${name ? ` ?? absent(${view}, ${name})` : ""};\n`;
    }
    case "BlockStatement":
      return compileBlock(statement as hbs.AST.BlockStatement, depth);
    default:
      throw unsupported(statement);
  }
}

function compileBlock(block: hbs.AST.BlockStatement, depth: number): string {
  const helper = block.path.original;
  const [subject] = block.params;
  if (!subject || !["if", "unless", "each"].includes(helper)) throw unsupported(block);
  const { value } = lookUp(subject, depth);
  const body =
    helper === "each"
      ? `for (const view${depth + 1} of ${value}) {\n${compileProgram(block.program, depth + 1)}}\n`
      : compileProgram(block.program, depth);
  const otherwise = compileProgram(block.inverse, depth);
  return `if (${helper === "unless" ? "!" : ""}isTruthy(${value})) {\n${body}}${otherwise && ` else {\n${otherwise}}`}\n`;
}

/** The code for `this`, `name` or `../name`. */
function lookUp(expression: hbs.AST.Expression, depth: number): { value: string; view: string; name?: string } {
  const path = expression as hbs.AST.PathExpression;
  if (path.type !== "PathExpression" || path.data || path.parts.length > 1 || path.depth > depth)
    throw unsupported(expression);
  const view = `view${depth - path.depth}`;
  if (path.parts.length === 0) return { value: view, view };
  const name = JSON.stringify(path.parts[0]);
  return { value: `${view}[${name}]`, view, name };
}

function unsupported({ type, loc }: hbs.AST.Node): Error {
  return new Error(`line ${loc.start.line}: a built-in template can't use this ${type}`);
}
