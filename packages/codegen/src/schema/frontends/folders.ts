// A repository's folder holds much that is no schema, and some of that does not parse.
import { type CodegenError, diagnostic } from "../../diagnostics/diagnostic.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import { FRONTENDS } from "./index.ts";

const isMarked = (text: string): boolean => FRONTENDS.some(({ mark }) => mark?.test(text));

/** Lets a file pass that does not parse, unless it is a broken schema. `text` is unset if it could not be read. */
export function excuseUnparsed(error: CodegenError, text: string | undefined, reporter: Reporter): boolean {
  const [{ code, message, file = "", line, column } = diagnostic("syntax", "")] = error.diagnostics;
  const place = line === undefined || column === undefined ? { file } : { file, line, column };
  const isSchema = text === undefined ? !message.includes("no such file") : isMarked(text.replaceAll("\0", ""));
  const isTemplate =
    code === "unrendered-template" || (/(?:^|[\\/:])templates[\\/]/.test(file) && text?.includes("{{"));
  if (isSchema && !isTemplate) return false;
  if (isSchema) {
    const hint =
      "passed over this template of a CRD; if no other file has that CRD, pass the chart's own folder as an input";
    reporter.add(diagnostic("skipped-schema", hint, { file }));
  } else
    reporter.add(
      diagnostic(
        "skipped-file",
        isTemplate ? "passed over this template" : `passed over this file, which is no schema: ${message}`,
        isTemplate ? { file } : place,
      ),
    );
  return true;
}
