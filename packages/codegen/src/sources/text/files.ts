import { type Stats, createReadStream, existsSync, readFileSync, readdirSync, realpathSync, statSync } from "node:fs";
import { join } from "node:path";
import { isWithin } from "../../common/relative-path.ts";
import { displayUrl, looksLikeUrl } from "../../diagnostics/credentials.ts";
import { CodegenError, causeOf, failure } from "../../diagnostics/diagnostic.ts";
import { MAX_BYTES, TOO_LARGE } from "./limits.ts";
import type { Source } from "./text.ts";

export const DATA_FILE = /\.(?:json|ya?ml)(?:\.gz)?$/i;

/** Gathers a stream's bytes, and refuses it as soon as it passes the size limit. */
export async function readStream(name: string, stream: AsyncIterable<Uint8Array>): Promise<Source> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for await (const chunk of stream) {
    size += chunk.length;
    if (size > MAX_BYTES) throw failure("limit-exceeded", TOO_LARGE, { file: name });
    chunks.push(chunk);
  }
  return { name, bytes: Buffer.concat(chunks) };
}

const stampFrom = ({ ino, size, mtimeMs, ctimeMs }: Stats): string => [ino, size, mtimeMs, ctimeMs].join();

/** Changes whenever a file does. Unset for what is no regular file. */
export function stampOf(path: string): string | undefined {
  const stats = existsSync(path) ? statSync(path) : undefined;
  return stats?.isFile() ? stampFrom(stats) : undefined;
}

export async function readFile(path: string): Promise<Source> {
  try {
    const stats = statSync(path);
    // A pipe, such as a shell's `<(…)`, has no size.
    if (!stats.isFile()) return await readStream(path, createReadStream(path));
    if (stats.size > MAX_BYTES) throw failure("limit-exceeded", TOO_LARGE, { file: path });
    const stamp = stampFrom(stats);
    const again = (): Uint8Array | undefined => (stampOf(path) === stamp ? readFileSync(path) : undefined);
    return { name: path, bytes: readFileSync(path), again };
  } catch (error) {
    throw error instanceof CodegenError ? error : cannotRead(path, error);
  }
}

type NameTest = (name: string) => boolean;

/** The JSON and YAML files, or those that are wanted, at any depth in a folder, with `v1.9` before `v1.10`. Returns nothing for a file. */
export function listFiles(path: string, isWanted: NameTest = (name) => DATA_FILE.test(name)): string[] | undefined {
  try {
    return statSync(path).isDirectory() ? listFolder(path, isWanted, new Set()) : undefined;
  } catch (error) {
    throw cannotRead(path, error);
  }
}

/** Other projects' code, with their CRDs. Go marks its folder with `modules.txt`. */
const holdsDependencies = (parent: string, name: string): boolean =>
  name === "node_modules" || (name === "vendor" && existsSync(join(parent, name, "modules.txt")));

/** Links are followed, and each folder is read once. */
function listFolder(folder: string, isWanted: NameTest, visited: Set<string>): string[] {
  const real = realpathSync(folder);
  if (visited.has(real)) return [];
  visited.add(real);
  const sortKey = (name: string): string => name.replace(/\d+/g, (digits) => digits.padStart(12, "0"));
  return readdirSync(folder, { withFileTypes: true })
    .filter(({ name }) => !name.startsWith(".") && !holdsDependencies(folder, name))
    .sort((a, b) => (sortKey(a.name) < sortKey(b.name) ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      const isLinkedFolder = entry.isSymbolicLink() && existsSync(path) && statSync(path).isDirectory();
      // A link to a folder above this one would bring in everything beside it.
      if (isLinkedFolder && isWithin(real, realpathSync(path))) return [];
      if (entry.isDirectory() || isLinkedFolder) return listFolder(path, isWanted, visited);
      return isWanted(entry.name) ? [path] : [];
    });
}

function cannotRead(path: string, error: unknown): CodegenError {
  if (looksLikeUrl(path))
    return failure("read-failed", "this is no file, and a URL starts with https:// or http://", {
      file: displayUrl(path),
    });
  return failure("read-failed", `can't read it: ${causeOf(error)}`, { file: path });
}
