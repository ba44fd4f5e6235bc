import { basename, join } from "node:path";
import { failure } from "./diagnostics/diagnostic.ts";
import type { Reporter } from "./diagnostics/reporter.ts";
import type { Origin, Package } from "./ir/model.ts";
import type { Schemas } from "./ir/schema.ts";
import { buildPackage, lockOf, readSchemas } from "./load.ts";
import type { GenerateOptions } from "./options.ts";
import { formatTypeScript } from "./output/format.ts";
import type { OutputTree } from "./output/write.ts";
import { type Language, type SettingsOptions, TARGETS } from "./targets/index.ts";
import { parseLanguages } from "./targets/languages.ts";
import { type CommonSettings, commonSettings } from "./targets/settings.ts";
import { createTemplates } from "./targets/shared/templates.ts";
import type { GeneratedFile, Target, TargetContext } from "./targets/target.ts";

export interface LanguageTree extends OutputTree {
  readonly language: Language;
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
  const templates = await createTemplates(TARGETS[language].templates, overrides);
  return [target, { settings: settingsFor(target, pkg, options), templates, reporter }];
}

/** The inputs' names for the output manifest, without their folders. Only swaggers keep their order, since it matters. */
export function inputNames({ openapi, crd, terraform, charts }: Schemas): string[] {
  const names = (documents: readonly { origin: Origin }[]): string[] =>
    documents.map(({ origin: { file } }) => (/^(?:https?|cluster):/.test(file) ? file : basename(file)));
  const versions = charts.map(({ name, reference }) => `${name}-${reference.version}`);
  return [...new Set([...names(openapi), ...[...names([...crd, ...terraform]), ...versions].sort()])];
}

async function loadWithNames(
  options: GenerateOptions,
  reporter: Reporter,
): Promise<{ pkg: Package; inputs: string[] }> {
  const schemas = await readSchemas(options, reporter);
  return {
    inputs: inputNames(schemas),
    pkg: await buildPackage(schemas, options, reporter, await lockOf(options, reporter)),
  };
}

/** Loads the inputs once, and returns each language's files, which are rendered as they are asked for. */
export async function renderTrees(
  options: GenerateOptions,
  reporter: Reporter,
): Promise<{ pkg: Package; trees: LanguageTree[] }> {
  const languages = parseLanguages(options.languages);
  if (options.flat && languages.length > 1) throw failure("usage", '"flat" takes one language');
  const { pkg, inputs } = await loadWithNames(options, reporter);
  const trees: LanguageTree[] = [];
  for (const language of languages) {
    const [target, context] = await prepareTarget(pkg, language, options, reporter);
    const folder = join(options.out ?? "out", options.flat ? "" : language);
    trees.push({
      language,
      folder,
      inputs,
      files: formatted(target.files(adapted(target, pkg, context.settings), context), folder, options.format ?? false),
    });
  }
  return { pkg, trees };
}

/** Passes each file on, through Prettier if `format` is set and the file is TypeScript. */
export async function* formatted(
  files: Iterable<GeneratedFile>,
  folder: string,
  format: boolean,
): AsyncIterable<GeneratedFile> {
  for (const file of files) {
    yield format && file.path.endsWith(".ts")
      ? { path: file.path, text: await formatTypeScript(folder, file.path, file.text) }
      : file;
  }
}
