import type { Docs } from "./model.ts";

/** The whole text that documents a declaration or a property, before any language's escaping. */
export function docText({ description, notes, docsByPath }: Docs): string | undefined {
  if (docsByPath !== undefined || notes === undefined) return docsByPath ?? description;
  return description ? `${description}\n\n${notes}` : notes;
}
