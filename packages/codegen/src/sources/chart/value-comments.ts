// The docs of a chart's values. helm-docs starts one with `# --`, and Bitnami's generator with `## @param PATH`.
import { type Comments, yamlComments } from "../yaml-comments.ts";

const withoutMarker = (line: string): string => line.replace(/^\s*#+ ?/, "").trimEnd();

/** A line that is YAML which was commented out, or that a generator of docs or schemas reads. */
const NO_PROSE =
  /^\s*(?:@|- \S+:|(?!(?:ref|see|note|default|example|e\.g\.|todo|warning):)[\w./"-]+:(?:\s|$)|[-=#]{3})/i;

function proseOf({ above, beside, column }: Comments): string | undefined {
  // A deeper comment belongs to the value above.
  const start = above.findLastIndex((line) => line.indexOf("#") >= column) + 1;
  const lines = above.slice(start).map(withoutMarker);
  const marked = lines.findLastIndex((line) => line.startsWith("-- "));
  const own =
    marked >= 0
      ? lines.slice(marked).filter((line) => !line.startsWith("@"))
      : lines.filter((line) => !NO_PROSE.test(line) && !line.startsWith(" "));
  const after = withoutMarker(beside ?? "").replace(/(?:#\s*)?@schema.*/, "");
  return (own.join("\n").trim() || after).replace(/^-- (?:\(\w+\) )?/, "").trim() || undefined;
}

export function valueComments(text: string): (keys: readonly string[]) => string | undefined {
  const parameters = text.matchAll(/^\s*#+ @(?:param|extra) (\S+) +(?:\[[^\]]*\] *)?(.*\S)/gm);
  const described = new Map([...parameters].map(([, path, description]) => [path, description]));
  const commentsAt = yamlComments(text);
  return (keys) => {
    const comments = commentsAt(0, keys);
    return described.get(keys.join(".")) ?? (comments && proseOf(comments));
  };
}
