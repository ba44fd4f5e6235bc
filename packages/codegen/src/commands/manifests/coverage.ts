// Which kustomizations and files of a repository each Flux Kustomization and Argo CD Application takes.
import { existsSync, readFileSync } from "node:fs";
import { dirname, join, posix, resolve } from "node:path";
import ignore from "ignore";
import picomatch from "picomatch/posix.js";
import { memoized } from "../../common/collections.ts";
import { asText } from "../../common/document.ts";
import { isWithin, relativePath } from "../../common/relative-path.ts";
import { isKustomization } from "../../sources/kustomize.ts";
import { foldersUpToTop } from "../../sources/repository.ts";
import type { Deployment } from "./deployments.ts";

export interface Takers {
  readonly deployments: readonly Deployment[];
  /** A controller would take it, but was told not to. */
  readonly isExcluded: boolean;
}

/** In Argo CD's patterns, a star matches a slash too. */
function isExcludedByArgo({ directory }: Deployment, path: string): boolean {
  const [include, exclude] = [asText(directory?.include), asText(directory?.exclude)];
  const matches = (glob: string): boolean =>
    picomatch.isMatch(path, glob.replace(/^\{([^,]*)\}$/, "$1"), { bash: true });
  return Boolean((exclude && matches(exclude)) || (include && !matches(include)));
}

export class Coverage {
  private readonly root: string;
  private readonly tops: readonly string[];
  private readonly byFolder = new Map<string, Deployment[]>();
  private readonly ofWholeRepositories: Deployment[] = [];
  private readonly byGlob: { matches: (path: string) => boolean; deployment: Deployment }[] = [];
  private readonly sourceIgnoreOf = memoized((folder: string) => {
    const file = join(folder, ".sourceignore");
    return existsSync(file) ? ignore({ ignorecase: false }).add(readFileSync(file, "utf8")) : null;
  });

  constructor(root: string) {
    this.root = root;
    this.tops = foldersUpToTop(root);
  }

  add(deployment: Deployment): void {
    if (/^[./]*$/.test(deployment.path)) {
      if (deployment.namespace !== undefined || deployment.changes.length > 0)
        this.ofWholeRepositories.push(deployment);
      return;
    }
    if (deployment.path.includes("*")) {
      this.byGlob.push({ matches: picomatch(posix.normalize(deployment.path).replace(/\/$/, "")), deployment });
      return;
    }
    const folder = this.tops
      .map((top) => resolve(join(top, deployment.path)))
      .findLast((one) => existsSync(one) && isWithin(one, resolve(this.root)));
    if (folder) this.byFolder.set(folder, [...(this.byFolder.get(folder) ?? []), deployment]);
  }

  /** From a folder without a kustomization, Flux takes the nearest kustomizations below it, and every file outside those. */
  takersOf(path: string, isFolder: boolean): Takers {
    const [taken, excluded]: [Deployment[], Deployment[]] = [isFolder ? this.at(resolve(path)) : [], []];
    const above = this.foldersAbove(resolve(path));
    const end = above.findIndex(isKustomization);
    for (const [depth, folder] of (end < 0 ? above : above.slice(0, end)).entries()) {
      for (const one of this.at(folder)) {
        if (one.controller === "flux") (this.isSourceIgnored(path, isFolder) ? excluded : taken).push(one);
        else if (!isFolder && (depth === 0 || one.directory?.recurse === true))
          (isExcludedByArgo(one, relativePath(folder, path)) ? excluded : taken).push(one);
      }
    }
    return { deployments: taken, isExcluded: taken.length === 0 && excluded.length > 0 };
  }

  /** Every repository has a top folder, so what deploys one may mean another. It is only known to perhaps change this path. */
  doubtsAbout(path: string): Deployment[] {
    const isAtTop = dirname(resolve(path)) === this.tops.at(-1);
    const changes = ["perhaps: one deploys the top folder of a repository, which may be this one"];
    return this.ofWholeRepositories
      .filter(({ controller, directory }) => controller === "flux" || directory?.recurse === true || isAtTop)
      .map(({ controller }) => ({ path: ".", controller, namespace: undefined, changes }));
  }

  private at(folder: string): Deployment[] {
    const globbed = this.byGlob.filter(({ matches }) => this.tops.some((top) => matches(relativePath(top, folder))));
    return [...(this.byFolder.get(folder) ?? []), ...globbed.map(({ deployment }) => deployment)];
  }

  /** The nearest comes first. */
  private foldersAbove(path: string, top: string = this.root): string[] {
    return path === resolve(top) || dirname(path) === path
      ? []
      : [dirname(path), ...this.foldersAbove(dirname(path), top)];
  }

  private isSourceIgnored(path: string, isFolder: boolean): boolean {
    return this.foldersAbove(resolve(path), this.tops.at(-1)).some((folder) =>
      this.sourceIgnoreOf(folder)?.ignores(relativePath(folder, path) + (isFolder ? "/" : "")),
    );
  }
}
