import type { Package } from "../ir/model.ts";

interface Release {
  /** The package's own version. */
  readonly version: string;
  /** An SPDX expression. */
  readonly license: string;
  /** Empty when none is set. */
  readonly repository: string;
}

export interface MavenCoordinates {
  readonly groupId: string;
  readonly artifactId: string;
  readonly version: string;
}

export interface TerraformProviderSettings {
  /** The npm name. */
  readonly name: string;
  /** The provider's version, which its schema does not hold. */
  readonly providerVersion: string;
  readonly constraint: string;
  readonly source: string;
}

/** Each language's package settings. `base` is the SDK that an extension builds on. */
export interface Settings extends Release {
  readonly name: string;
  /** The version of the provider plugin that a base SDK asks for. */
  readonly pluginVersion: string;
  readonly strictEnums: boolean;
  readonly ts: Release & { readonly name: string; readonly base: { readonly name: string; readonly version: string } };
  readonly go: Release & {
    readonly module: string;
    readonly base: { readonly module: string; readonly version: string };
  };
  readonly java: Release &
    MavenCoordinates & { readonly package: string; readonly base: MavenCoordinates & { readonly package: string } };
  readonly kotlin: Release & MavenCoordinates;
  readonly cdktf: Release & {
    readonly runtime: "cdktf" | "cdktn";
    readonly providers: Readonly<Record<string, Partly<TerraformProviderSettings>>>;
  } & Partly<Pick<TerraformProviderSettings, "providerVersion">>;
}

type Partly<T> = { readonly [Key in keyof T]?: (T[Key] extends object ? Partly<T[Key]> : T[Key]) | undefined };

export type SettingsOptions = Partly<Settings>;

const PUBLISHED_VERSION = "4.32.0";
const PUBLISHED_GO_MODULE = "github.com/pulumi/pulumi-kubernetes/sdk/v4";
/** The oldest Java SDK that an extension is tested with. A program's own dependency on a newer one wins. */
const OLDEST_JAVA_VERSION = "4.0.0";

function over<T extends object>(defaults: T, given: object | undefined): T {
  return { ...defaults, ...Object.fromEntries(Object.entries(given ?? {}).filter(([, value]) => value !== undefined)) };
}

/** By default a base SDK has the published SDK's names, and an extension crd2pulumi's. */
export function resolveSettings(flavor: Package["flavor"], options: SettingsOptions): Settings {
  const name = options.name ?? (flavor === "base" ? "kubernetes" : "crds");
  const pluginVersion = options.pluginVersion ?? PUBLISHED_VERSION;
  const release: Release = {
    version: options.version ?? (flavor === "base" ? pluginVersion : "0.1.0"),
    license: options.license ?? "Apache-2.0",
    repository: options.repository ?? "",
  };
  const ts = over({ ...release, name: `@pulumi/${name}` }, options.ts);
  const go = over(
    { ...release, module: name === "kubernetes" ? PUBLISHED_GO_MODULE : `example.com/${name}` },
    options.go,
  );
  const java = over(
    { ...release, groupId: "com.pulumi", artifactId: name, package: `com.pulumi.${name.replaceAll("-", "")}` },
    options.java,
  );
  const javaBase = {
    groupId: "com.pulumi",
    artifactId: "kubernetes",
    version: OLDEST_JAVA_VERSION,
    package: "com.pulumi.kubernetes",
  };
  return {
    ...release,
    name,
    pluginVersion,
    strictEnums: options.strictEnums ?? false,
    ts: { ...ts, base: over({ name: "@pulumi/kubernetes", version: "^4.0.0" }, options.ts?.base) },
    go: { ...go, base: over({ module: PUBLISHED_GO_MODULE, version: `v${PUBLISHED_VERSION}` }, options.go?.base) },
    java: { ...java, base: over(javaBase, options.java?.base) },
    kotlin: over(
      { ...release, version: java.version, groupId: java.groupId, artifactId: `${java.artifactId}-kotlin` },
      options.kotlin,
    ),
    cdktf: over<Settings["cdktf"]>({ ...release, runtime: "cdktf", providers: {} }, options.cdktf),
  };
}
