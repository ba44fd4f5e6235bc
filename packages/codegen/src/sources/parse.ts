import { failure } from "../diagnostics/diagnostic.ts";
import { type Document, type JsonObject, asObject, isObject } from "../ir/document.ts";
import { unrenderedTemplate } from "./helm.ts";
import { parseJson } from "./json.ts";
import { MAX_ALIAS_VALUES, MAX_DEPTH, TOO_DEEP, TOO_MANY_ALIASES } from "./limits.ts";
import { type Source, textOf } from "./text.ts";

/** Parses an unpacked source, as JSON or YAML. Empty documents are left out, and the others keep their index. */
export async function parseDocuments(source: Source): Promise<Document[]> {
  const swagger = parseAroundOperations(source);
  const text = swagger ? "" : textOf(source);
  const values = swagger ?? parseJson(text) ?? (await import("./yaml.ts")).parseYaml(text, source.name);
  // A value takes at least one character, so only aliases can exceed this.
  const budget = { values: (swagger ? source.bytes : text).length + MAX_ALIAS_VALUES };
  return values.flatMap((parsed, document) => {
    if (parsed === null || parsed === undefined) return [];
    const value = isOpenApi(parsed) ? { ...parsed, paths: {} } : parsed;
    checkShape(value, 0, budget, text, source.name);
    return [{ value, origin: { file: source.name, document, pointer: "" } }];
  });
}

const isOpenApi = (value: unknown): value is JsonObject =>
  isObject(value) && ("swagger" in value || "openapi" in value);

/**
 * The operations under `paths` are three quarters of a swagger, and no frontend reads them. Where the JSON is indented,
 * as Kubernetes' is, they can be cut out unread. The result counts only if it shows that the cut took them alone.
 */
function parseAroundOperations({ name, bytes }: Source): unknown[] | undefined {
  const margin = /^\{\r?(\n[ \t]+)"/.exec(bytes.toString("latin1", 0, 32))?.[1];
  const start = margin ? bytes.indexOf(`${margin}"paths": {`) : -1;
  const end = start < 0 ? -1 : bytes.indexOf(`${margin}}`, start);
  if (end < 0) return undefined;
  const rest = [bytes.subarray(0, start), Buffer.from('"paths": {"cut": true'), bytes.subarray(end)];
  const [value] = parseJson(textOf({ name, bytes: Buffer.concat(rest) })) ?? [];
  const isWhole =
    isOpenApi(value) && asObject(value["paths"])["cut"] === true && ("definitions" in value || "components" in value);
  return isWhole ? [value] : undefined;
}

function checkShape(value: unknown, depth: number, budget: { values: number }, text: string, file: string): void {
  if (--budget.values < 0) throw failure("limit-exceeded", TOO_MANY_ALIASES, { file });
  if (typeof value !== "object" || value === null) return;
  if (depth >= MAX_DEPTH) throw failure("limit-exceeded", TOO_DEEP, { file });
  // `name: {{ .Values.name }}` is valid YAML: a mapping whose key is a mapping.
  const template = "[object Object]" in value ? unrenderedTemplate(text, file) : undefined;
  if (template) throw template;
  for (const key in value) checkShape((value as Record<string, unknown>)[key], depth + 1, budget, text, file);
}
