import { buildKubernetesPackage } from "./build.ts";
import { didYouMean } from "./diagnostics/suggest.ts";
import { failure } from "./diagnostics/diagnostic.ts";
import type { Reporter } from "./diagnostics/reporter.ts";
import { flattenLists, formatOf, isMisspeltCrd } from "./frontends/classify.ts";
import { type Condenser, crdCondenser, crdOf } from "./frontends/condense.ts";
import { readCrd } from "./frontends/crd.ts";
import { excuseUnparsed, schemasOfFolder } from "./frontends/folders.ts";
import { readOpenApi } from "./frontends/openapi.ts";
import { readTerraform } from "./frontends/terraform.ts";
import { asObject } from "./ir/document.ts";
import type { Package } from "./ir/model.ts";
import type { ChartSchema, SchemaDocument, Schemas, TerraformDocument } from "./ir/schema.ts";
import { wholeFile, within } from "./ir/types.ts";
import { lowerTerraform } from "./lowering/terraform.ts";
import { type PassOptions, buildTerraformPackage } from "./passes/index.ts";
import { selectorOf } from "./passes/select.ts";
import { readBuiltIn } from "./sources/built-in.ts";
import { type InputCache, type InputOptions, readInputs } from "./sources/inputs.ts";
import type { Excuse } from "./sources/parse-next.ts";
import type { SettingsOptions } from "./targets/index.ts";
import type { Lock } from "./ir/lock.ts";
import type { LoadOptions } from "./options.ts";

export async function readBuiltInSchema(reporter: Reporter): Promise<SchemaDocument> {
  return readOpenApi(await readBuiltIn(), reporter);
}

/** Reads the inputs into the schema IR. One that can't be read is reported and left out. */
export async function readSchemas(options: InputOptions, reporter: Reporter): Promise<Schemas> {
  const condense = crdCondenser(Boolean(options.packsCrds), reporter);
  const read: Reader = (part) => readAll(part, condense, reporter);
  const schemas = await (options.cache ? readThroughCache(options, options.cache, read, reporter) : read(options));
  const names = schemas.charts.map(({ name }) => name);
  // The SDKs of one config share its "charts".
  for (const name of Object.keys(options.charts ?? {}).filter(
    (key) => names.length > 0 && !options.isOneOfSeveral && !names.includes(key),
  ))
    reporter.report("unused-setting", `"charts" names "${name}", which no input is${didYouMean(name, names)}`);
  return schemas;
}

type Reader = (options: InputOptions) => Promise<Schemas>;

async function readThroughCache(
  options: InputOptions,
  cache: InputCache,
  read: Reader,
  reporter: Reporter,
): Promise<Schemas> {
  const { kubeVersions = [], cluster, inputs = [], ...rest } = options;
  const parts: InputOptions[] = [
    ...kubeVersions.map((version) => ({ kubeVersions: [version], kubeBaseUrl: rest.kubeBaseUrl })),
    ...(cluster ? [{ cluster, include: rest.include }] : []),
    ...inputs.map((input) => ({ inputs: [input], charts: rest.charts, projectFolder: rest.projectFolder })),
  ];
  const all: Schemas[] = [];
  for (const part of parts.length > 0 ? parts : [{}]) {
    const key = JSON.stringify(part);
    const known = cache.get(key);
    if (known && reporter.canReplay(known.reported)) {
      reporter.replay(known.reported);
      all.push(known.schemas);
      continue;
    }
    const reported = reporter.startRecording();
    const schemas = await read({ ...rest, ...part });
    if (!reporter.hasErrors) cache.set(key, { input: part.inputs?.[0], schemas, reported: reported() });
    all.push(schemas);
  }
  return {
    openapi: all.flatMap(({ openapi }) => openapi),
    crd: all.flatMap(({ crd }) => crd),
    terraform: all.flatMap(({ terraform }) => terraform),
    charts: all.flatMap(({ charts }) => charts),
  };
}

async function readAll(options: InputOptions, condense: Condenser, reporter: Reporter): Promise<Schemas> {
  const openapi: SchemaDocument[] = [];
  const crd: SchemaDocument[] = [];
  const terraform: TerraformDocument[] = [];
  const charts: ChartSchema[] = [];
  if (!options.inputs?.length && !options.kubeVersions?.length && !options.cluster)
    openapi.push(await readBuiltInSchema(reporter));
  const isExcused: Excuse = (error, source) =>
    excuseUnparsed(error, source && new TextDecoder().decode(source.bytes), reporter);
  for await (const input of readInputs(options, reporter, { isExcused, condense })) {
    const { chart } = input;
    if (chart) {
      await reporter.attempt(async () => {
        const read = await (await import("./sources/chart/index.ts")).readChart(chart, options, reporter);
        charts.push((await import("./frontends/chart.ts")).readChartSchema(read.chart, read.reference, reporter));
        for (const document of flattenLists(read.documents))
          if (formatOf(document) === "crd") crd.push(readCrd(document, reporter));
      });
      continue;
    }
    const documents = input.isFolder ? schemasOfFolder(input.documents, reporter) : input.documents;
    for (const document of documents) {
      const format = formatOf(document);
      if (!format && isMisspeltCrd(document))
        reporter.report(
          "invalid-schema",
          'the kind must be "CustomResourceDefinition"',
          within(document.origin, "kind"),
        );
      if (format === "openapi") openapi.push(readOpenApi(document, reporter));
      if (format === "crd") crd.push(crdOf(document, reporter));
      if (format === "terraform") terraform.push(readTerraform(document, reporter));
    }
    if (!documents.some(formatOf)) {
      const isManifest = documents.some(({ value }) => "kind" in asObject(value));
      const hint = isManifest ? "; `codegen convert` takes manifests" : "";
      reporter.report(
        "not-a-schema",
        `found no swagger, OpenAPI document, CRD, chart or Terraform provider schema here${hint}`,
        wholeFile(input.name),
      );
    }
  }
  return { openapi, crd, terraform, charts };
}

type BuildOptions = PassOptions & Pick<SettingsOptions, "cdktf"> & Pick<InputOptions, "memory">;

async function terraformPackage({ terraform }: Schemas, options: BuildOptions, reporter: Reporter): Promise<Package> {
  const fragments = lowerTerraform(terraform, options.cdktf?.runtime === "cdktn", reporter);
  await reporter.throwIfErrors();
  return buildTerraformPackage(fragments, options, reporter);
}

/** Lowers the schema IR and runs the passes. Throws a `CodegenError` with all that is wrong so far. */
export async function buildPackage(
  schemas: Schemas,
  options: BuildOptions,
  reporter: Reporter,
  lock?: Lock,
): Promise<Package> {
  const isTerraform = schemas.terraform.length > 0;
  if (isTerraform && schemas.openapi.length + schemas.crd.length + schemas.charts.length > 0) {
    const message = "a Terraform provider schema can't be combined with Kubernetes schemas; run once for each";
    reporter.report("wrong-input", message, schemas.terraform[0]?.origin);
  }
  if (isTerraform && lock)
    reporter.report("usage", "--lock is for Kubernetes schemas, and this is a Terraform provider's");
  const pkg = isTerraform
    ? await terraformPackage(schemas, options, reporter)
    : await buildKubernetesPackage(
        schemas,
        { options, reporter, lock, standard: await standardBase(options, reporter) },
        options.memory?.built,
      );
  await reporter.throwIfErrors();
  if (![...pkg.resources, ...pkg.omitted].some((resource) => isTerraform || selectorOf(pkg, resource))) {
    const file = [...schemas.openapi, ...schemas.crd, ...schemas.terraform][0]?.origin.file ?? "";
    const what = isTerraform
      ? "provider"
      : "served Kubernetes kind (a definition with x-kubernetes-group-version-kind and metadata)";
    throw failure("not-a-schema", `the input defines no ${what}`, { file });
  }
  return pkg;
}

/** A base SDK of the core kinds, which any larger one has the types and wrappers of. */
async function standardBase({ coreTypes, memory }: BuildOptions, reporter: Reporter): Promise<Package | undefined> {
  if (!coreTypes) return undefined;
  const quiet = reporter.fork();
  const kubeVersions = coreTypes !== true && coreTypes.base === "published" ? ["published"] : [];
  const key = `base ${kubeVersions.join()}`;
  const base =
    memory?.built.get<Package>(key) ??
    (await buildPackage(await readSchemas({ kubeVersions }, quiet), { include: ["core/v1/*"] }, quiet));
  memory?.built.set(key, base);
  return base;
}

export async function lockOf({ lock }: LoadOptions, reporter: Reporter): Promise<Lock | undefined> {
  return lock === undefined ? undefined : (await (await import("./lock/read.ts")).readLock(lock, reporter)).lock;
}

export async function loadPackage(options: LoadOptions, reporter: Reporter): Promise<Package> {
  return buildPackage(await readSchemas(options, reporter), options, reporter, await lockOf(options, reporter));
}
