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

type Settings = Partial<GenerateOptions>;

export interface Config extends Settings {
  readonly sdks?: Readonly<Record<string, Settings>> | undefined;
}

/** Reads a JSON or YAML config file. Its paths are relative to the file. */
export async function readConfig(file: string, reporter: Reporter): Promise<Config> {
  const source = await unpacked(await readFile(file));
  const [document, second] = await parseDocuments(source, reporter);
  if (!document) return {};
  if (second) throw failure("invalid-config", "a config file holds one YAML document", { file });
  for (const { path, message } of findProblems(document.value))
    reporter.report("invalid-config", message, within(document.origin, ...path));
  await reporter.throwIfErrors();

  const { sdks, ...own } = document.value as Config;
  const beside = (path: string): string => (isAbsolute(path) ? path : join(dirname(file), path));
  const withPaths = ({ inputs, out, lock, templates, ...rest }: Settings): Settings => ({
    ...rest,
    ...(inputs && {
      inputs: inputs.map((input) =>
        typeof input === "string" && input !== "-" && !looksLikeUrl(input) && !isChartAddress(input)
          ? beside(input)
          : input,
      ),
    }),
    ...Object.fromEntries(
      Object.entries({ out, lock, templates }).flatMap(([key, path]) =>
        path === undefined ? [] : [[key, beside(path)]],
      ),
    ),
  });
  return {
    ...withPaths({ out: "out", ...own }),
    projectFolder: dirname(file),
    sdks: sdks && Object.fromEntries(Object.entries(sdks).map(([name, settings]) => [name, withPaths(settings)])),
  };
}
