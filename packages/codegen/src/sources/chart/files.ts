// A chart's files, from a folder or an archive. An archive is read in memory, and never written out.
import { existsSync, readFileSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import picomatch from "picomatch/posix";
import { extract } from "tar-stream";
import { CodegenError, causeOf, failure } from "../../diagnostics/diagnostic.ts";
import { MAX_BYTES, TOO_LARGE } from "../text/limits.ts";
import { type Source, unpacked } from "../text/text.ts";

/** By their paths in the chart, with forward slashes. */
export type ChartFiles = ReadonlyMap<string, Source>;

/** How many more bytes a chart may hold, with the archives of its subcharts unpacked. */
export class SizeBudget {
  private left = MAX_BYTES;

  spend(bytes: number, file: string): void {
    if ((this.left -= bytes) < 0) throw failure("limit-exceeded", TOO_LARGE, { file });
  }
}

export async function filesOfArchive(packed: Source, budget: SizeBudget): Promise<ChartFiles> {
  const { name: file, bytes } = await unpacked(packed);
  budget.spend(bytes.length, file);
  const files = new Map<string, Source>();
  const entries = extract();
  entries.end(bytes);
  try {
    for await (const entry of entries) {
      const chunks: Buffer[] = [];
      for await (const chunk of entry) chunks.push(chunk as Buffer);
      const { name, type } = entry.header;
      if (/^(?:[\\/]|[A-Za-z]:)|(?:^|[\\/])\.\.(?:[\\/]|$)/.test(name))
        throw failure("invalid-chart", `the archive's entry "${name}" is outside its folder`, { file });
      if (type === "symlink" || type === "link")
        throw failure("invalid-chart", `the archive's entry "${name}" is a link; \`helm package\` follows links`, {
          file,
        });
      // Everything is in one folder, of any name.
      const path = name.replaceAll("\\", "/").replace(/^(?:\.\/)?[^/]*\//, "");
      if (type === "file") files.set(path, { name: `${file}/${path}`, bytes: Buffer.concat(chunks) });
    }
  } catch (error) {
    if (error instanceof CodegenError) throw error;
    throw failure("syntax", `the archive is cut off or damaged: ${causeOf(error)}`, { file });
  }
  return files;
}

/** A pattern of `.helmignore` with a slash is about the whole path, and any other about the last name. */
function ignoreRules(folder: string): (path: string, isFolder: boolean) => boolean {
  const file = join(folder, ".helmignore");
  const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n") : [];
  const rules = lines
    .map((line) => line.trim())
    .filter((line) => /^[^#!]/.test(line) && line !== "/")
    .map((line) => {
      const pattern = line.replace(/\/$/, "");
      const options = { dot: true, basename: !pattern.includes("/"), nobrace: true, noextglob: true };
      return { matches: picomatch(pattern.replace(/^\//, ""), options), foldersOnly: line.endsWith("/") };
    });
  return (path, isFolder) => rules.some(({ matches, foldersOnly }) => (isFolder || !foldersOnly) && matches(path));
}

export function filesOfFolder(folder: string, budget: SizeBudget): ChartFiles {
  const files = new Map<string, Source>();
  const isIgnored = ignoreRules(folder);
  function visit(prefix: string, enclosing: readonly string[]): void {
    const real = realpathSync(join(folder, prefix));
    if (enclosing.includes(real)) return;
    for (const entry of readdirSync(real).filter((name) => !name.startsWith(".") && name !== "node_modules")) {
      const [path, name] = [prefix + entry, join(folder, prefix, entry)];
      const stats = statSync(name);
      if (isIgnored(path, stats.isDirectory())) continue;
      if (stats.isDirectory()) visit(`${path}/`, [...enclosing, real]);
      else if (stats.isFile()) {
        budget.spend(stats.size, folder);
        files.set(path, { name, bytes: readFileSync(name) });
      }
    }
  }
  try {
    visit("", []);
  } catch (error) {
    if (error instanceof CodegenError) throw error;
    throw failure("read-failed", `can't read it: ${causeOf(error)}`, {
      file: (error as { path?: string }).path ?? folder,
    });
  }
  return files;
}
