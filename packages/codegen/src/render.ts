import { basename, join } from "node:path";
import { failure } from "./diagnostics/diagnostic.ts";
import type { Reporter } from "./diagnostics/reporter.ts";
import type { Lock } from "./ir/lock.ts";
import type { Origin, Package, Resource } from "./ir/model.ts";
import type { Schemas } from "./ir/schema.ts";
import { buildPackage, lockOf, readSchemas } from "./load.ts";
import type { LockUpdate } from "./lock/update.ts";
import type { GenerateOptions } from "./options.ts";
import { formatTypeScript } from "./output/format.ts";
import type { OutputTree } from "./output/write.ts";
import { LANGUAGES, type Language, type SettingsOptions, TARGETS } from "./targets/index.ts";
import { parseLanguages } from "./targets/languages.ts";
import { type CommonSettings, commonSettings } from "./targets/settings.ts";
import { packageFiles } from "./targets/shared/readme.ts";
import { exampleOf } from "./targets/shared/example.ts";
import { Reference } from "./targets/shared/reference.ts";
import { selectorOf } from "./passes/select.ts";
import { createTemplates } from "./targets/shared/templates.ts";
import type { GeneratedFile, Target, TargetContext } from "./targets/target.ts";

/** All that a language's files follow from, as data that can pass to another thread. */
export interface Recipe {
  readonly pkg: Package;
  readonly language: Language;
  readonly folder: string;
  readonly options: Omit<GenerateOptions, "languages">;
}

export interface LanguageTree extends OutputTree {
  readonly language: Language;
  /** The reference site has none, since it needs the other targets' live objects. Nor has a tree that is mostly written. */
  readonly recipe: Recipe | undefined;
}

const NEEDS_TERRAFORM =
  "needs a Terraform provider schema; in a folder where `terraform init` has run, `terraform providers schema -json > schema.json` writes one";
const NEEDS_KUBERNETES =
  "needs a Kubernetes schema, but the input is a Terraform provider's, which takes --lang cdktf; pass a swagger or CRDs, --kube-version, --cluster, or no input for the built-in schema";

export function checkInputKind(pkg: Package, language: Language): void {
  if (!TARGETS[language].takes.includes(pkg.flavor))
    throw failure(
      "wrong-input",
      `--lang ${language} ${pkg.flavor !== "terraform" ? NEEDS_TERRAFORM : NEEDS_KUBERNETES}`,
    );
}

export const loadTarget = async (language: Language): Promise<Target> =>
  (await TARGETS[language].load()).default as Target;

export const adapted = (target: Target, pkg: Package, settings: CommonSettings): Package =>
  target.adapt?.(pkg, settings) ?? pkg;

export function settingsFor(target: Target, pkg: Package, options: SettingsOptions): CommonSettings {
  const common = commonSettings(pkg, options);
  return target.resolveSettings?.(common, options) ?? common;
}

/** Every name that a program in one language can use, by a key that means the same in any version of the schema. */
export async function namesIn(
  language: Language,
  pkg: Package,
  options: SettingsOptions,
): Promise<Map<string, string>> {
  const target = await loadTarget(language);
  const settings = settingsFor(target, pkg, options);
  return new Map(target.names?.(adapted(target, pkg, settings), settings));
}

export async function prepareTarget(
  pkg: Package,
  language: Language,
  options: Omit<GenerateOptions, "languages">,
  reporter: Reporter,
): Promise<[Target, TargetContext]> {
  checkInputKind(pkg, language);
  const overrides =
    options.templates === undefined
      ? new Map()
      : await (await import("./sources/template-overrides.ts")).readTemplateOverrides(options.templates);
  const target = await loadTarget(language);
  const templates = await createTemplates([...TARGETS[language].templates, "package"], overrides);
  return [target, { settings: settingsFor(target, pkg, options), templates, reporter }];
}

/** The inputs' names for the output manifest, without their folders. Only swaggers keep their order, since it matters. */
export function inputNames({ openapi, crd, terraform, charts }: Schemas): string[] {
  const names = (documents: readonly { origin: Origin }[]): string[] =>
    documents.map(({ origin: { file } }) => (/^(?:https?|cluster):/.test(file) ? file : basename(file)));
  const versions = charts.map(({ name, reference }) => `${name}-${reference.version}`);
  return [...new Set([...names(openapi), ...[...names([...crd, ...terraform]), ...versions].sort()])];
}

/** What the SDKs of some languages look like. With none among them that can say, it is of all that can. */
export async function referenceOf(
  schemas: Schemas,
  pkg: Package,
  wanted: readonly Language[],
  options: Omit<GenerateOptions, "languages">,
  reporter: Reporter,
  lock?: Lock,
): Promise<Reference> {
  const canDescribe = (language: Language): boolean => TARGETS[language].syntax !== undefined;
  const chosen = wanted.some(canDescribe)
    ? wanted
    : LANGUAGES.filter((language) => TARGETS[language].takes.includes(pkg.flavor));
  const languages = [];
  for (const id of chosen.filter(canDescribe)) {
    const [target, { settings, templates }] = await prepareTarget(pkg, id, options, reporter);
    const sdk = { pkg: adapted(target, pkg, settings), settings };
    const describer = target.describe?.(sdk.pkg, settings, templates);
    if (describer)
      languages.push({
        id,
        title: TARGETS[id].title,
        describer,
        exampleOf: (resource: Resource) => exampleOf(target, sdk, resource, templates),
      });
  }
  const unshared =
    pkg.flavor === "terraform"
      ? pkg
      : await buildPackage(
          schemas,
          { ...options, share: false, patch: false },
          reporter.fork(),
          lock ?? (await lockOf(options, reporter)),
        );
  return new Reference(unshared, languages, (resource) => selectorOf(unshared, resource));
}

/** Takes the lock file for a run that will change it, and says whether it is still as it was read. */
type HoldLock = (update: LockUpdate) => Promise<boolean>;

interface Named {
  readonly pkg: Package;
  readonly lock?: Lock;
  readonly update?: LockUpdate;
}

/** Builds the package under its lock file, and again if another run has added names to that in the meantime. */
async function buildNamed(
  schemas: Schemas,
  options: GenerateOptions,
  reporter: Reporter,
  hold?: HoldLock,
): Promise<Named> {
  if (options.lock === undefined) return { pkg: await buildPackage(schemas, options, reporter) };
  const [{ readLock }, { planLock }] = [await import("./lock/read.ts"), await import("./lock/update.ts")];
  const read = await readLock(options.lock, reporter);
  const pkg = await buildPackage(schemas, options, reporter, read.lock);
  const found = reporter.fork();
  const update = await planLock(read, pkg, options, found);
  // The file is this run's alone from here, so a second attempt is the last.
  if (hold && update.state !== "current" && !found.hasErrors && !(await hold(update)))
    return buildNamed(schemas, options, reporter);
  reporter.addAll(found.findings);
  await reporter.throwIfErrors();
  return { pkg, lock: read.lock, update };
}

async function loadOnce(
  options: GenerateOptions,
  languages: readonly Language[],
  reporter: Reporter,
  holdLock: HoldLock | undefined,
): Promise<{ pkg: Package; update: LockUpdate | undefined; inputs: string[]; reference?: Reference }> {
  const schemas = await readSchemas({ ...options, packsCrds: true }, reporter);
  const { pkg, lock, update } = await buildNamed(schemas, options, reporter, holdLock);
  const isDocumented = languages.some((language) => TARGETS[language].isReference);
  return {
    pkg,
    update,
    inputs: inputNames(schemas),
    reference: isDocumented ? await referenceOf(schemas, pkg, languages, options, reporter, lock) : undefined,
  };
}

export async function filesOf(
  { pkg, language, folder, options }: Recipe,
  reporter: Reporter,
  more: Pick<TargetContext, "reference" | "isWanted">,
): Promise<AsyncIterable<GeneratedFile>> {
  const [target, context] = await prepareTarget(pkg, language, options, reporter);
  function* files(): Iterable<GeneratedFile> {
    yield* packageFiles(target, TARGETS[language], adapted(target, pkg, context.settings), { ...context, ...more });
  }
  return formatted(files(), folder, options.format ?? false);
}

export const folderOf = ({ out = "out", flat }: GenerateOptions, language: Language): string =>
  join(out, flat ? "" : language);

/** Loads the inputs once, and returns each language's files, which are rendered as they are asked for. */
export async function renderTrees(
  options: GenerateOptions,
  reporter: Reporter,
  holdLock?: HoldLock,
): Promise<{ pkg: Package; trees: LanguageTree[]; lock: LockUpdate | undefined }> {
  const languages = parseLanguages(options.languages);
  if (options.flat && languages.length > 1) throw failure("usage", '"flat" takes one language');
  const { pkg, inputs, reference, update } = await loadOnce(options, languages, reporter, holdLock);
  const {
    inputs: _inputs,
    cache: _cache,
    onProgress: _onProgress,
    onDiagnostic: _onDiagnostic,
    memory,
    ...settings
  } = options;
  const fingerprints = memory && (await (await import("./watch/fingerprints.ts")).moduleFingerprints(pkg, settings));
  const trees: LanguageTree[] = [];
  for (const language of languages) {
    const folder = folderOf(options, language);
    const recipe = { pkg, language, folder, options: settings };
    const unchanged = fingerprints && memory?.unchangedIn(folder, fingerprints);
    trees.push({
      language,
      folder,
      inputs,
      files: await filesOf(recipe, reporter, { reference, isWanted: (module) => !unchanged?.has(module) }),
      unchanged,
      onWritten: fingerprints && ((plan) => memory?.recordWritten(plan, inputs, fingerprints)),
      knownManifest: memory && (() => memory.manifestIn(folder)),
      recipe: TARGETS[language].isReference || unchanged?.size ? undefined : recipe,
    });
  }
  return { pkg, trees, lock: update };
}

/** Passes each file on, through Prettier if `format` is set and the file is TypeScript. */
export async function* formatted(
  files: Iterable<GeneratedFile>,
  folder: string,
  format: boolean,
): AsyncIterable<GeneratedFile> {
  for (const file of files) {
    yield format && file.path.endsWith(".ts")
      ? { ...file, text: await formatTypeScript(folder, file.path, file.text) }
      : file;
  }
}
