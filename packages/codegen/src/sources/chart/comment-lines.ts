// What a comment line of `values.yaml` is: prose, YAML that is commented out, or the mark of a documentation tool.

/** A value's type in brackets, such as `(list of strings)`. The site shows the type itself, but a unit or a remark has to stay. */
const TYPE = String.raw`\((?:\[\])?(?:string|int|integer|float|number|bool|boolean|list|array|object|map|dict|tpl)\b[\w/|,[\] ]{0,30}\)`;
/** helm-docs starts a value's description with `--`, which its type may follow. */
export const MARK: RegExp = new RegExp(`^--(?: +${TYPE})?(?: +|$)`);
export const isMarked = (line: string): boolean => MARK.test(line);
/** Bitnami's generator names the value, and may give modifiers in square brackets. */
export const PARAMETER = /^@(?:param|extra) (\S+) *(?:\[((?:[^[\]]|\[[^[\]]*\])*)\](?: +|$))?(.*)/;
/** So may helm-docs. */
export const NAMED: RegExp = new RegExp(String.raw`^(\S+) -- ()(?:${TYPE} )?(.*)`);
const TAG =
  /^@(?:schema|section|skip|ignored?|raw|notationType|descriptionStart|descriptionEnd)\b|^yaml-language-server:/;

const KEY = /^(?!(?:ref|see|note|default|example|e\.?g\.?|todo|warning):)[\w./"-]+:(?:\s|$)/i;
/** Such as `Optional: the port` or `deprecated: use the other one`. */
const LABELLED_PROSE = /^[A-Z]\w*: +\p{L}|^\S+: +(?:\p{L}+,? +){2}\p{L}/u;
export const isKey = (line: string): boolean => KEY.test(line) && !LABELLED_PROSE.test(line);
export const isYaml = (line: string): boolean => isKey(line) || /^(?:\s|- )/.test(line);

/** Two bare `@schema` lines enclose a schema. */
export function withoutTags(lines: readonly string[]): string[] {
  let isInSchema = false;
  return lines.filter((line) => {
    if (line.trim() === "@schema") isInSchema = !isInSchema;
    return !isInSchema && !TAG.test(line.trim());
  });
}

/** Where the description of a key starts, in the comment lines right above it. The lines before are about something else. */
export function startOfDescription(lines: readonly string[], key: string | undefined): number {
  const marked = lines.findLastIndex(isMarked);
  if (marked >= 0) return lines.slice(0, marked).findLastIndex(isYaml) + 1;
  // Lines that end in another key describe that key, which is commented out. An example has a line that announces it.
  const last = lines.findLast((line) => line !== "" && !/^(?:\s|- )/.test(line)) ?? "";
  const hasExample = lines.some((line) => /\b(?:examples?|e\.?g\b|like|such as)/i.test(line) && !isYaml(line));
  if (isKey(last) && !last.startsWith(`${key}:`) && !hasExample) return lines.length;
  const prose = lines.findIndex((line) => line !== "" && !isYaml(line));
  return prose < 0 ? lines.length : prose;
}
