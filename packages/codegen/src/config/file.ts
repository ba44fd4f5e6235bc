import { dirname, isAbsolute, join } from "node:path";
import { looksLikeUrl } from "../diagnostics/credentials.ts";
import { failure } from "../diagnostics/diagnostic.ts";
import type { Reporter } from "../diagnostics/reporter.ts";
import { within } from "../ir/types.ts";
import type { GenerateOptions } from "../options.ts";
import { isChartAddress } from "../sources/chart/location.ts";
import { readFile } from "../sources/files.ts";
import { parseDocuments } from "../sources/parse.ts";
import { unpacked } from "../sources/text.ts";
import { findProblems } from "./check.ts";

/** Reads a JSON or YAML config file. Its paths are relative to the file. */
export async function readConfig(file: string, reporter: Reporter): Promise<Partial<GenerateOptions>> {
  const source = await unpacked(await readFile(file));
  const [document, second] = await parseDocuments(source, reporter);
  if (!document) return {};
  if (second) throw failure("invalid-config", "a config file holds one YAML document", { file });
  for (const { path, message } of findProblems(document.value))
    reporter.report("invalid-config", message, within(document.origin, ...path));
  await reporter.throwIfErrors();

  const config = document.value as Partial<GenerateOptions>;
  const beside = (path: string): string => (isAbsolute(path) ? path : join(dirname(file), path));
  return {
    ...config,
    inputs: config.inputs?.map((input) =>
      typeof input === "string" && input !== "-" && !looksLikeUrl(input) && !isChartAddress(input)
        ? beside(input)
        : input,
    ),
    projectFolder: dirname(file),
    out: beside(config.out ?? "out"),
    lock: config.lock === undefined ? undefined : beside(config.lock),
    templates: config.templates === undefined ? undefined : beside(config.templates),
  };
}
