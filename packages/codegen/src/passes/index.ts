import type { Reporter } from "../diagnostics/reporter.ts";
import type { Fragment, ObjectType, Package, TypeId } from "../ir/model.ts";
import { deriveWrappers } from "../ir/wrappers.ts";
import { addAliases } from "./aliases.ts";
import { lookUp } from "../ir/collections.ts";
import { addChartComponents } from "./charts.ts";
import { CORE_MODULE, candidatesIn, withCoreOfBase } from "./core-base.ts";
import { type CoreTypeSettings, useCoreTypes } from "./core-types.ts";
import { labelModules } from "./labels.ts";
import { merge } from "./merge.ts";
import { derivePatches } from "./patch.ts";
import { addProvider, isProviderType } from "./provider.ts";
import { POINTERS_FOR_EXTENSIONS, PUBLISHED_BASE } from "./published-base.ts";
import { dropReservedFields } from "./reserved-names.ts";
import { deriveResources } from "./resources.ts";
import { type Selection, prune, select } from "./select.ts";
import { shareShapes } from "./share.ts";
import { reportUnmatched } from "./unmatched.ts";
import type { Lock } from "../ir/lock.ts";
import { keepFormerConstants } from "./former-constants.ts";
import { addLockedNames } from "./locked-names.ts";

export interface PassOptions extends Selection {
  /** Derive Patch variants. On by default. */
  readonly patch?: boolean | undefined;
  /** Write equal inline types of a module once. On by default. */
  readonly share?: boolean | undefined;
  /** Where a CRD embeds a type of Kubernetes, use the base SDK's. Off by default. */
  readonly coreTypes?: boolean | CoreTypeSettings | undefined;
  /** In TypeScript, accept only the values that an enum lists. */
  readonly strictEnums?: boolean | undefined;
  /** The version of the provider plugin that a base SDK asks for. Later ones take more inputs. */
  readonly pluginVersion?: string | undefined;
  /** The names of packages from `pulumi package add --extension`, whose tokens become aliases. */
  readonly fromExtensions?: readonly string[] | undefined;
  /** Module names, by API group. */
  readonly modules?: Readonly<Record<string, string>> | undefined;
  /** Names of shared types, by `GROUP/VERSION/Kind.field.field` of any one place that has the shape. */
  readonly sharedTypes?: Readonly<Record<string, string>> | undefined;
}

/** What the passes are given besides the package. `standard` is the base SDK that an extension takes core types from. */
export interface PassContext {
  readonly options: PassOptions;
  readonly reporter: Reporter;
  readonly lock: Lock | undefined;
  readonly standard: Package | undefined;
}

/** The resources of some fragments. Aliases come before the selection, so that a subset agrees with the whole. */
export const withResources = (fragments: readonly Fragment[], { fromExtensions = [] }: PassOptions): Package =>
  addAliases(deriveResources(merge(fragments, "base")), fromExtensions);

/** Decides what takes all the inputs to know: the flavor, the modules' names and the selection. It reads no inline type. */
export function outlinePackage(fragments: readonly Fragment[], context: PassContext): Package {
  const { options, reporter, lock, standard } = context;
  let pkg = addProvider(withResources(fragments, options), PUBLISHED_BASE, options.pluginVersion);
  pkg = addChartComponents(pkg, options.pluginVersion);
  if (standard && pkg.base) {
    if (!pkg.modules.has(CORE_MODULE)) pkg = withCoreOfBase(pkg, standard);
    else
      reporter.report(
        "core-type",
        "--core-types has no effect, since this extension's swagger declares core/v1 itself",
      );
  }
  return select(labelModules(pkg, options.modules ?? {}, lock?.modules ?? new Map(), reporter), options, reporter);
}

/** The types that a copy in a CRD may become. Unset where `coreTypes` is off, or has no effect. */
export function coreCandidates(outline: Package, { options, standard }: PassContext): ObjectType[] | undefined {
  if (!options.coreTypes || (outline.base && !outline.base.modules.includes(CORE_MODULE))) return undefined;
  return candidatesIn(outline.base && standard ? standard : outline).map(({ id }) => lookUp(outline.types, id));
}

/** The published Go SDK declares the types that no resource reaches too. */
export const keepsAllTypes = ({ flavor, omitted }: Package): boolean => flavor === "base" && omitted.length === 0;

export interface Refinement {
  readonly candidates: readonly ObjectType[] | undefined;
  readonly keepAllTypes: boolean;
  /** Types that other parts of the package refer to. */
  readonly roots: readonly TypeId[];
  /** Receives each path or pattern of the config that names something here. */
  readonly matched: Set<string>;
}

/** The passes over inline types. None looks from one API group into another, so they can take a group at a time. */
export function refine(part: Package, refinement: Refinement, { options, reporter, lock }: PassContext): Package {
  const { candidates, keepAllTypes, roots, matched } = refinement;
  let pkg = part;
  if (candidates) pkg = useCoreTypes(pkg, candidates, coreSettingsOf(options), lock, matched, reporter);
  pkg = dropReservedFields(prune(pkg, keepAllTypes, roots), reporter);
  if (lock) pkg = keepFormerConstants(pkg, lock);
  if (options.share !== false) pkg = shareShapes(pkg, options.sharedTypes ?? {}, lock, matched);
  return lock ? addLockedNames(pkg, lock) : pkg;
}

const coreSettingsOf = ({ coreTypes }: PassOptions): CoreTypeSettings =>
  typeof coreTypes === "object" ? coreTypes : {};

/** The passes over the whole, once it is small. */
export function finishPackage(refined: Package, matched: ReadonlySet<string>, context: PassContext): Package {
  const { options, reporter } = context;
  const { force = {}, forbid = [] } = refined.coreTypes ? coreSettingsOf(options) : {};
  const named = {
    "coreTypes.forbid": forbid,
    "coreTypes.force": Object.keys(force),
    sharedTypes: options.share === false ? [] : Object.keys(options.sharedTypes ?? {}),
  };
  reportUnmatched(refined, named, matched, reporter);
  const pkg = options.patch === false ? refined : derivePatches(refined, isProviderType, reporter);
  return deriveWrappers(prune(pkg, keepsAllTypes(pkg)), POINTERS_FOR_EXTENSIONS);
}

export function buildTerraformPackage(
  fragments: readonly Fragment[],
  options: PassOptions,
  reporter: Reporter,
): Package {
  return select(merge(fragments, "terraform"), options, reporter);
}
