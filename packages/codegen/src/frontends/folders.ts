// A repository's folder holds much that is no schema, and some that only looks like one.
import { type CodegenError, diagnostic } from "../diagnostics/diagnostic.ts";
import type { Reporter } from "../diagnostics/reporter.ts";
import { type Document, asObject } from "../ir/document.ts";
import { formatOf } from "./classify.ts";

/** A key that only a schema has, at the start of a line or a list's item, so that a mere mention does not count. */
const SCHEMA_MARK =
  /^(?:- | {2})?kind:\s*["']?CustomResourceDefinition|"kind":\s*"CustomResourceDefinition"|(?:^|")(?:swagger|openapi)"?:\s*["']?\d|"provider_schemas"/m;

/** Lets a file pass that does not parse, unless it is a broken schema. `text` is unset if it could not be read. */
export function excuseUnparsed(error: CodegenError, text: string | undefined, reporter: Reporter): boolean {
  const [{ code, message, file = "", line, column } = diagnostic("syntax", "")] = error.diagnostics;
  const place = line === undefined || column === undefined ? { file } : { file, line, column };
  const isSchema = text === undefined ? !message.includes("no such file") : SCHEMA_MARK.test(text.replaceAll("\0", ""));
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

const nameOf = ({ value }: Document): unknown => asObject(asObject(value)["metadata"])["name"];
const specOf = ({ value }: Document): ReturnType<typeof asObject> => asObject(asObject(value)["spec"]);

/** A patch of a CRD lacks these. */
export const isWholeCrd = (crd: Document): boolean => "group" in specOf(crd) && "names" in specOf(crd);

/** Leaves out the patches of CRDs, and the JSON Schemas and OpenAPI documents that are not Kubernetes'. */
export function schemasOfFolder(documents: readonly Document[], reporter: Reporter): Document[] {
  const defined = new Set(
    documents.filter((document) => formatOf(document) === "crd" && isWholeCrd(document)).map(nameOf),
  );

  function whyNot(document: Document): string | undefined {
    const format = formatOf(document);
    const value = asObject(document.value);
    if (format === "crd") {
      const isPatch =
        defined.has(nameOf(document)) ||
        "$patch" in value ||
        /patch/i.test(document.origin.file.split(/[\\/]/).slice(-2).join());
      return isPatch && !isWholeCrd(document) ? "a patch of a CRD" : undefined;
    }
    if (format !== "openapi") return undefined;
    const definitions = Object.values(asObject(value["definitions"] ?? asObject(value["components"])["schemas"]));
    if (definitions.some((definition) => "x-kubernetes-group-version-kind" in asObject(definition))) return undefined;
    if (!("swagger" in value || "openapi" in value))
      return ["$schema", "$ref", "type", "properties"].some((key) => key in value)
        ? "a JSON Schema with no Kubernetes kind"
        : undefined;
    return defined.size > 0
      ? "an OpenAPI document with no Kubernetes kind; name it as an input to read it too"
      : undefined;
  }
  return documents.filter((document) => {
    const reason = whyNot(document);
    if (reason) reporter.add(diagnostic("skipped-file", `passed over ${reason}`, { file: document.origin.file }));
    return !reason;
  });
}
