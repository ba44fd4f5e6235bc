import { failure } from "../diagnostics/diagnostic.ts";
import type { Reporter } from "../diagnostics/reporter.ts";
import type { Schemas } from "../ir/schema.ts";
import { buildPackage, readBuiltInSchema, readSchemas } from "../load.ts";
import type { GenerateOptions } from "../options.ts";
import type { PassOptions } from "../passes/index.ts";
import { checkInputKind, inputNames, prepareTarget } from "../render.ts";
import { type Language, PULUMI_LANGUAGES, parseLanguages } from "../targets/languages.ts";
import { type SettingsOptions, resolveSettings } from "../targets/settings.ts";
import type { GeneratedFile, Sdk } from "../targets/target.ts";
import { type Manifest, readManifests, resourceIdOf } from "./manifests.ts";
import { findResource, planProgram } from "./plan.ts";

export interface Conversion {
  readonly language: Language;
  readonly objects: number;
  readonly inputs: readonly string[];
  readonly program: GeneratedFile;
  /** The whole project, if one was asked for. */
  readonly project: Iterable<GeneratedFile>;
}

function chooseLanguage(names: readonly string[]): Language {
  const [language, second] = names.length === 0 ? [] : parseLanguages(names);
  if (!language || second || !(PULUMI_LANGUAGES as readonly string[]).includes(language))
    throw failure("usage", `convert takes one --lang: ${PULUMI_LANGUAGES.join(", ")}`);
  return language;
}

/**
 * Turns manifests into a program. Alone, the program is for the SDK that the same schemas and settings generate, with
 * the base SDK beside it if that is an extension. As a project, it has an SDK of its own with just its kinds.
 */
export async function convert(
  paths: readonly string[],
  options: GenerateOptions,
  asProject: boolean,
  reporter: Reporter,
): Promise<Conversion> {
  const language = chooseLanguage(options.languages);
  const manifests = await readManifests(
    { inputs: paths, timeout: options.timeout, onProgress: options.onProgress },
    reporter,
  );
  const given = await readSchemas(options, reporter);
  const sdkOf = async (schemas: Schemas, passes: PassOptions, settings: SettingsOptions): Promise<Sdk> => {
    // A warning about a schema belongs to generating its SDK; here only what the manifests use matters.
    const pkg = await buildPackage(schemas, passes, reporter.fork());
    return { pkg, settings: resolveSettings(pkg.flavor, settings) };
  };
  await reporter.throwIfErrors();

  const first = await sdkOf(given, asProject ? { ...options, include: [], exclude: [] } : options, options);
  checkInputKind(first.pkg, language);
  let sdks = [first];
  let schemas = given;
  if (first.pkg.flavor === "extension") {
    const { ts, go, java, strictEnums } = first.settings;
    const base = {
      ts: { name: ts.base.name },
      go: { module: go.base.module },
      java: { package: java.base.package },
      strictEnums,
    };
    const builtIn = await readBuiltInSchema(reporter);
    schemas = { ...given, openapi: [builtIn, ...given.openapi] };
    sdks = [first, await sdkOf({ openapi: [builtIn], crd: [], terraform: [] }, {}, base)];
  }
  // With an unknown kind the run ends in errors, which the whole schemas explain best.
  if (asProject && manifests.every((manifest) => findResource(sdks, manifest)))
    sdks = [await sdkOf(schemas, { ...options, ...selectionOf(manifests) }, options)];

  const resources = planProgram(manifests, sdks, reporter);
  await reporter.throwIfErrors();
  const [{ pkg }] = sdks as [Sdk];
  const [target, context] = await prepareTarget(pkg, language, options, reporter);
  const program = target.program?.(resources, context.templates) as GeneratedFile;
  function* project(): Iterable<GeneratedFile> {
    yield program;
    yield* target.project?.(pkg, context) ?? [];
    for (const { path, text } of target.files(pkg, context)) yield { path: `sdk/${path}`, text };
  }
  return {
    language,
    objects: resources.length,
    inputs: inputNames(schemas),
    program,
    project: asProject ? project() : [],
  };
}

function selectionOf(manifests: readonly Manifest[]): PassOptions {
  return {
    include: [...new Set(manifests.map((manifest) => resourceIdOf(manifest).replace(":", "/")))],
    exclude: [],
    patch: false,
    sharedTypes: {},
  };
}
