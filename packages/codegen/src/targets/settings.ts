import { withoutUserInfo } from "../diagnostics/credentials.ts";
import type { Package } from "../ir/model.ts";

/** What every package's metadata holds. A target's own section may override each. */
export interface Release {
  /** The package's own version. */
  readonly version: string;
  /** An SPDX expression. */
  readonly license: string;
  /** Empty when none is set. */
  readonly repository: string;
}

/** Stands in where a registry or a licence demands a name. */
export const UNNAMED_AUTHOR = "The authors of this SDK";

/** The settings that all targets share. Each target adds its own section. */
export interface CommonSettings extends Release {
  readonly name: string;
  /** Who the packages' metadata and licence files name. */
  readonly author: string;
  /** The version of the provider plugin that a base SDK asks for. */
  readonly pluginVersion: string;
  readonly strictEnums: boolean;
  /** Leave out what costs a compiler most and few programs use. */
  readonly lean: boolean;
  /** The oldest release of the base SDK that an extension can use. */
  readonly oldestBase: string;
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

export const releaseOf = ({ version, license, repository }: Release): Release => ({ version, license, repository });

/** By default a base SDK has the published SDK's name, and an extension crd2pulumi's. */
export function commonSettings(
  { flavor, coreTypes }: Package,
  options: Partly<CommonSettings & { extensionName: string }>,
): CommonSettings {
  const pluginVersion = options.pluginVersion ?? PUBLISHED_VERSION;
  const name = options.name ?? (flavor === "base" ? "kubernetes" : (options.extensionName ?? "crds"));
  return {
    name,
    author: options.author ?? UNNAMED_AUTHOR,
    version: options.version ?? (flavor === "base" ? pluginVersion : "0.1.0"),
    license: options.license ?? "Apache-2.0",
    repository: withoutUserInfo(options.repository ?? ""),
    pluginVersion,
    strictEnums: options.strictEnums ?? false,
    lean: options.lean ?? false,
    oldestBase: coreTypes ? PUBLISHED_VERSION : "4.0.0",
  };
}
