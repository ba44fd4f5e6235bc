import { didYouMean } from "./diagnostics/suggest.ts";
import { failure } from "./diagnostics/diagnostic.ts";
import type { Reporter } from "./diagnostics/reporter.ts";
import { flattenLists, formatOf, isMisspeltCrd } from "./frontends/classify.ts";
import { readCrd } from "./frontends/crd.ts";
import { excuseUnparsed, schemasOfFolder } from "./frontends/folders.ts";
import { readOpenApi } from "./frontends/openapi.ts";
import { readTerraform } from "./frontends/terraform.ts";
import { asObject } from "./ir/document.ts";
import type { Fragment, Package } from "./ir/model.ts";
import type { ChartSchema, SchemaDocument, Schemas, TerraformDocument } from "./ir/schema.ts";
import { wholeFile, within } from "./ir/types.ts";
import { lowerCharts } from "./lowering/chart.ts";
import { lowerCrds } from "./lowering/crd.ts";
import { lowerOpenApi } from "./lowering/openapi.ts";
import { lowerTerraform } from "./lowering/terraform.ts";
import { type PassOptions, buildKubernetesPackage, buildTerraformPackage } from "./passes/index.ts";
import { selectorOf } from "./passes/select.ts";
import { readBuiltIn, readBuiltInMetadata } from "./sources/built-in.ts";
import { type Excuse, type InputCache, type InputOptions, readInputs } from "./sources/inputs.ts";
import type { SettingsOptions } from "./targets/index.ts";
import type { Lock } from "./ir/lock.ts";
import type { LoadOptions } from "./options.ts";

export async function readBuiltInSchema(reporter: Reporter): Promise<SchemaDocument> {
  return readOpenApi(await readBuiltIn(), reporter);
}

/** Reads the inputs into the schema IR. One that can't be read is reported and left out. */
export async function readSchemas(options: InputOptions, reporter: Reporter): Promise<Schemas> {
  const schemas = await (options.cache
    ? readThroughCache(options, options.cache, reporter)
    : readAll(options, reporter));
  const names = schemas.charts.map(({ name }) => name);
  // The SDKs of one config share its "charts".
  for (const name of Object.keys(options.charts ?? {}).filter(
    (key) => names.length > 0 && !options.cache && !names.includes(key),
  ))
    reporter.report("unused-setting", `"charts" names "${name}", which no input is${didYouMean(name, names)}`);
  return schemas;
}

async function readThroughCache(options: InputOptions, cache: InputCache, reporter: Reporter): Promise<Schemas> {
  const { kubeVersions = [], cluster, inputs = [], ...rest } = options;
  const parts: InputOptions[] = [
    ...kubeVersions.map((version) => ({ kubeVersions: [version], kubeBaseUrl: rest.kubeBaseUrl })),
    ...(cluster ? [{ cluster }] : []),
    ...inputs.map((input) => ({ inputs: [input], charts: rest.charts })),
  ];
  const all: Schemas[] = [];
  for (const part of parts.length > 0 ? parts : [{}]) {
    const key = JSON.stringify(part);
    const schemas = cache.get(key)?.schemas ?? (await readAll({ ...rest, ...part }, reporter));
    if (!reporter.hasErrors) cache.set(key, { input: part.inputs?.[0], schemas });
    all.push(schemas);
  }
  return {
    openapi: all.flatMap(({ openapi }) => openapi),
    crd: all.flatMap(({ crd }) => crd),
    terraform: all.flatMap(({ terraform }) => terraform),
    charts: all.flatMap(({ charts }) => charts),
  };
}

async function readAll(options: InputOptions, reporter: Reporter): Promise<Schemas> {
  const openapi: SchemaDocument[] = [];
  const crd: SchemaDocument[] = [];
  const terraform: TerraformDocument[] = [];
  const charts: ChartSchema[] = [];
  if (!options.inputs?.length && !options.kubeVersions?.length && !options.cluster)
    openapi.push(await readBuiltInSchema(reporter));
  const isExcused: Excuse = (error, source) =>
    excuseUnparsed(error, source && new TextDecoder().decode(source.bytes), reporter);
  for await (const input of readInputs(options, reporter, isExcused)) {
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
    const all = flattenLists(input.documents);
    const documents = input.isFolder ? schemasOfFolder(all, reporter) : all;
    for (const document of documents) {
      const format = formatOf(document);
      if (!format && isMisspeltCrd(document))
        reporter.report(
          "invalid-schema",
          'the kind must be "CustomResourceDefinition"',
          within(document.origin, "kind"),
        );
      if (format === "openapi") openapi.push(readOpenApi(document, reporter));
      if (format === "crd") crd.push(readCrd(document, reporter));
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

/** Lowers the schema IR and runs the passes. Throws a `CodegenError` with all that is wrong so far. */
export async function buildPackage(
  schemas: Schemas,
  options: PassOptions & Pick<SettingsOptions, "cdktf">,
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
  const fragments = isTerraform
    ? lowerTerraform(schemas.terraform, options.cdktf?.runtime === "cdktn", reporter)
    : lowerKubernetes(schemas, reporter);
  await reporter.throwIfErrors();
  const pkg = isTerraform
    ? buildTerraformPackage(fragments, options, reporter)
    : buildKubernetesPackage(fragments, options, reporter, lock, await standardBase(options, reporter));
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
async function standardBase({ coreTypes }: PassOptions, reporter: Reporter): Promise<Package | undefined> {
  if (!coreTypes) return undefined;
  const quiet = reporter.fork();
  const kubeVersions = coreTypes !== true && coreTypes.base === "published" ? ["published"] : [];
  return buildPackage(await readSchemas({ kubeVersions }, quiet), { include: ["core/v1/*"] }, quiet);
}

/** The built-in object metadata fills in for inputs that do not define it themselves. */
function lowerKubernetes({ openapi, crd, charts }: Schemas, reporter: Reporter): Fragment[] {
  const given = [...lowerOpenApi(openapi, reporter), lowerCrds(crd, reporter), ...lowerCharts(charts, reporter)];
  const declared = new Set(given.flatMap(({ types }) => types.map(({ id }) => id)));
  const standard = lowerOpenApi([readOpenApi(readBuiltInMetadata(), reporter)], reporter);
  return [
    ...standard.map((fragment) => ({ ...fragment, types: fragment.types.filter(({ id }) => !declared.has(id)) })),
    ...given,
  ];
}

export async function lockOf({ lock }: LoadOptions, reporter: Reporter): Promise<Lock | undefined> {
  return lock === undefined ? undefined : (await import("./lock/file.ts")).readLock(lock, reporter);
}

export async function loadPackage(options: LoadOptions, reporter: Reporter): Promise<Package> {
  return buildPackage(await readSchemas(options, reporter), options, reporter, await lockOf(options, reporter));
}
