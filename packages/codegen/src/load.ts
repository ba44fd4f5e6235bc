import { failure } from "./diagnostics/diagnostic.ts";
import type { Reporter } from "./diagnostics/reporter.ts";
import { type SchemaFormat, flattenLists, formatOf } from "./frontends/classify.ts";
import { readCrds } from "./frontends/crd.ts";
import { readOpenApi } from "./frontends/openapi.ts";
import { readTerraform } from "./frontends/terraform.ts";
import { type Document, asObject } from "./ir/document.ts";
import type { Fragment, Package } from "./ir/model.ts";
import { wholeFile } from "./ir/types.ts";
import { type PassOptions, buildKubernetesPackage, buildTerraformPackage } from "./passes/index.ts";
import { selectorOf } from "./passes/select.ts";
import { readBuiltIn, readBuiltInMetadata } from "./sources/built-in.ts";
import { type InputOptions, readInputs } from "./sources/inputs.ts";

/** The schema documents of a run's inputs, each format in the order given. */
export type Schemas = Readonly<Record<SchemaFormat, Document[]>>;

export async function readSchemas(options: InputOptions, reporter: Reporter): Promise<Schemas> {
  const schemas: Schemas = { openapi: [], crd: [], terraform: [] };
  if (!options.inputs?.length && !options.kubeVersions?.length && !options.cluster)
    schemas.openapi.push(await readBuiltIn());
  for await (const input of readInputs(options, reporter)) {
    const documents = flattenLists(input.documents);
    let found = false;
    for (const document of documents) {
      const format = formatOf(document);
      if (format) schemas[format].push(document);
      found ||= format !== undefined;
    }
    if (!found) {
      const isManifest = documents.some(({ value }) => "kind" in asObject(value));
      const hint = isManifest ? "; `codegen convert` takes manifests" : "";
      reporter.report(
        "not-a-schema",
        `found no swagger, OpenAPI document, CRD or Terraform provider schema here${hint}`,
        wholeFile(input.name),
      );
    }
  }
  return schemas;
}

/** Runs the frontends and the passes. Throws a `CodegenError` with all that is wrong so far. */
export async function buildPackage(schemas: Schemas, options: PassOptions, reporter: Reporter): Promise<Package> {
  const isTerraform = schemas.terraform.length > 0;
  if (isTerraform && schemas.openapi.length + schemas.crd.length > 0) {
    const message = "a Terraform provider schema can't be combined with Kubernetes schemas; run once for each";
    reporter.report("wrong-input", message, schemas.terraform[0]?.origin);
  }
  const fragments = isTerraform
    ? schemas.terraform.map((document) => readTerraform(document, reporter))
    : readKubernetes(schemas, reporter);
  await reporter.throwIfErrors();
  const pkg = (isTerraform ? buildTerraformPackage : buildKubernetesPackage)(fragments, options, reporter);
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

function readKubernetes({ openapi, crd }: Schemas, reporter: Reporter): Fragment[] {
  const given = [...readOpenApi(openapi, reporter), readCrds(crd, reporter)];
  const declared = new Set(given.flatMap(({ types }) => types.map(({ id }) => id)));
  const standard = readOpenApi([readBuiltInMetadata()], reporter);
  return [
    ...standard.map((fragment) => ({ ...fragment, types: fragment.types.filter(({ id }) => !declared.has(id)) })),
    ...given,
  ];
}

export async function loadPackage(options: InputOptions & PassOptions, reporter: Reporter): Promise<Package> {
  return buildPackage(await readSchemas(options, reporter), options, reporter);
}
