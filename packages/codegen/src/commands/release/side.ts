// One SDK as one revision builds it.
import { hash } from "node:crypto";
import { type JsonObject, asObject, asText, valueAt } from "../../common/document.ts";
import type { Compiled } from "../../driver/groups.ts";
import { compile } from "../../driver/pipeline.ts";
import { readLockFile, readSchemas } from "../../driver/read.ts";
import { type Run, aside } from "../../driver/run/run.ts";
import { Sdks } from "../../driver/sdks.ts";
import { treesOf } from "../../driver/trees.ts";
import { parseLanguages, targetOf } from "../../runtimes/choose.ts";
import { LANGUAGES, type Language, findTarget } from "../../runtimes/index.ts";
import { checkPublishable } from "../../targets/readme.ts";
import { commonSettings } from "../../targets/settings.ts";
import type { SdkSettings } from "../config/file.ts";
import type { Build } from "../diff/builds.ts";

export interface Side extends Build {
  readonly settings: SdkSettings;
  readonly compiled: Compiled;
  readonly languages: readonly Language[];
  /** Each language's section of the config, with its defaults. */
  readonly sections: ReadonlyMap<Language, JsonObject>;
  readonly run: Run;
}

/** `wanted` narrows the config's languages. It gives them to a config that leaves them to the command line. */
export async function buildSide(
  settings: SdkSettings,
  wanted: readonly string[] | undefined,
  given: Run,
): Promise<Side> {
  // Generating gives the inputs' warnings, which say nothing about the release.
  const run = aside(given);
  const schemas = await readSchemas(settings, run);
  const lock = (await readLockFile(schemas, settings, run))?.lock;
  await run.reporter.throwIfErrors();
  const compiled = await compile(schemas, settings, run, { lock, keepsUnshared: true });
  const { pkg, unshared = pkg } = compiled;
  const chosen = wanted && parseLanguages(wanted, pkg.runtime);
  const languages = (
    settings.languages.length > 0
      ? parseLanguages(settings.languages, pkg.runtime)
      : (chosen?.filter((language) => findTarget(pkg.runtime, language)) ?? parseLanguages(["all"], pkg.runtime))
  ).filter((language) => chosen?.includes(language) ?? true);
  const sdks = new Sdks(pkg, settings, []);
  const sections = new Map<Language, JsonObject>();
  for (const language of languages) {
    const sdk = await sdks.open(language);
    checkPublishable(sdk, run.reporter);
    // Kotlin takes its package and its base from Java's section.
    for (const key of LANGUAGES.filter((one) => one === language || (language === "kotlin" && one === "java")))
      sections.set(key, asObject(valueAt(sdk.settings, key)));
  }
  await run.reporter.throwIfErrors();
  return { schemas, settings, pkg, unshared, compiled, languages, sections, run };
}

export const titleOf = ({ pkg }: Side, language: Language): string => targetOf(pkg.runtime, language).title;

/** The version of a language's package, or else that of the SDK. */
export const versionOf = ({ pkg, settings, sections }: Side, language?: Language): string =>
  asText(language && sections.get(language)?.["version"]) ?? commonSettings(pkg, settings).version;

/** A hash of each of a language's files, by its path. `kept` gives the part of a file that counts. */
export async function digestsOf(
  side: Side,
  language: Language,
  overrides: Partial<SdkSettings> = {},
  kept: (path: string, text: string) => string = (_, text) => text,
): Promise<Map<string, string>> {
  // Raising the version must not count as a change that needs it raised.
  const sections = LANGUAGES.map((key) => [key, side.settings[key] && { ...side.settings[key], version: undefined }]);
  const settings: SdkSettings = {
    ...side.settings,
    ...Object.fromEntries(sections),
    version: undefined,
    format: false,
    ...overrides,
  };
  const trees = await treesOf(
    side.compiled,
    new Sdks(side.pkg, settings, []),
    [language],
    side.schemas,
    settings,
    side.run,
  );
  const digests = new Map<string, string>();
  for (const { files } of trees)
    for await (const { path, text } of files) digests.set(path, hash("sha256", kept(path, text)));
  await side.run.reporter.throwIfErrors();
  return digests;
}
