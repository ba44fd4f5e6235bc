import { type DocWriter, blockDocs, quote } from "../shared/text.ts";
import type { TypeSyntax } from "../shared/type-syntax.ts";

/** A word that starts with `@` would be a tag, and the compiler drops a declaration with `@internal` anywhere in its comment. */
export const jsDoc: DocWriter = blockDocs(
  (line) =>
    /[*@]/.test(line)
      ? line
          .replaceAll("*/", "*\\/")
          .replaceAll("@internal", "&#64;internal")
          .replace(/(?<![\w`])@/g, "\\@")
      : line,
  "@deprecated",
);

/** A key in an object literal or an interface. */
export function propertyKey(key: string): string {
  return /^[A-Za-z_$][\w$]*$/.test(key) ? key : quote(key);
}

/** Words that can't name a variable or a namespace in a JavaScript module. */
export const JS_RESERVED: readonly string[] = `
  await break case catch class const continue debugger default delete do else enum export extends false finally for
  function if implements import in instanceof interface let new null package private protected public return static
  super switch this throw true try typeof var void while with yield arguments eval undefined exports require module`
  .trim()
  .split(/\s+/);

export const typescriptSyntax = (object: TypeSyntax["object"]): TypeSyntax => ({
  scalars: { string: "string", integer: "number", number: "number", boolean: "boolean", any: "any" },
  array: (element) => (element.includes(" | ") ? `(${element})[]` : `${element}[]`),
  map: (element) => `Record<string, ${element}>`,
  object,
});
