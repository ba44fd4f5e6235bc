import type { GeneratedFile, TargetContext } from "../target.ts";

/** Renders a template as a source file, below the language's header. */
export type SourceFile = (path: string, template: string, view: object) => GeneratedFile;

export function renderHeader(
  folder: string,
  { templates }: TargetContext,
  release: { version: string; license: string },
): string {
  // A replaced header may lack its last newline, which would turn the first line of code into a comment.
  const header = templates(`${folder}/header`, { version: release.version, license: release.license }).trimEnd();
  return header === "" ? "" : `${header}\n\n`;
}

export function sourceFiles(
  folder: string,
  context: TargetContext,
  release: { version: string; license: string },
): SourceFile {
  const header = renderHeader(folder, context, release);
  return (path, template, view) => ({ path, text: header + context.templates(`${folder}/${template}`, view) });
}

export function jsonFile(path: string, value: unknown): GeneratedFile {
  return { path, text: `${JSON.stringify(value, undefined, 2)}\n` };
}

/** Joins the parts of a path that are not empty. */
export const joinPath = (...parts: readonly string[]): string => parts.filter(Boolean).join("/");
