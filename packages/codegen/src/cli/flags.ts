import { existsSync } from "node:fs";
import type { Reporter } from "../diagnostics/reporter.ts";
import type { GenerateOptions } from "../options.ts";
import { LANGUAGES, type Language, TARGETS } from "../targets/index.ts";

/** The flags that the user typed. Those that a target declares are here too, each under its key. */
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
  readonly coreTypes?: boolean;
  readonly name?: string;
  readonly packageVersion?: string;
  readonly pluginVersion?: string;
  readonly fromExtension?: string[];
  readonly templates?: string;
  readonly lock?: string;
  readonly format?: boolean;
  readonly verify?: boolean;
  readonly check?: boolean;
  readonly config?: string;
  readonly json?: boolean;
  readonly quiet?: boolean;
  readonly markdown?: boolean;
  readonly schema?: string[];
  readonly adopt?: boolean;
  readonly namespace?: string;
  readonly strict?: boolean;
  readonly values?: boolean;
}

const CONFIG_FILES = ["codegen.config.yaml", "codegen.config.yml", "codegen.config.json"];

const defined = <T extends object>(values: T): Partial<T> =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Partial<T>;

/** What the flags set in each target's section. `--package-version` overrides the version of every one. */
function sectionFlags(flags: Flags): [Language, object][] {
  return LANGUAGES.flatMap((language): [Language, object][] => {
    const { settings = {}, flags: ownFlags = [] } = TARGETS[language];
    const given = defined({
      version: "version" in settings ? flags.packageVersion : undefined,
      ...Object.fromEntries(ownFlags.map(({ key }) => [key, flags[key as keyof Flags]])),
    });
    return Object.keys(given).length > 0 ? [[language, given]] : [];
  });
}

/** Combines the config file and the flags, which override it. Any input on the command line replaces all of the file's. */
export async function resolveOptions(
  inputs: readonly string[],
  flags: Flags,
  reporter: Reporter,
): Promise<GenerateOptions> {
  const file = flags.config ?? CONFIG_FILES.find((name) => existsSync(name));
  const config: Partial<GenerateOptions> =
    file === undefined ? {} : await (await import("../config/file.ts")).readConfig(file, reporter);

  const {
    out,
    include,
    exclude,
    patch,
    share,
    strictEnums,
    templates,
    lock,
    format,
    name,
    pluginVersion,
    kubeBaseUrl,
    timeout,
    packageVersion: version,
    fromExtension: fromExtensions,
  } = flags;
  const settings = defined({ name, version, pluginVersion, fromExtensions, kubeBaseUrl, timeout });
  const sections = sectionFlags(flags);
  if (Object.keys(settings).length + sections.length > 0) {
    const { checkOptions } = await import("../config/check.ts");
    // Checked apart, so that a wrong --package-version is not reported again for each section.
    checkOptions(settings);
    checkOptions(Object.fromEntries(sections));
  }

  const hasInput = inputs.length > 0 || flags.kubeVersion !== undefined || flags.cluster !== undefined;
  return {
    ...config,
    ...(hasInput ? { inputs, kubeVersions: flags.kubeVersion, cluster: flags.cluster, projectFolder: undefined } : {}),
    coreTypes: config.coreTypes || flags.coreTypes,
    ...defined({ out, include, exclude, patch, share, strictEnums, templates, lock, format }),
    ...settings,
    languages: flags.lang ?? config.languages ?? [],
    ...Object.fromEntries(sections.map(([language, given]) => [language, { ...config[language], ...given }])),
  };
}
