import { existsSync } from "node:fs";
import type { Reporter } from "../diagnostics/reporter.ts";
import type { GenerateOptions } from "../options.ts";

/** The flags that the user typed. */
export interface Flags {
  readonly lang?: string[];
  readonly out?: string;
  readonly kubeVersion?: string[];
  readonly kubeBaseUrl?: string;
  readonly cluster?: true | string;
  readonly timeout?: number;
  readonly include?: string[];
  readonly exclude?: string[];
  readonly patch?: boolean;
  readonly share?: boolean;
  readonly strictEnums?: boolean;
  readonly name?: string;
  readonly packageVersion?: string;
  readonly pluginVersion?: string;
  readonly providerVersion?: string;
  readonly runtime?: "cdktf" | "cdktn";
  readonly templates?: string;
  readonly format?: boolean;
  readonly verify?: boolean;
  readonly check?: boolean;
  readonly config?: string;
  readonly json?: boolean;
  readonly quiet?: boolean;
  readonly markdown?: boolean;
  readonly schema?: string[];
}

const CONFIG_FILES = ["codegen.config.yaml", "codegen.config.yml", "codegen.config.json"];

const defined = <T extends object>(values: T): Partial<T> =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Partial<T>;

/** Lays the flags over the config file. Any input on the command line replaces all of the file's. */
export async function resolveOptions(
  inputs: readonly string[],
  flags: Flags,
  reporter: Reporter,
): Promise<GenerateOptions> {
  const file = flags.config ?? CONFIG_FILES.find((name) => existsSync(name));
  const config = file === undefined ? {} : await (await import("../config/file.ts")).readConfig(file, reporter);

  const {
    out,
    include,
    exclude,
    patch,
    share,
    strictEnums,
    templates,
    format,
    name,
    pluginVersion,
    kubeBaseUrl,
    timeout,
    packageVersion: version,
  } = flags;
  const settings = defined({ name, version, pluginVersion, kubeBaseUrl, timeout });
  const cdktf = defined({ runtime: flags.runtime, providerVersion: flags.providerVersion });
  if (Object.keys({ ...settings, ...cdktf }).length > 0)
    (await import("../config/check.ts")).checkOptions({ ...settings, cdktf } as GenerateOptions);

  const hasInput = inputs.length > 0 || flags.kubeVersion !== undefined || flags.cluster !== undefined;
  const release = defined({ version });
  return {
    ...config,
    ...(hasInput ? { inputs, kubeVersions: flags.kubeVersion, cluster: flags.cluster } : {}),
    ...defined({ out, include, exclude, patch, share, strictEnums, templates, format }),
    ...settings,
    languages: flags.lang ?? config.languages ?? [],
    ts: { ...config.ts, ...release },
    go: { ...config.go, ...release },
    java: { ...config.java, ...release },
    kotlin: { ...config.kotlin, ...release },
    cdktf: { ...config.cdktf, ...release, ...cdktf },
  };
}
