import * as yaml from "js-yaml";
import { failure } from "../../diagnostics/diagnostic.ts";
import { KUBERNETES_YAML } from "./kubernetes-yaml.ts";
import { MAX_ALIAS_GROWTH, MAX_ALIAS_VALUES, MAX_DEPTH, TOO_DEEP, TOO_MANY_ALIASES } from "./limits.ts";
import { type OffsetFinder, type Parsed, positionsIn } from "./parsed.ts";
import { unrenderedTemplate } from "./unrendered.ts";
import { MappingRules, NodeFault } from "./yaml-mappings.ts";

const load = (text: string, { listener }: MappingRules): unknown[] =>
  yaml.loadAll(text, null, {
    schema: KUBERNETES_YAML,
    maxDepth: MAX_DEPTH + 2,
    json: true,
    listener,
  } as yaml.LoadOptions);

export function parseYaml(text: string, file: string): Parsed {
  const rules = new MappingRules();
  try {
    const values = load(text, rules);
    const { nodeCount, repeatedKeys } = rules;
    return {
      values,
      repeatedKeys,
      maxValues: Math.min(1000 + nodeCount * MAX_ALIAS_GROWTH, text.length + MAX_ALIAS_VALUES),
    };
  } catch (error) {
    if (!(error instanceof yaml.YAMLException || error instanceof NodeFault)) throw error;
    const [reason, offset] =
      error instanceof NodeFault ? [error.message, error.offset] : [error.reason, error.mark.position];
    const place = { file, ...positionsIn(`${text.trimEnd()}\n`)(offset) };
    if (reason.includes("maxDepth")) throw failure("limit-exceeded", TOO_DEEP, place);
    if (reason === TOO_MANY_ALIASES) throw failure("limit-exceeded", reason, place);
    throw unrenderedTemplate(text, file, place.line) ?? failure("syntax", explain(reason, text, place.line), place);
  }
}

/** Where the parts of a text are. `offsets` has the keys or items of each collection. */
export function yamlLayout(text: string): {
  values: unknown[];
  offsets: Map<unknown, Map<string, number>>;
  rules: MappingRules;
} {
  const offsets = new Map<unknown, Map<string, number>>();
  const rules = new MappingRules(offsets);
  return { values: load(text, rules), offsets, rules };
}

export function yamlOffsets(text: string): OffsetFinder {
  const { values, offsets, rules } = yamlLayout(text);
  return (document, keys) => {
    let [value, offset] = [values[document], rules.documents[document] ?? 0];
    for (const key of keys) {
      offset = offsets.get(value)?.get(key) ?? offset;
      value = (value as Record<string, unknown> | null | undefined)?.[key];
    }
    return offset;
  };
}

/** Adds the likely cause to the parser's words, for the faults that copying and pasting brings. */
function explain(reason: string, text: string, line: number): string {
  // The parser would quote the name, and an unquoted password that starts with `*` or `!` reads as one.
  if (/alias|\btag\b/.test(reason))
    return "this alias or tag is unknown or does not fit its value; put it in quotes if it is text";
  if (reason.startsWith("unexpected end of the stream")) return `the file seems cut off: ${reason}`;
  const nearby = text.split("\n", line).slice(-2).join("\n");
  if (/^```/m.test(nearby)) return `${reason}; remove the Markdown code fence`;
  if (nearby.includes("\u00A0")) return `${reason}; there is a no-break space here, where a plain one belongs`;
  return /[\u201C\u201D]/.test(nearby) ? `${reason}; there are curly quotes here, where straight ones belong` : reason;
}
