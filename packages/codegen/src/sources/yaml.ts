import * as yaml from "js-yaml";
import { failure } from "../diagnostics/diagnostic.ts";
import { unrenderedTemplate } from "./helm.ts";
import { KUBERNETES_YAML } from "./kubernetes-yaml.ts";
import { MAX_ALIAS_VALUES, MAX_DEPTH, TOO_DEEP, TOO_MANY_ALIASES } from "./limits.ts";

export function parseYaml(text: string, file: string): unknown[] {
  const options = { schema: KUBERNETES_YAML, maxDepth: MAX_DEPTH + 2, maxTotalMergeKeys: MAX_ALIAS_VALUES };
  try {
    return yaml.loadAll(text, null, options);
  } catch (error) {
    if (!(error instanceof yaml.YAMLException)) throw error;
    const place = { file, line: error.mark.line + 1, column: error.mark.column + 1 };
    if (error.reason.includes("maxDepth")) throw failure("limit-exceeded", TOO_DEEP, place);
    if (error.reason.includes("maxTotalMergeKeys")) throw failure("limit-exceeded", TOO_MANY_ALIASES, place);
    throw (
      unrenderedTemplate(text, file, place.line) ?? failure("syntax", explain(error.reason, text, place.line), place)
    );
  }
}

/** Adds the likely cause to the parser's words, for the faults that copying and pasting brings. */
function explain(reason: string, text: string, line: number): string {
  if (reason.startsWith("unexpected end of the stream")) return `the file seems cut off: ${reason}`;
  const nearby = text.split("\n", line).slice(-2).join("\n");
  if (/^```/m.test(nearby)) return `${reason}; remove the Markdown code fence`;
  if (nearby.includes("\u00A0")) return `${reason}; there is a no-break space here, where a plain one belongs`;
  return /[\u201C\u201D]/.test(nearby) ? `${reason}; there are curly quotes here, where straight ones belong` : reason;
}
