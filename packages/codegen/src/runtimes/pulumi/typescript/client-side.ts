// The components that declare the objects of a chart, a manifest or a kustomization in the program.
import type { GeneratedFile } from "../../../languages/shared/files.ts";
import { quote } from "../../../languages/shared/text.ts";
import type { Naming } from "../../../targets/naming/naming.ts";
import type { SourceFile } from "../../../targets/source-files.ts";
import { hasClientSideComponents, kindKey, omittedKinds } from "../shared/manifest-kinds.ts";
import { resourceFile } from "./naming.ts";
import type { Settings } from "./settings.ts";

export interface ClassView {
  readonly doc: string;
  readonly name: string;
  readonly file: string;
  readonly types: readonly string[];
}

export interface FolderExports {
  readonly classes: readonly ClassView[];
  readonly functions: readonly { readonly name: string; readonly file: string }[];
}

const component = (name: string, file: string, ...types: string[]): ClassView => ({ doc: "", name, file, types });

const EXPORTS: ReadonlyMap<string, FolderExports> = new Map([
  ["helm/v3", { classes: [component("Chart", "helm", "ChartOpts", "FetchOpts", "LocalChartOpts")], functions: [] }],
  ["kustomize", { classes: [component("Directory", "kustomize")], functions: [] }],
  [
    "yaml",
    {
      classes: [
        component("CollectionComponentResource", "yaml", "ConfigOpts"),
        component("ConfigFile", "yaml", "ConfigFileOpts"),
        component("ConfigGroup", "yaml", "ConfigGroupOpts"),
      ],
      functions: ["getChildOpts", "getInvokeOpts", "parse", "skipAwait"].map((name) => ({ name, file: "yaml" })),
    },
  ],
]);

export const clientSideExports = ({ pkg }: Naming, folder: string): FolderExports =>
  (hasClientSideComponents(pkg) && EXPORTS.get(folder)) || { classes: [], functions: [] };

export function* clientSideFiles(naming: Naming, settings: Settings, source: SourceFile): Iterable<GeneratedFile> {
  const { pkg } = naming;
  if (!hasClientSideComponents(pkg)) return;
  const views = (role: "object" | "list"): { key: string; file: string; name: string }[] =>
    pkg.resources
      .filter((resource) => resource.role === role)
      .map((resource) => ({
        // The published SDK knows Status as `meta/v1/Status`, though its apiVersion is `v1`.
        key: resource.module === "meta/v1" ? quote(`meta/v1/${resource.apiKind?.kind}`) : kindKey(resource),
        file: resourceFile(naming, resource, settings),
        name: naming.resource(resource.id),
      }));
  const objects = views("object");
  // A list may have the name of another kind, which wins.
  const types = [...new Map([...views("list"), ...objects].map((view) => [view.key, view])).values()];
  yield source("yaml/kinds.ts", "ts/kinds", { types, classes: objects, omitted: omittedKinds(pkg) });
  yield source("yaml/objects.ts", "ts/yaml-objects", {});
  yield source("yaml/yaml.ts", "ts/yaml", {});
  yield source("kustomize/kustomize.ts", "ts/kustomize", {});
  yield source("helm/v3/helm.ts", "ts/chart", {});
  // This file would hide a module of its name.
  if (![...naming.modules.values()].some(({ folders }) => folders[0] === "path"))
    yield source("path.ts", "ts/path", {});
}
