import { failure } from "../diagnostics/diagnostic.ts";
import { type Document, type JsonObject, isObject } from "../ir/document.ts";
import { unrenderedTemplate } from "./helm.ts";
import { parseJson } from "./json.ts";
import { MAX_ALIAS_VALUES, MAX_DEPTH, TOO_DEEP, TOO_MANY_ALIASES } from "./limits.ts";
import { type Source, textOf } from "./text.ts";

/** Parses an unpacked source, as JSON or YAML. Empty documents are left out, and the others keep their index. */
export async function parseDocuments(source: Source): Promise<Document[]> {
  const text = textOf(source);
  const values = parseJson(text) ?? (await import("./yaml.ts")).parseYaml(text, source.name);
  // A value takes at least one character, so only aliases can exceed this.
  const budget = { values: text.length + MAX_ALIAS_VALUES };
  return values.flatMap((value, document) => {
    if (value === null || value === undefined) return [];
    // A swagger's `paths` are three quarters of it, and are read only to a fixed depth, so they need no check.
    checkShape(isOpenApi(value) ? { ...value, paths: {} } : value, 0, budget, text, source.name);
    return [{ value, origin: { file: source.name, document, pointer: "" } }];
  });
}

const isOpenApi = (value: unknown): value is JsonObject =>
  isObject(value) && ("swagger" in value || "openapi" in value);

function checkShape(value: unknown, depth: number, budget: { values: number }, text: string, file: string): void {
  if (--budget.values < 0) throw failure("limit-exceeded", TOO_MANY_ALIASES, { file });
  if (typeof value !== "object" || value === null) return;
  if (depth >= MAX_DEPTH) throw failure("limit-exceeded", TOO_DEEP, { file });
  // `name: {{ .Values.name }}` is valid YAML: a mapping whose key is a mapping.
  const template = "[object Object]" in value ? unrenderedTemplate(text, file) : undefined;
  if (template) throw template;
  for (const key in value) checkShape((value as Record<string, unknown>)[key], depth + 1, budget, text, file);
}
