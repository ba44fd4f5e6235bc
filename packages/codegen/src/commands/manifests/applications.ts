// The applications of a GitOps repository: what each kustomization builds that is no part of another, and each other manifest.
import { existsSync } from "node:fs";
import { availableParallelism } from "node:os";
import { dirname, join, resolve } from "node:path";
import picomatch from "picomatch/posix.js";
import { type Document, asObject } from "../../common/document.ts";
import { relativePath } from "../../common/relative-path.ts";
import { diagnostic } from "../../diagnostics/diagnostic.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import type { Input } from "../../sources/inputs.ts";
import { builtIfKustomization } from "../../sources/kustomize.ts";
import { foldersUpToTop, isWithin, readRepository } from "../../sources/repository.ts";
import { readFile } from "../../sources/text/files.ts";
import { type Source, unpacked } from "../../sources/text/text.ts";
import { type Deployment, deploymentsIn } from "./deployments.ts";

/** A kustomization's folder or a file, with what it holds. */
export interface Application {
  readonly path: string;
  readonly isKustomization: boolean;
  readonly documents: readonly Document[];
  /** The Flux Kustomizations and Argo CD Applications that deploy it. */
  readonly deployments: readonly Deployment[];
}

export interface Search {
  readonly read: (input: Input) => Promise<Document[]>;
  /** Globs of the files and folders to leave out, from the repository's folder. */
  readonly skip: readonly string[];
  readonly timeoutSeconds: number;
  readonly reporter: Reporter;
}

/** A values file may have a `kind` of its own. */
const isMeantAsObject = ({ value }: Document): boolean => {
  const { apiVersion, kind, metadata } = asObject(value);
  return [apiVersion, kind, metadata].filter(Boolean).length > 1;
};

/** The same for a text that may not parse, such as a template or a tool's settings. */
const mayHoldObject = ({ bytes }: Source): boolean =>
  /^\W{0,8}(?:apiVersion|kind)\W{0,2}:/m.test(new TextDecoder().decode(bytes).replaceAll("\0", ""));

export async function findApplications(
  root: string,
  { read, skip, timeoutSeconds, reporter }: Search,
): Promise<Application[]> {
  const repository = await readRepository(root, reporter);
  const matches = picomatch(
    skip
      .map((glob) => glob.replace(/^\.\/|\/+$/g, ""))
      .filter(Boolean)
      .flatMap((glob) => [glob, `${glob}/**`]),
  );
  const isWanted = (path: string): boolean => !matches(relativePath(root, path));
  const note = (file: string, what: string): void =>
    reporter.add(diagnostic("skipped-file", `passed over ${what}`, { file }));
  const found = new Map<string, Omit<Application, "deployments">>();
  const deployments = new Map<string, Deployment[]>();

  async function addKustomizations(folders: readonly string[]): Promise<void> {
    for (let start = 0; start < folders.length; start += availableParallelism()) {
      const some = folders.slice(start, start + availableParallelism());
      const built = await Promise.allSettled(
        some.map((folder) => builtIfKustomization(folder, timeoutSeconds, repository.crossesFolders)),
      );
      for (const [index, result] of built.entries()) {
        const documents = await reporter.attempt(() =>
          result.status === "fulfilled" ? read(result.value) : Promise.reject(result.reason),
        );
        add(some[index] ?? "", true, documents ?? []);
      }
    }
  }
  async function addFile(path: string): Promise<void> {
    const source = await reporter.attempt(async () => unpacked(await readFile(path)));
    const documents = source && mayHoldObject(source) ? await read(path) : [];
    const isManifest = documents.some(isMeantAsObject);
    if (!isManifest && source && !(mayHoldObject(source) && documents.length === 0))
      note(path, "this file, which holds no Kubernetes object");
    add(path, false, isManifest ? documents : []);
  }
  function add(path: string, isKustomization: boolean, documents: readonly Document[]): void {
    found.set(path, { path, isKustomization, documents });
    for (const deployment of documents.flatMap(deploymentsIn)) {
      const folder = foldersUpToTop(root)
        .map((top) => join(top, deployment.path))
        .findLast((one) => existsSync(one) && isWithin(root, one));
      if (folder) deployments.set(resolve(folder), [...(deployments.get(resolve(folder)) ?? []), deployment]);
    }
  }
  /** Flux takes every file below a folder that has no kustomization. */
  const deploymentsAround = (path: string, limit: string): Deployment[] | undefined => {
    const folder = dirname(resolve(path));
    return folder === resolve(limit) || folder === resolve(path)
      ? undefined
      : (deployments.get(folder) ?? deploymentsAround(folder, limit));
  };

  // What is found may deploy a base by itself, or a folder inside another kustomization's.
  for (let count = -1; count < found.size;) {
    count = found.size;
    const isNew = (path: string): boolean => !found.has(path) && isWanted(path);
    await addKustomizations(
      repository.kustomizations.filter(
        (folder) => isNew(folder) && (!repository.used.has(resolve(folder)) || deployments.has(resolve(folder))),
      ),
    );
    for (const { path, around } of repository.files)
      if (isNew(path) && (around === undefined || deploymentsAround(path, around))) await addFile(path);
  }
  for (const { path } of repository.files)
    if (!found.has(path) && isWanted(path)) note(path, "this file, which the kustomization around it does not use");
  for (const path of [...repository.charts, ...repository.scripts].filter(isWanted)) {
    const [what, command] = path.endsWith(".jsonnet")
      ? ["Jsonnet program", "jsonnet"]
      : ["Helm chart", "helm template"];
    reporter.add(
      diagnostic(
        "skipped-application",
        `passed over this ${what}; give the output of \`${command}\`, or leave it out with --skip`,
        { file: path },
      ),
    );
  }
  return [...found.values()]
    .filter(({ documents }) => documents.length > 0)
    .map((one) => ({
      ...one,
      deployments: (one.isKustomization ? deployments.get(resolve(one.path)) : deploymentsAround(one.path, root)) ?? [],
    }))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
}
