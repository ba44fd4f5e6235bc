import type { Selection } from "./select.ts";

/** The settings that decide what a package declares. */
export interface ModelSettings extends Selection {
  /** Derive Patch variants. On by default. */
  readonly patch?: boolean | undefined;
  /** Write equal inline types of a module once. On by default. */
  readonly share?: boolean | undefined;
  /** Where a CRD embeds a type of Kubernetes, use the base SDK's. Off by default. */
  readonly coreTypes?: boolean | CoreTypeSettings | undefined;
  /** The version of the provider plugin that a base SDK asks for. Later ones take more inputs. */
  readonly pluginVersion?: string | undefined;
  /** The names of packages from `pulumi package add --extension`, whose tokens become aliases. */
  readonly fromExtensions?: readonly string[] | undefined;
  /** Module names, by API group. */
  readonly modules?: Readonly<Record<string, string>> | undefined;
  /** Names of shared types, by `GROUP/VERSION/Kind.field.field` of any one place that has the shape. */
  readonly sharedTypes?: Readonly<Record<string, string>> | undefined;
}

export interface CoreTypeSettings {
  /** The API that the base SDK has at least. The default is `built-in`, which the published SDKs have too. */
  readonly base?: "built-in" | "published" | undefined;
  /** Type names, by `GROUP/VERSION/Kind.field.field`, in which `*` stands for any text. */
  readonly force?: Readonly<Record<string, string>> | undefined;
  readonly forbid?: readonly string[] | undefined;
}

export const coreSettingsOf = ({ coreTypes }: ModelSettings): CoreTypeSettings =>
  typeof coreTypes === "object" ? coreTypes : {};
