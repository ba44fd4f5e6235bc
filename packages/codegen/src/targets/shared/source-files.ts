import type { GeneratedFile, TargetContext } from "../target.ts";
import type { Views } from "./templates.ts";

/** Renders a template as a source file, below the language's header. */
export type SourceFile = <Name extends keyof Views>(path: string, template: Name, view: Views[Name]) => GeneratedFile;

type HeaderTemplate = Extract<keyof Views, `${string}/header`>;

export function renderHeader(
  template: HeaderTemplate,
  { templates }: TargetContext,
  release: { version: string; license: string },
): string {
  // A replaced header may lack its last newline, which would turn the first line of code into a comment.
  const header = templates(template, { version: release.version, license: release.license }).trimEnd();
  return header === "" ? "" : `${header}\n\n`;
}

export function sourceFiles(
  template: HeaderTemplate,
  context: TargetContext,
  release: { version: string; license: string },
): SourceFile {
  const header = renderHeader(template, context, release);
  return (path, name, view) => ({ path, text: header + context.templates(name, view) });
}

export function jsonFile(path: string, value: unknown): GeneratedFile {
  return { path, text: `${JSON.stringify(value, undefined, 2)}\n` };
}

/** Joins the parts of a path that are not empty. */
export const joinPath = (...parts: readonly string[]): string => parts.filter(Boolean).join("/");

/** Marks files that follow from one module alone. They may be skipped, so `files` must have no side effect. */
export function* ofModule(
  { isWanted }: Pick<TargetContext, "isWanted">,
  module: string,
  files: () => Iterable<GeneratedFile>,
): Iterable<GeneratedFile> {
  if (isWanted && !isWanted(module)) return;
  for (const { path, text } of files()) yield { path, text, module };
}
