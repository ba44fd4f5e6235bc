// Derives a template's view type from the names that it uses. The type checker then holds each caller to that type,
// and the type can't drift from the template.
import Handlebars from "handlebars";

/** How a template uses one value. */
interface Usage {
  isPrinted: boolean;
  /** Set if the template loops over the value. */
  item?: Usage;
  readonly fields: Map<string, Usage>;
}

const newUsage = (): Usage => ({ isPrinted: false, fields: new Map() });

/** The types that the derived ones refer to. */
export const VIEW_PRELUDE = `type Text = string | number;
type Condition = Text | boolean | readonly unknown[];
`;

/** The top-level fields are those that the opening comment lists after "Receives:", and the template may use no other. */
export function viewType(template: string): string {
  const listed = /^\{\{! .*Receives(?: nothing|: ([\w, ]+))\. \}\}/.exec(template);
  if (!listed) throw new Error('its opening comment must end with "Receives: …." or "Receives nothing."');
  const received = listed[1]?.split(", ") ?? [];
  const view = newUsage();
  for (const name of received) view.fields.set(name, newUsage());
  visit(Handlebars.parse(template), [view]);
  const unlisted = [...view.fields.keys()].find((name) => !received.includes(name));
  if (unlisted) throw new Error(`it uses "${unlisted}", which its opening comment does not list`);
  return received.length === 0 ? "Record<never, never>" : printType(view);
}

/** `contexts` holds the view, then the item of each `each` block around the program. */
function visit(program: hbs.AST.Program | undefined, contexts: readonly Usage[]): void {
  for (const statement of program?.body ?? []) {
    if (statement.type === "MustacheStatement")
      usageOf((statement as hbs.AST.MustacheStatement).path, contexts).isPrinted = true;
    if (statement.type !== "BlockStatement") continue;
    const { path, params, program: body, inverse } = statement as hbs.AST.BlockStatement;
    const subject = usageOf(params[0], contexts);
    visit(body, path.original === "each" ? [...contexts, (subject.item ??= newUsage())] : contexts);
    visit(inverse, contexts);
  }
}

function usageOf(expression: hbs.AST.Expression | undefined, contexts: readonly Usage[]): Usage {
  const { depth, parts } = expression as hbs.AST.PathExpression;
  const context = contexts.at(-1 - depth) as Usage;
  const [name] = parts;
  if (name === undefined) return context;
  const usage = context.fields.get(name) ?? newUsage();
  context.fields.set(name, usage);
  return usage;
}

function printType({ isPrinted, item, fields }: Usage): string {
  if ([isPrinted, item, fields.size > 0].filter(Boolean).length > 1)
    throw new Error("it uses one value as more than one of text, a list and an object");
  if (item) return `readonly ${printType(item)}[]`;
  if (fields.size === 0) return isPrinted ? "Text" : "Condition";
  return `{ ${[...fields].map(([name, usage]) => `readonly ${name}: ${printType(usage)}`).join("; ")} }`;
}
