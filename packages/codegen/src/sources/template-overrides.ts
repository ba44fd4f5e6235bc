import { readdirSync } from "node:fs";
import { join } from "node:path";
import { TEMPLATE_NAMES } from "@codegen/templates";
import { causeOf, failure } from "../diagnostics/diagnostic.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { readFile } from "./text/files.ts";
import { textOf } from "./text/text.ts";

/** The templates in a folder, such as `go/header.hbs`, by the name of the one that each replaces. */
export async function readTemplateOverrides(folder: string): Promise<Map<string, { file: string; text: string }>> {
  let paths: string[];
  try {
    paths = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((path) => path.endsWith(".hbs"));
  } catch (error) {
    throw failure("read-failed", `can't read the templates: ${causeOf(error)}`, { file: folder });
  }
  if (paths.length === 0)
    throw failure("invalid-template", "this folder holds no template, such as ts/header.hbs", { file: folder });
  const overrides = new Map<string, { file: string; text: string }>();
  for (const path of paths.sort()) {
    const file = join(folder, path);
    const name = path.replaceAll("\\", "/").slice(0, -".hbs".length);
    if (!TEMPLATE_NAMES.includes(name))
      throw failure(
        "invalid-template",
        `there is no template "${name}" to replace${didYouMean(name, TEMPLATE_NAMES)}`,
        { file },
      );
    overrides.set(name, { file, text: textOf(await readFile(file)).replaceAll("\r\n", "\n") });
  }
  return overrides;
}
