import { basename, join } from "node:path";
import { failure } from "../diagnostics/diagnostic.ts";
import type { Reporter } from "../diagnostics/reporter.ts";
import { type Document, isObject } from "../ir/document.ts";
import { kindId } from "../ir/schema-nodes.ts";
import type { Schemas } from "../ir/schema.ts";
import { chartModule } from "../ir/types.ts";
import type { GenerateOptions } from "../options.ts";
import { formatProgram } from "../output/format.ts";
import { formatted, inputNames, prepareTarget } from "../render.ts";
import { type Language, PROGRAM_LANGUAGES, TARGETS } from "../targets/index.ts";
import { parseLanguages } from "../targets/languages.ts";
import { packageFiles } from "../targets/shared/readme.ts";
import type { GeneratedFile, Sdk } from "../targets/target.ts";
import { adopted } from "./adopt.ts";
import { Constraints } from "./constraints.ts";
import { DataFiles } from "./data-files.ts";
import { type KubernetesObject, metadataText, objectsOf, readManifests, resourceIdOf } from "./objects.ts";
import { planProgram } from "./plan.ts";
import { keepsHook, withoutServerMetadata } from "./prepare.ts";
import { configFile, sdkFolder } from "./project.ts";
import { chooseSdks, includesFor, ownCrds, schemasFor } from "./sdks.ts";
import { warnOfSecrets } from "./secrets.ts";

export interface ConvertOptions extends GenerateOptions {
  /** Where the project goes. Without it, the program is one file. */
  readonly folder?: string | undefined;
  /** The objects exist, and the program takes them over. */
  readonly adopt?: boolean | undefined;
  readonly namespace?: string | undefined;
  /** A broken constraint is an error. */
  readonly strict?: boolean | undefined;
  /** The inputs are values files of the one chart among the schemas. */
  readonly values?: boolean | undefined;
}

export interface Conversion {
  readonly language: Language;
  readonly objects: number;
  readonly inputs: readonly string[];
  /** The program's main file. */
  readonly program: GeneratedFile;
  readonly project: () => AsyncIterable<GeneratedFile>;
}

const UPSERT = "kubernetes:upsertExistingObjects";

function chooseLanguage(names: readonly string[]): Language {
  const [language, second] = names.length === 0 ? [] : parseLanguages(names);
  if (!language || second || !PROGRAM_LANGUAGES.includes(language))
    throw failure("usage", `convert takes one --lang: ${PROGRAM_LANGUAGES.join(", ")}`);
  return language;
}

/** Each values file stands for one release, which is named for the chart or, among several, for the file. */
function releasesOf(
  documents: readonly Document[],
  { charts: [chart, second] }: Schemas,
  constraints: Constraints,
  reporter: Reporter,
): KubernetesObject[] {
  if (!chart || second) throw failure("usage", "--values needs one chart, as --schema CHART");
  return documents.map(({ value, origin }) => {
    if (!isObject(value)) reporter.report("invalid-object", "a chart's values must be a mapping", origin);
    constraints.check(value, chart.values, "values", origin);
    const name = documents.length > 1 ? basename(origin.file).replace(/\.\w+$/, "") : chart.name;
    return {
      apiVersion: chartModule(chart.name),
      kind: "Release",
      fields: { metadata: { name }, values: value },
      origin,
    };
  });
}

function prepared(
  given: readonly KubernetesObject[],
  schemas: Schemas,
  { adopt }: ConvertOptions,
  reporter: Reporter,
): KubernetesObject[] {
  const live = given.find((object) => metadataText(object, "uid"));
  if (live && !adopt)
    reporter.report(
      "live-object",
      "this object is from a cluster, where creating it again fails; --adopt takes objects over",
      live.origin,
    );
  const crdSchemas = new Map(
    schemas.crd.flatMap(({ kinds }) => kinds.map((kind) => [kindId(kind), kind.schema] as const)),
  );
  const chosen = adopt ? adopted(given, (object) => crdSchemas.get(resourceIdOf(object)), reporter) : given;
  const objects = chosen
    .filter((object) => keepsHook(object, reporter))
    .map((object) => withoutServerMetadata(object, reporter));
  warnOfSecrets(objects, reporter);
  return objects;
}

/** Turns manifests into a program, alone or in a project with an SDK of just its kinds. */
export async function convert(
  paths: readonly string[],
  options: ConvertOptions,
  reporter: Reporter,
): Promise<Conversion> {
  const language = chooseLanguage(options.languages);
  const { folder, namespace, cluster, timeout, onProgress, strict = false } = options;
  const { documents, comments } = await readManifests(paths, { namespace, cluster, timeout, onProgress }, reporter);
  const manifests = options.values ? [] : objectsOf(documents, reporter);
  const crds = ownCrds(manifests, reporter);
  const given = await schemasFor(
    manifests,
    crds.values(),
    { ...options, projectFolder: folder ?? options.projectFolder },
    reporter,
  );
  await reporter.throwIfErrors();

  const constraints = new Constraints(given, (message, origin) =>
    reporter.report(strict ? "invalid-object" : "broken-constraint", message, origin),
  );
  const objects = options.values
    ? releasesOf(documents, given, constraints, reporter)
    : prepared(manifests, given, options, reporter);
  for (const object of objects) constraints.checkObject(object);
  const isProject = folder !== undefined;
  const { sdks, schemas, addsBuiltIn } = await chooseSdks(
    objects,
    given,
    language,
    options,
    isProject ? { moreCrds: [...crds.values()] } : undefined,
    reporter,
  );
  const dataFiles = new DataFiles(isProject);
  const components = planProgram(objects, { sdks, comments, dataFiles, isProject, strict, reporter });
  await reporter.throwIfErrors();
  if (options.adopt && !isProject)
    reporter.report(
      "live-object",
      `before the first update, run \`pulumi config set ${UPSERT} true\`; a project from --out has that set`,
    );

  const [{ pkg }] = sdks as [Sdk];
  const [target, context] = await prepareTarget(pkg, language, options, reporter);
  const config = options.adopt
    ? `config:\n  # Takes over objects that exist. It can go after the first update.\n  ${UPSERT}:\n    value: true\n`
    : "";
  const printed = [...(target.program?.({ components, isProject }, context.templates) ?? [])];
  const own = isProject ? [...(target.project?.(pkg, context) ?? [])] : [];
  const [program, ...others] = (await formatProgram(
    [...printed, ...own],
    options.format ? (folder ?? ".") : undefined,
  )) as [GeneratedFile];
  const inputs = inputNames(schemas);

  async function* project(): AsyncIterable<GeneratedFile> {
    for (const file of [program, ...others] as GeneratedFile[])
      yield file.path === "Pulumi.yaml" ? { ...file, text: file.text + config } : file;
    yield* dataFiles.files;
    // A checkout must not change the line ends of a ConfigMap's files.
    if (dataFiles.files.length > 0) yield { path: ".gitattributes", text: "files/** -text\n" };
    const used = new Set([...crds].filter(([, schema]) => schemas.crd.includes(schema)).map(([{ origin }]) => origin));
    const crdFiles = [...dataFiles.crds].filter(([{ origin }]) => used.has(origin)).map(([, path]) => path);
    yield configFile(options, {
      language,
      folder: folder ?? ".",
      include: includesFor(objects),
      addsBuiltIn,
      crdFiles,
    });
    yield* sdkFolder(
      formatted(
        packageFiles(target, TARGETS[language], pkg, context),
        join(folder ?? ".", "sdk"),
        options.format ?? false,
      ),
      inputs,
    );
  }
  return { language, objects: objects.length, inputs, program, project };
}
