import { type Views, loadTemplates } from "@codegen/templates";
import { causeOf, failure } from "../diagnostics/diagnostic.ts";

export type { Views };

/**
 * Renders the template `folder/name`. Templates are strict and unescaped: the view has escaped its text already.
 * In a view that is built often, a spread comes last, because V8 is slow to add keys to a spread copy.
 */
export type Templates = <Name extends keyof Views>(name: Name, view: Views[Name]) => string;

/** A user's replacement for one template. */
export interface TemplateOverride {
  readonly file: string;
  readonly text: string;
}

export async function createTemplates(
  folders: readonly string[],
  overrides: ReadonlyMap<string, TemplateOverride>,
): Promise<Templates> {
  const renderers = new Map<string, (view: object) => string>();
  for (const folder of folders) {
    for (const [name, render] of await loadTemplates(folder)) renderers.set(name, render);
  }
  for (const [name, { file, text }] of overrides) {
    const { default: Handlebars } = await import("handlebars");
    const render = Handlebars.compile(text, { strict: true, noEscape: true });
    renderers.set(name, (view) => {
      try {
        return render(view);
      } catch (error) {
        throw failure("invalid-template", causeOf(error).replace("in [object Object] -", "at"), { file });
      }
    });
  }
  return (name, view) => {
    const render = renderers.get(name);
    if (!render) throw new Error(`there is no template ${name}`);
    return render(view);
  };
}
