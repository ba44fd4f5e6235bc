// The dependencies of a chart are seldom committed, so an earlier revision's copy of the chart has to be given them.
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { isWithin, relativePath } from "../../common/relative-path.ts";
import { type ChartFiles, SizeBudget, filesOfArchive, filesOfFolder } from "../../sources/chart/files.ts";
import { dependenciesIn, packedChart, withDependencies } from "../../sources/chart/revision.ts";
import type { Network } from "../../sources/network/network.ts";
import type { Snapshot } from "../../sources/snapshot.ts";
import type { Source } from "../../sources/text/text.ts";
import { isExact } from "./pins.ts";

/** The dependencies that have to be downloaded, and for which the chart has only a range of versions. */
async function unpinnedDependencies(files: ChartFiles): Promise<string[]> {
  if (files.has("Chart.lock") || files.has("requirements.lock")) return [];
  const isCommitted = (name: string): boolean =>
    [...files.keys()].some((path) => path.startsWith(`charts/${name}/`) || path.startsWith(`charts/${name}-`));
  return (await dependenciesIn(files, "Chart.yaml", "requirements.yaml"))
    .filter(
      ({ repository, version }) => repository && !String(repository).startsWith("file://") && !isExact(String(version)),
    )
    .map(({ name }) => String(name))
    .filter((name) => !isCommitted(name));
}

/** `path` is the chart's folder, from the top of the repository. */
export async function restoreDependencies(
  path: string,
  snapshot: Snapshot,
  network: Network,
  onUnpinned: (lack: string) => void,
): Promise<void> {
  const { top, revision } = snapshot.commit;
  async function archiveOf(folder: string): Promise<Source> {
    const inner = relativePath(top, folder);
    if (!isWithin(resolve(folder), top) || !(await snapshot.restore(inner)))
      throw snapshot.unavailable(path, `this chart depends on ${inner}, which that revision does not have`);
    const files = filesOfFolder(join(snapshot.root, inner), new SizeBudget());
    for (const name of await unpinnedDependencies(files))
      onUnpinned(
        `the dependency ${name} of the chart in ${inner || "."} has neither an exact version nor a Chart.lock`,
      );
    return { name: `${revision}:${inner}`, bytes: await packedChart(files) };
  }
  const whole = await withDependencies(join(top, path), archiveOf, network);
  for (const [name, { bytes }] of await filesOfArchive(whole, new SizeBudget())) {
    const file = join(snapshot.root, path, name);
    if (existsSync(file)) continue;
    mkdirSync(dirname(file), { recursive: true });
    writeFileSync(file, bytes);
  }
}
