// A chart as a revision of git has it. Its dependencies are seldom committed, so they are gathered here.
import { existsSync, readdirSync } from "node:fs";
import { join, posix } from "node:path";
import { buffer } from "node:stream/consumers";
import { gzipSync } from "node:zlib";
import { pack } from "tar-stream";
import { type JsonObject, asList, asObject, asText } from "../../common/document.ts";
import { Reporter } from "../../diagnostics/reporter.ts";
import type { Network } from "../network/network.ts";
import { readFile } from "../text/files.ts";
import { parseDocuments } from "../text/parse.ts";
import type { Source } from "../text/text.ts";
import { type ChartFiles, SizeBudget, filesOfArchive } from "./files.ts";
import { pullChart } from "./pull.ts";
import { isInRange } from "./requirements.ts";

const MAX_DEPTH = 16;

export async function dependenciesIn(files: ChartFiles, ...names: readonly string[]): Promise<JsonObject[]> {
  const sources = names.flatMap((name) => files.get(name) ?? []);
  const documents = await Promise.all(sources.map((source) => parseDocuments(source, new Reporter())));
  return documents.flat().flatMap(({ value }) => asList(asObject(value)["dependencies"]).map(asObject));
}

/** The archive that `helm dependency build` has left in the working tree, if it is of that version. */
function builtArchive(folder: string, name: string, range: string): string | undefined {
  const entries = existsSync(join(folder, "charts")) ? readdirSync(join(folder, "charts")).sort() : [];
  const fits = (entry: string): boolean =>
    entry.startsWith(`${name}-`) && entry.endsWith(".tgz") && isInRange(entry.slice(name.length + 1, -4), range);
  return entries.filter(fits).map((entry) => join(folder, "charts", entry))[0];
}

/** As `helm package` would, since Helm reads no archive that is not compressed. */
export async function packedChart(files: ChartFiles): Promise<Uint8Array> {
  const archive = pack();
  for (const [path, { bytes }] of files) archive.entry({ name: `chart/${path}` }, Buffer.from(bytes));
  archive.finalize();
  return gzipSync(await buffer(archive));
}

/** `archiveOf` packs a folder of the revision. */
export async function withDependencies(
  folder: string,
  archiveOf: (folder: string) => Promise<Source>,
  network: Network,
  depth = 0,
): Promise<Source> {
  const source = await archiveOf(folder);
  const files = new Map(await filesOfArchive(source, new SizeBudget()));
  const [wanted, locked] = [
    await dependenciesIn(files, "Chart.yaml", "requirements.yaml"),
    await dependenciesIn(files, "Chart.lock", "requirements.lock"),
  ];
  const committed = [...files.keys()].flatMap(
    (path) => /^charts\/(?:([^/]+)\/|(.+?)-v?\d+\.\d[^/]*\.tgz$)/.exec(path)?.slice(1) ?? [],
  );
  const count = files.size;
  for (const [index, dependency] of wanted.entries()) {
    const [name, repository = ""] = [String(dependency["name"]), asText(dependency["repository"])];
    if (committed.includes(name) || repository === "" || depth > MAX_DEPTH) continue;
    const version = String((locked[index]?.["name"] === name ? locked[index] : dependency)?.["version"] ?? "");
    const add = ({ bytes, packed = bytes }: Source): unknown =>
      files.set(`charts/${index}.tgz`, { name, bytes: packed });
    const built = builtArchive(folder, name, version);
    if (repository.startsWith("file://"))
      add(
        await withDependencies(posix.join(folder, repository.slice("file://".length)), archiveOf, network, depth + 1),
      );
    else if (built) add(await readFile(built));
    else {
      const [, added] = /^(?:@|alias:)(.*)/.exec(repository) ?? [];
      const found = await pullChart(
        added ? { chart: `${added}/${name}`, version } : { chart: name, repository, version },
        network,
      );
      if ("archive" in found) add(found.archive);
    }
  }
  return files.size === count ? source : { name: source.name, bytes: await packedChart(files) };
}
