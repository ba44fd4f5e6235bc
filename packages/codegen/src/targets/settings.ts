import { withoutUserInfo } from "../diagnostics/credentials.ts";
import type { Origin, Package } from "../ir/model.ts";

/** What every package's metadata holds. A target's own section may override each. */
export interface Release {
  /** The package's own version. */
  readonly version: string;
  /** An SPDX expression, or the name of another licence. Empty when none is set. */
  readonly license: string;
  /** Empty when none is set. */
  readonly repository: string;
}

/** What a language's settings know beyond its section of the config. */
export interface Publication {
  /** The user chose the package's name. A default one is in a registry someone else's, or free for anyone to take. */
  readonly isNamed: boolean;
}

/** A setting that a package's registry would refuse. */
export interface Refusal {
  /** The setting's value, by which its place in the config file is found. */
  readonly value: string;
  readonly message: string;
}

/** The settings that all targets share. Each target adds its own section. */
export interface CommonSettings extends Release {
  readonly name: string;
  /** Who the packages' metadata and licence files name. Empty when none is set. */
  readonly author: string;
  /** The version of the provider plugin that a base SDK asks for. */
  readonly pluginVersion: string;
  readonly strictEnums: boolean;
  /** Leave out what costs a compiler most and few programs use. */
  readonly lean: boolean;
  /** The oldest release of the base SDK that an extension can use. */
  readonly oldestBase: string;
  /** A base SDK under the name of the published one, which a registry of the user's own may serve in its place. */
  readonly isStandIn: boolean;
  /** Where the config file has each version and package name, by its text. */
  readonly places: Readonly<Record<string, Origin>>;
}

/** Settings as a user gives them, where any key at any depth may be left out. */
export type Partly<T> = { readonly [Key in keyof T]?: (T[Key] extends object ? Partly<T[Key]> : T[Key]) | undefined };

/** The release of the published SDKs that ours match. */
export const PUBLISHED_VERSION = "4.32.0";

export function withDefaults<T extends object>(given: object | undefined, defaults: T): T {
  const set = Object.entries(given ?? {}).filter(([, value]) => value !== undefined);
  return {
    ...defaults,
    ...Object.fromEntries(set.map(([key, value]) => [key, key === "repository" ? withoutUserInfo(value) : value])),
  };
}

/** PyPI and Maven take a repository's web address, and none of git's own forms. */
export const webAddress = (repository: string): string =>
  repository.replace(/^git\+/, "").replace(/^(?:ssh:\/\/)?[\w.-]+@([\w.-]+)(?::\d+\/|[:/])/, "https://$1/");

export const releaseOf = ({ version, license, repository }: Release): Release => ({ version, license, repository });

/** By default a base SDK has the published SDK's name, and an extension crd2pulumi's. */
export function commonSettings(
  { flavor, coreTypes }: Package,
  options: Partly<Omit<CommonSettings, "places"> & { extensionName: string }> & Partial<Pick<CommonSettings, "places">>,
): CommonSettings {
  const pluginVersion = options.pluginVersion ?? PUBLISHED_VERSION;
  const name = options.name ?? (flavor === "base" ? "kubernetes" : (options.extensionName ?? "crds"));
  return {
    name,
    author: options.author ?? "",
    version: options.version ?? (flavor === "base" ? pluginVersion : "0.1.0"),
    license: options.license ?? "",
    repository: withoutUserInfo(options.repository ?? ""),
    pluginVersion,
    strictEnums: options.strictEnums ?? false,
    lean: options.lean ?? false,
    oldestBase: coreTypes ? PUBLISHED_VERSION : "4.0.0",
    isStandIn: flavor === "base" && name === "kubernetes",
    places: options.places ?? {},
  };
}

/** Why a package must not be published, or nothing if it may be. `key` is the setting that names it. */
export const whyPrivate = (
  { isNamed, isStandIn }: Publication & Pick<CommonSettings, "isStandIn">,
  key: string,
): string =>
  isNamed || isStandIn
    ? ""
    : `This package has a default name, which is not yours to publish. Set ${key} in the codegen config and generate again.`;
