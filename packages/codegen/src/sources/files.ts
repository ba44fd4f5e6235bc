import { createReadStream, readFileSync, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { CodegenError, causeOf, failure } from "../diagnostics/diagnostic.ts";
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

export async function readFile(path: string): Promise<Source> {
  try {
    const stats = statSync(path);
    // A pipe, such as a shell's `<(…)`, has no size.
    if (!stats.isFile()) return await readStream(path, createReadStream(path));
    if (stats.size > MAX_BYTES) throw failure("limit-exceeded", TOO_LARGE, { file: path });
    return { name: path, bytes: readFileSync(path) };
  } catch (error) {
    throw error instanceof CodegenError ? error : cannotRead(path, error);
  }
}

/** The path itself, or for a folder the JSON and YAML files at any depth in it, with `v1.9` before `v1.10`. */
export function listFiles(path: string): string[] {
  try {
    return statSync(path).isDirectory() ? listFolder(path) : [path];
  } catch (error) {
    throw cannotRead(path, error);
  }
}

function listFolder(folder: string): string[] {
  const sortKey = (name: string): string => name.replace(/\d+/g, (digits) => digits.padStart(12, "0"));
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => !entry.name.startsWith(".") && entry.name !== "node_modules")
    .sort((a, b) => (sortKey(a.name) < sortKey(b.name) ? -1 : 1))
    .flatMap((entry) => {
      const path = join(folder, entry.name);
      if (entry.isDirectory()) return listFolder(path);
      return DATA_FILE.test(entry.name) ? [path] : [];
    });
}

function cannotRead(path: string, error: unknown): CodegenError {
  return failure("read-failed", `can't read it: ${causeOf(error)}`, { file: path });
}
