import { gunzipSync } from "node:zlib";
import { TextDecoder, getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import * as yaml from "js-yaml";
import { type CodegenError, causeOf, failure } from "../diagnostics/diagnostic.ts";
import { type Document, isObject } from "../ir/document.ts";
import { KUBERNETES_YAML } from "./kubernetes-yaml.ts";
import { MAX_ALIAS_VALUES, MAX_BYTES, MAX_DEPTH, TOO_DEEP, TOO_LARGE, TOO_MANY_ALIASES } from "./limits.ts";

/** The bytes of one input, as they were read. */
export interface Source {
  readonly name: string;
  readonly bytes: Uint8Array;
}

export function textOf(source: Source): string {
  const bytes = unpack(source);
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw failure("syntax", "this is not UTF-8 text; save it as UTF-8", { file: source.name });
  }
}

function unpack({ name, bytes }: Source): Uint8Array {
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return bytes;
  try {
    return gunzipSync(bytes, { maxOutputLength: MAX_BYTES, chunkSize: 8 * 1024 * 1024 });
  } catch (error) {
    if (error instanceof RangeError) throw failure("limit-exceeded", TOO_LARGE, { file: name });
    throw failure("syntax", `the gzip data is cut off or damaged: ${causeOf(error)}`, { file: name });
  }
}

/** Parses JSON or YAML, plain or gzipped. Empty documents are left out, and the others keep their index. */
export function parseDocuments(source: Source): Document[] {
  const text = textOf(source);
  const values = parseJson(text) ?? parseYaml(text, source.name);
  // A value takes at least one character, so only aliases can exceed this.
  const budget = { values: text.length + MAX_ALIAS_VALUES };
  return values.flatMap((parsed, document) => {
    if (parsed === null || parsed === undefined) return [];
    const value = withoutOperations(parsed);
    checkShape(value, 0, budget, text, source.name);
    return [{ value, origin: { file: source.name, document, pointer: "" } }];
  });
}

/** The operations are most of an OpenAPI document, and no frontend reads them. */
function withoutOperations(value: unknown): unknown {
  return isObject(value) && ("swagger" in value || "openapi" in value) ? { ...value, paths: {} } : value;
}

function parseJson(text: string): unknown[] | undefined {
  if (!/^\s*[[{]/.test(text)) return undefined;
  try {
    return [JSON.parse(text)];
  } catch {
    // JSON is YAML too, and the YAML parser says where a fault is.
    return undefined;
  }
}

function parseYaml(text: string, file: string): unknown[] {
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

/** Finds a Go template action where YAML expects a key or a value, nearest to the line that failed. */
function unrenderedTemplate(text: string, file: string, nearLine?: number): CodegenError | undefined {
  const lines = text.split("\n", nearLine === undefined ? undefined : nearLine + 1);
  const from = nearLine === undefined ? 0 : nearLine - 3;
  const line = lines.findIndex((content, index) => index >= from && /^[\s-]*(?:[^\s"'#]+:\s+)?\{\{/.test(content));
  if (line < 0) return undefined;
  const message = "this is a Helm template that was not rendered; pass the output of `helm template --include-crds`";
  return failure("unrendered-template", message, {
    file,
    line: line + 1,
    column: (lines[line]?.indexOf("{{") ?? 0) + 1,
  });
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
