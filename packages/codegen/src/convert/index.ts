import { failure } from "../diagnostics/diagnostic.ts";
import type { Reporter } from "../diagnostics/reporter.ts";
import type { Schemas } from "../ir/schema.ts";
import { buildPackage, lockOf, readBuiltInSchema, readSchemas } from "../load.ts";
import type { GenerateOptions, LoadOptions } from "../options.ts";
import type { PassOptions } from "../passes/index.ts";
import { adapted, checkInputKind, inputNames, loadTarget, prepareTarget, settingsFor } from "../render.ts";
import { type Language, PROGRAM_LANGUAGES, type SettingsOptions } from "../targets/index.ts";
import { parseLanguages } from "../targets/languages.ts";
import type { GeneratedFile, Sdk } from "../targets/target.ts";
import { type KubernetesObject, readObjects, resourceIdOf } from "./objects.ts";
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
  if (!language || second || !PROGRAM_LANGUAGES.includes(language))
    throw failure("usage", `convert takes one --lang: ${PROGRAM_LANGUAGES.join(", ")}`);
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
  const objects = await readObjects(
    { inputs: paths, timeout: options.timeout, onProgress: options.onProgress },
    reporter,
  );
  const target = await loadTarget(language);
  const given = await readSchemas(options, reporter);
  const sdkOf = async (schemas: Schemas, passes: LoadOptions, settings: SettingsOptions): Promise<Sdk> => {
    const lock = await lockOf(passes, reporter);
    // A warning about a schema belongs to generating its SDK; here only what the manifests use matters.
    const pkg = await buildPackage(schemas, passes, reporter.fork(), lock);
    const resolved = settingsFor(target, pkg, settings);
    return { pkg: adapted(target, pkg, resolved), settings: resolved };
  };
  await reporter.throwIfErrors();

  const first = await sdkOf(given, asProject ? { ...options, include: [], exclude: [] } : options, options);
  checkInputKind(first.pkg, language);
  let sdks = [first];
  let schemas = given;
  if (first.pkg.base) {
    const base = { ...target.baseOptions?.(first.settings), strictEnums: first.settings.strictEnums };
    const builtIn = await readBuiltInSchema(reporter);
    schemas = { ...given, openapi: [builtIn, ...given.openapi] };
    sdks = [first, await sdkOf({ openapi: [builtIn], crd: [], terraform: [], charts: [] }, {}, base)];
  }
  // With an unknown kind the run ends in errors, which the whole schemas explain best.
  if (asProject && objects.every((object) => findResource(sdks, object)))
    sdks = [await sdkOf(schemas, { ...options, ...selectionOf(objects) }, options)];

  const resources = planProgram(objects, sdks, reporter);
  await reporter.throwIfErrors();
  const [{ pkg }] = sdks as [Sdk];
  const [, context] = await prepareTarget(pkg, language, options, reporter);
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

function selectionOf(objects: readonly KubernetesObject[]): PassOptions {
  return {
    include: [...new Set(objects.map((object) => resourceIdOf(object).replace(":", "/")))],
    exclude: [],
    patch: false,
    sharedTypes: {},
  };
}
