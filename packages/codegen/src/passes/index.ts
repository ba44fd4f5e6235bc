import type { Reporter } from "../diagnostics/reporter.ts";
import type { Fragment, Package } from "../ir/model.ts";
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
import type { Lock } from "../ir/lock.ts";
import { addLockedNames } from "./locked-names.ts";
import { keepFormerEnums } from "./former-enums.ts";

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

/**
 * Aliases and module names come before the selection, so that a subset agrees with the whole on both. `standard` is the
 * base SDK that an extension takes core types from.
 */
export function buildKubernetesPackage(
  fragments: readonly Fragment[],
  options: PassOptions,
  reporter: Reporter,
  lock?: Lock,
  standard?: Package,
): Package {
  let pkg = addProvider(
    addAliases(deriveResources(merge(fragments, "base")), options.fromExtensions ?? []),
    PUBLISHED_BASE,
    options.pluginVersion,
  );
  pkg = addChartComponents(pkg, options.pluginVersion);
  if (standard && pkg.base) {
    if (!pkg.modules.has(CORE_MODULE)) pkg = withCoreOfBase(pkg, standard);
    else
      reporter.report(
        "core-type",
        "--core-types has no effect, since this extension's swagger declares core/v1 itself",
      );
  }
  pkg = select(labelModules(pkg, options.modules ?? {}, lock?.modules ?? new Map(), reporter), options, reporter);
  if (options.coreTypes && (!pkg.base || pkg.base.modules.includes(CORE_MODULE))) {
    const candidates = candidatesIn(pkg.base && standard ? standard : pkg).map(({ id }) => lookUp(pkg.types, id));
    pkg = useCoreTypes(pkg, candidates, options.coreTypes === true ? {} : options.coreTypes, lock, reporter);
  }
  // The published Go SDK declares the types that no resource reaches too.
  const keepAllTypes = pkg.flavor === "base" && pkg.omitted.length === 0;
  pkg = dropReservedFields(prune(pkg, keepAllTypes), reporter);
  if (lock && !options.strictEnums) pkg = keepFormerEnums(pkg, lock);
  if (lock) pkg = addLockedNames(pkg, lock);
  if (options.share !== false) pkg = shareShapes(pkg, options.sharedTypes ?? {}, lock, reporter);
  if (options.patch !== false) pkg = derivePatches(pkg, isProviderType, reporter);
  return deriveWrappers(prune(pkg, keepAllTypes), POINTERS_FOR_EXTENSIONS);
}

export function buildTerraformPackage(
  fragments: readonly Fragment[],
  options: PassOptions,
  reporter: Reporter,
): Package {
  return select(merge(fragments, "terraform"), options, reporter);
}
