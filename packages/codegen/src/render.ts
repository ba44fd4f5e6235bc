import { basename, join } from "node:path";
import { failure } from "./diagnostics/diagnostic.ts";
import type { Reporter } from "./diagnostics/reporter.ts";
import type { Origin, Package } from "./ir/model.ts";
import type { Schemas } from "./ir/schema.ts";
import { buildPackage, readSchemas } from "./load.ts";
import type { GenerateOptions } from "./options.ts";
import type { OutputTree } from "./output/write.ts";
import { TARGETS } from "./targets/index.ts";
import { type Language, parseLanguages } from "./targets/languages.ts";
import { resolveSettings } from "./targets/settings.ts";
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
    throw failure("wrong-input", `--lang ${language} ${language === "cdktf" ? NEEDS_TERRAFORM : NEEDS_KUBERNETES}`);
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
  const { load, templates } = TARGETS[language];
  return [
    (await load()).default,
    {
      settings: resolveSettings(pkg.flavor, options),
      templates: await createTemplates(templates, overrides),
      reporter,
    },
  ];
}

/** The inputs as a manifest records them: without this machine's folders, and in an order that matters only for swaggers. */
export function inputNames({ openapi, crd, terraform }: Schemas): string[] {
  const names = (documents: readonly { origin: Origin }[]): string[] =>
    documents.map(({ origin: { file } }) => (/^(?:https?|cluster):/.test(file) ? file : basename(file)));
  return [...new Set([...names(openapi), ...names([...crd, ...terraform]).sort()])];
}

async function loadWithNames(
  options: GenerateOptions,
  reporter: Reporter,
): Promise<{ pkg: Package; inputs: string[] }> {
  const schemas = await readSchemas(options, reporter);
  return { inputs: inputNames(schemas), pkg: await buildPackage(schemas, options, reporter) };
}

/** Loads the inputs once, and returns each language's files, which are rendered as they are asked for. */
export async function renderTrees(
  options: GenerateOptions,
  reporter: Reporter,
): Promise<{ pkg: Package; trees: LanguageTree[] }> {
  const languages = parseLanguages(options.languages);
  const { pkg, inputs } = await loadWithNames(options, reporter);
  const trees: LanguageTree[] = [];
  for (const language of languages) {
    const [target, context] = await prepareTarget(pkg, language, options, reporter);
    const folder = join(options.out ?? "out", language);
    trees.push({
      language,
      folder,
      inputs,
      files: finished(target.files(pkg, context), folder, options.format ?? false),
    });
  }
  return { pkg, trees };
}

export async function* finished(
  files: Iterable<GeneratedFile>,
  folder: string,
  format: boolean,
): AsyncIterable<GeneratedFile> {
  const formatter = format ? await import("./output/format.ts") : undefined;
  for (const file of files) {
    yield formatter && file.path.endsWith(".ts")
      ? { path: file.path, text: await formatter.formatTypeScript(folder, file.path, file.text) }
      : file;
  }
}
