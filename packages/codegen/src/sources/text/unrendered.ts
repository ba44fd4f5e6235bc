import { type CodegenError, failure } from "../../diagnostics/diagnostic.ts";

/** Finds a Go template action where YAML expects a key or a value, nearest to the line that failed. */
export function unrenderedTemplate(text: string, file: string, nearLine?: number): CodegenError | undefined {
  const lines = text.split("\n", nearLine === undefined ? undefined : nearLine + 1);
  const from = nearLine === undefined ? 0 : nearLine - 3;
  const line = lines.findIndex((content, index) => index >= from && /^[\s-]*(?:[^\s"'#]+:\s+)?\{\{/.test(content));
  if (line < 0) return undefined;
  const message =
    "this is a Helm template that was not rendered; pass the chart's folder, or the output of `helm template --include-crds`; in a repository, --skip leaves another tool's template out";
  return failure("unrendered-template", message, {
    file,
    line: line + 1,
    column: (lines[line]?.indexOf("{{") ?? 0) + 1,
  });
}
