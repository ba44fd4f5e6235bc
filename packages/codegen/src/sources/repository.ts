// What a GitOps repository holds: kustomizations, the files that those use, and other files.
import { existsSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve } from "node:path";
import { asObject, asText, leavesIn } from "../common/document.ts";
import { isWithin } from "../common/relative-path.ts";
import type { Reporter } from "../diagnostics/reporter.ts";
import { chartsAmong } from "./chart/location.ts";
import { KUSTOMIZATION_FILES, isKustomization } from "./kustomize.ts";
import { DATA_FILE, listFiles, readFile } from "./text/files.ts";
import { parseDocuments } from "./text/parse.ts";
import type { Source } from "./text/text.ts";

/** The keys of a kustomization under which any text may be a path. */
const PATH_KEYS = `resources bases components crds configurations generators transformers validators openapi patches
  patchesJson6902 patchesStrategicMerge replacements configMapGenerator secretGenerator helmCharts`.split(/\s+/);

/** Of an entry that is an object, these keys hold paths, and the others names or data. */
const ENTRY_KEYS = "path paths files envs env valuesFile additionalValuesFiles targetFilePath chartHome".split(" ");

/** The entries of these are configs, as files, folders or text. A path in one starts at the kustomization's folder. */
const PLUGIN_KEYS = ["generators", "transformers", "validators"];

export interface Repository {
  /** The folder of each kustomization that can be built on its own. */
  readonly kustomizations: readonly string[];
  /** The files and folders that some kustomization uses, as real paths. */
  readonly used: ReadonlySet<string>;
  /** The data files. A loose one is in no kustomization's folder, at any depth. */
  readonly files: readonly { readonly path: string; readonly isLoose: boolean }[];
  readonly charts: readonly string[];
  /** Programs that make manifests, which only the GitOps controller runs. */
  readonly scripts: readonly string[];
  /** A kustomization uses a file outside its own folder, as Flux allows, and none uses one outside the repository. */
  readonly crossesFolders: boolean;
}

/** A folder and those above it, up to the top of its checkout. Outside of one, the folder alone. */
export function foldersUpToTop(folder: string): string[] {
  const chain = [resolve(folder)];
  for (let at = resolve(folder); !existsSync(join(at, ".git")); chain.push((at = dirname(at))))
    if (dirname(at) === at) return chain.slice(0, 1);
  return chain;
}

const isOfKustomize = (path: string): boolean => KUSTOMIZATION_FILES.includes(basename(path));

const listAll = (folder: string): string[] =>
  listFiles(folder, (name) => DATA_FILE.test(name) || isOfKustomize(name) || name.endsWith(".jsonnet")) ?? [];

/** Any other folder is one application, or holds nothing but manifests. */
export function isRepository(path: string): boolean {
  if (!statSync(path, { throwIfNoEntry: false })?.isDirectory()) return false;
  if (isKustomization(path) || existsSync(join(path, "Chart.yaml"))) return false;
  return (
    existsSync(join(path, ".git")) ||
    listAll(path).some((file) => isOfKustomize(file) || basename(file) === "Chart.yaml")
  );
}

const pathsIn = (value: unknown): unknown[] =>
  Object.entries(typeof value === "object" ? (value ?? {}) : {}).flatMap(([key, item]) =>
    ENTRY_KEYS.includes(key) ? leavesIn(item ?? []) : pathsIn(item),
  );

/** One that does not parse uses nothing, and fails when it is built. */
async function readKustomization(
  file: string,
  reporter: Reporter,
): Promise<{ folder: string; isComponent: boolean; paths: string[] }> {
  const [quiet, folder] = [reporter.fork(), dirname(file)];
  const parse = async (read: () => Promise<Source> | Source): Promise<unknown[]> =>
    ((await quiet.attempt(async () => parseDocuments(await read(), quiet))) ?? []).map(({ value }) => value);
  const fields = asObject((await parse(() => readFile(file)))[0]);
  const configs = await Promise.all(
    PLUGIN_KEYS.flatMap((key) => fields[key] ?? []).flatMap((entry) => {
      const path = resolve(folder, String(entry));
      if (!existsSync(path)) return parse(() => ({ name: file, bytes: Buffer.from(String(entry)) }));
      return (listFiles(path) ?? [path]).map((one) => parse(() => readFile(one)));
    }),
  );
  const entries = PATH_KEYS.flatMap((key) => fields[key] ?? []);
  const texts = [...entries.flatMap((entry) => asText(entry) ?? pathsIn(entry)), ...pathsIn(configs)];
  // A generator's file may come after the key that it gets. An inline patch is no path.
  const paths = texts
    .filter((text) => /^[^\n\0]{1,1000}$/.test(String(text)))
    .map((text) => resolve(folder, String(text).replace(/^[^=/]*=/, "")));
  return { folder, isComponent: fields["kind"] === "Component", paths: paths.filter(existsSync) };
}

export async function readRepository(root: string, reporter: Reporter): Promise<Repository> {
  const { charts, others } = chartsAmong(listAll(root));
  const all = await Promise.all(others.filter(isOfKustomize).map((file) => readKustomization(file, reporter)));
  const used = new Set(all.flatMap(({ paths }) => paths.map((path) => realpathSync(path))));
  const top = realpathSync(foldersUpToTop(root).at(-1) ?? root);
  const folders = new Set(all.map(({ folder }) => folder));
  const isLoose = (path: string): boolean => {
    const parent = dirname(path);
    return !folders.has(parent) && (relative(root, parent) === "" || isLoose(parent));
  };
  return {
    kustomizations: [...new Set(all.filter(({ isComponent }) => !isComponent).map(({ folder }) => folder))],
    used,
    files: others
      .filter((path) => DATA_FILE.test(path) && !isOfKustomize(path))
      .map((path) => ({ path, isLoose: isLoose(path) })),
    charts,
    scripts: others.filter((path) => path.endsWith(".jsonnet")),
    crossesFolders:
      all.some(({ folder, paths }) =>
        paths.some((path) => statSync(path).isFile() && !isWithin(path, resolve(folder))),
      ) && [...used].every((path) => isWithin(path, top)),
  };
}
