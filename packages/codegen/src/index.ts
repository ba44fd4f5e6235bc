import { checkOptions } from "./config/check.ts";
import { Reporter } from "./diagnostics/reporter.ts";
import type { Package } from "./ir/model.ts";
import type { Schemas } from "./ir/schema.ts";
import { loadPackage, readSchemas } from "./load.ts";
import type { GenerateOptions, LoadOptions } from "./options.ts";
import { renderTrees } from "./render.ts";

export { CodegenError, type Diagnostic, type DiagnosticCode } from "./diagnostics/diagnostic.ts";
export type * from "./ir/model.ts";
export type * from "./ir/schema.ts";
export type * from "./ir/terraform-schema.ts";
export type { GenerateOptions, LoadOptions } from "./options.ts";
export type { ChartSettings, RemoteChart } from "./sources/chart/location.ts";
export type { Input } from "./sources/inputs.ts";

async function reported<T>(options: LoadOptions, run: (reporter: Reporter) => Promise<T>): Promise<T> {
  const reporter = new Reporter();
  checkOptions(options);
  const result = await run(reporter);
  await reporter.throwIfErrors();
  if (options.onDiagnostic) for (const diagnostic of await reporter.drain()) options.onDiagnostic(diagnostic);
  return result;
}

/** Reads the inputs into the schema IR, which holds all that they say. Throws a `CodegenError` if one can't be read. */
export function loadSchemas(options: LoadOptions = {}): Promise<Schemas> {
  return reported(options, (reporter) => readSchemas(options, reporter));
}

/** Reads the inputs into the SDK IR. Throws a `CodegenError` that holds every fault in them. */
export function load(options: LoadOptions = {}): Promise<Package> {
  return reported(options, (reporter) => loadPackage(options, reporter));
}

/**
 * Returns the text of every generated file by its path, such as `ts/apps/v1/deployment.ts`, and writes nothing.
 * Throws a `CodegenError` that holds every fault in the inputs.
 */
export function generate(options: GenerateOptions): Promise<Map<string, string>> {
  return reported(options, async (reporter) => {
    const files = new Map<string, string>();
    for (const tree of (await renderTrees(options, reporter)).trees) {
      for await (const { path, text } of tree.files) files.set(`${tree.language}/${path}`, text);
    }
    return files;
  });
}
