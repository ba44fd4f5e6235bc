// The SDKs that a converted program is written for.
import { failure } from "../../diagnostics/diagnostic.ts";
import { compile } from "../../driver/pipeline.ts";
import { readBuiltInSchema, readLockFile, readSchemas } from "../../driver/read.ts";
import { type Run, aside } from "../../driver/run/run.ts";
import { openSdk } from "../../driver/sdks.ts";
import type { LoadSettings, Settings } from "../../driver/settings.ts";
import { baseOf } from "../../model/ir/types.ts";
import type { Language, RuntimeName, TargetSettings } from "../../runtimes/index.ts";
import { kindId } from "../../schema/ir/nodes.ts";
import type { SchemaDocument, Schemas } from "../../schema/ir/schema.ts";
import { joinSchemas } from "../../schema/ir/schemas.ts";
import { namesInput } from "../../sources/inputs.ts";
import type { OpenSdk } from "../../targets/target.ts";
import { findResource } from "./kinds.ts";
import { type Kind, type KubernetesObject, resourceIdOf } from "../manifests/objects.ts";

/** The schemas that were given, and the CRDs of the manifests' own objects, which take the place of others for their kinds. */
export async function schemasFor(
  objects: readonly KubernetesObject[],
  crds: Iterable<SchemaDocument>,
  options: Settings,
  run: Run,
): Promise<Schemas> {
  const used = new Set(objects.map(resourceIdOf));
  const own = [...crds].filter(({ kinds }) => kinds.some((kind) => used.has(kindId(kind))));
  if (!namesInput(options) && own.length > 0) return joinSchemas([{ crd: own }]);
  const given = await readSchemas(options, run);
  const ids = new Set(own.flatMap(({ kinds }) => kinds.map(kindId)));
  return { ...given, crd: [...given.crd.filter(({ kinds }) => !kinds.some((kind) => ids.has(kindId(kind)))), ...own] };
}

export const includesFor = (objects: readonly Kind[]): string[] =>
  [...new Set(objects.map((object) => resourceIdOf(object).replace(":", "/")))].sort();

/** Adds the CRDs of kinds that the schemas lack. */
export function withMoreCrds(schemas: Schemas, crds: readonly SchemaDocument[]): Schemas {
  const known = new Set(schemas.crd.flatMap(({ kinds }) => kinds.map(kindId)));
  return {
    ...schemas,
    crd: [...schemas.crd, ...crds.filter(({ kinds }) => !kinds.some((kind) => known.has(kindId(kind))))],
  };
}

export interface ChosenSdks {
  readonly sdks: readonly OpenSdk[];
  readonly schemas: Schemas;
  /** The schemas that were given lack the built-in kinds, so those come from the built-in schema. */
  readonly addsBuiltIn: boolean;
  /** The patterns that select a project's kinds. */
  readonly include: readonly string[];
}

/**
 * Alone, the program is for the SDK that the same schemas and settings generate, with the base SDK beside it if that is
 * an extension. As a project, it has an SDK of its own with just its kinds, and with
 * `keeps` also those that the options select.
 */
export async function chooseSdks(
  objects: readonly KubernetesObject[],
  given: Schemas,
  language: Language,
  options: Settings,
  project: { readonly moreCrds: readonly SchemaDocument[]; readonly keeps: readonly Kind[] | undefined } | undefined,
  run: Run,
): Promise<ChosenSdks> {
  const sdkOf = async (schemas: Schemas, passes: LoadSettings, settings: TargetSettings): Promise<OpenSdk> => {
    const lockFile = await readLockFile(schemas, passes, run);
    // A warning about a schema belongs to generating its SDK; here only what the manifests use matters.
    const { pkg } = await compile(schemas, passes, aside(run), { lock: lockFile?.lock });
    return openSdk(pkg, language, settings);
  };
  const first = await sdkOf(given, project ? { ...options, include: [], exclude: [] } : options, options);
  if (!first.target.programRules) throw failure("usage", `convert can't write a program for ${first.pkg.runtime}`);
  const addsBuiltIn = baseOf(first.pkg) !== undefined;
  let [sdks, schemas] = [[first], given];
  if (addsBuiltIn) {
    const { strictEnums, lean } = first.settings;
    const base = { ...first.target.baseOptions?.(first.settings), strictEnums, lean };
    const builtIn = await readBuiltInSchema(run.reporter);
    schemas = { ...given, openapi: [builtIn, ...given.openapi] };
    sdks = [
      first,
      await sdkOf(joinSchemas([{ openapi: [builtIn] }]), { runtime: first.pkg.runtime as RuntimeName }, base),
    ];
  }
  // A config without patterns selects every kind.
  const kept = project?.keeps ? (options.include?.length ? options.include : ["**"]) : [];
  const gone = includesFor(project?.keeps?.filter((kind) => !findResource(sdks, kind)) ?? []);
  const include = [...new Set([...kept.filter((pattern) => !gone.includes(pattern)), ...includesFor(objects)])];
  // With an unknown kind the run ends in errors, which the whole schemas explain best.
  if (project && objects.every((object) => findResource(sdks, object))) {
    schemas = withMoreCrds(schemas, project.moreCrds);
    const narrowed = project.keeps ? {} : { exclude: [], patch: false, sharedTypes: {} };
    sdks = [await sdkOf(schemas, { ...options, include, ...narrowed }, options)];
  }
  return { sdks, schemas, include, addsBuiltIn };
}
