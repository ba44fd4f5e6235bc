// The files that let a converted project's SDK be generated again, with more kinds.
import { isAbsolute, relative } from "node:path";
import { dump } from "js-yaml";
import { displayUrl, looksLikeUrl, withoutUserInfo } from "../diagnostics/credentials.ts";
import type { GenerateOptions } from "../options.ts";
import { MANIFEST_FILE, digestOf, formatManifest } from "../output/manifest.ts";
import { isChartAddress } from "../sources/chart/location.ts";
import type { Input } from "../sources/inputs.ts";
import type { Language } from "../targets/index.ts";
import type { GeneratedFile } from "../targets/target.ts";

export interface ProjectSdk {
  readonly language: Language;
  readonly folder: string;
  readonly include: readonly string[];
  readonly addsBuiltIn: boolean;
  /** The files of the project that hold CRDs. */
  readonly crdFiles: readonly string[];
}

/** Any part of a URL may be a credential, so only what messages show of one is written down. */
function asConfigInput(input: Input, folder: string): { entry?: unknown; missing?: string } {
  if (typeof input === "object" && "chart" in input)
    return {
      entry: {
        ...input,
        chart: withoutUserInfo(input.chart),
        repository: input.repository && withoutUserInfo(input.repository),
      },
    };
  const text = typeof input === "string" ? input : "url" in input ? input.url : "-";
  if (isChartAddress(text)) return { entry: text.replace(/(?<=:\/\/)[^/]*@/, "") };
  if (text === "-") return { missing: "the schemas that came from standard input" };
  if (looksLikeUrl(text)) return displayUrl(text) === text ? { entry: input } : { missing: displayUrl(text) };
  return { entry: fromProject(text, folder) };
}

const fromProject = (path: string, folder: string): string =>
  isAbsolute(path) ? path : relative(folder, path).replaceAll("\\", "/") || ".";

/** The settings that mean the same in any folder, and hold no credential. */
const PLAIN_KEYS = [
  "name",
  "version",
  "license",
  "author",
  "pluginVersion",
  "fromExtensions",
  "modules",
  "share",
  "strictEnums",
  "lean",
  "coreTypes",
  "format",
] as const;

export function configFile(
  options: GenerateOptions,
  { language, folder, include, addsBuiltIn, crdFiles }: ProjectSdk,
): GeneratedFile {
  const { kubeVersions = [], cluster, templates, lock, charts } = options;
  const given = (options.inputs ?? []).map((input) => asConfigInput(input, folder));
  const inputs = [...given.flatMap(({ entry }) => entry ?? []), ...crdFiles];
  const isDefault = given.length + kubeVersions.length === 0 && !cluster;
  const versions = addsBuiltIn || isDefault ? ["built-in", ...kubeVersions] : kubeVersions;
  const repository = (section: { repository?: string | undefined } | undefined): object | undefined =>
    section && { ...section, repository: section.repository && withoutUserInfo(section.repository) };
  const sections = language === "kotlin" ? (["java", "kotlin"] as const) : [language];
  const settings = {
    ...repository({ repository: options.repository }),
    ...Object.fromEntries(sections.map((key) => [key, repository(options[key])])),
    ...Object.fromEntries(
      Object.entries({ templates, lock }).map(([key, path]) => [key, path && fromProject(path, folder)]),
    ),
  };
  const yaml = (value: object): string => dump(JSON.parse(JSON.stringify(value)), { lineWidth: -1, quotingType: '"' });
  const text = [
    "# `codegen` in this folder generates sdk/ from these settings.\n",
    ...given.flatMap(({ missing }) => (missing ? [`# First add to inputs: ${missing}\n`] : [])),
    ...(charts
      ? ['# First copy "charts" from your own config. It is not repeated here, since values may be secret.\n']
      : []),
    yaml({
      languages: [language],
      out: "sdk",
      flat: true,
      patch: false,
      ...Object.fromEntries(PLAIN_KEYS.map((key) => [key, options[key]])),
      ...settings,
    }),
    "\n# The schemas. Add a CRD's file, a folder or a chart to inputs.\n",
    yaml({ kubeVersions: versions.length > 0 ? versions : undefined, cluster, inputs }),
    "\n# The kinds. Add one as GROUP/VERSION/Kind; `codegen list --include '**'` shows them all.\n",
    yaml({ include }),
  ];
  return { path: "codegen.config.yaml", text: text.join("") };
}

/** The SDK's files under `sdk/`, with a manifest of their own, by which a later run knows them as its own. */
export async function* sdkFolder(
  files: AsyncIterable<GeneratedFile>,
  inputs: readonly string[],
): AsyncIterable<GeneratedFile> {
  const digests = new Map<string, string[]>();
  for await (const { path, text } of files) {
    digests.set(path, [digestOf(Buffer.from(text))]);
    yield { path: `sdk/${path}`, text };
  }
  yield { path: `sdk/${MANIFEST_FILE}`, text: formatManifest({ inputs, files: digests }) };
}
