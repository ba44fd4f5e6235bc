import { CodegenError } from "../diagnostics/diagnostic.ts";
import type { Reporter } from "../diagnostics/reporter.ts";
import type { Document } from "../ir/document.ts";
import { isArchive } from "./chart/location.ts";
import type { Network } from "./http.ts";
import { parseDocuments } from "./parse.ts";
import type { ReadAhead } from "./read-ahead.ts";
import type { Source } from "./text.ts";

/** Decides whether a folder's file that can't be read or parsed may be left out. It reports what it lets pass. */
export type Excuse = (error: CodegenError, source: Source | undefined) => boolean;

export interface ReadHooks {
  readonly isExcused?: Excuse;
  readonly onParsed?: (source: Source) => void;
  /** Replaces one file's documents, given its size, before the next is parsed. */
  readonly condense?: (documents: readonly Document[], size: number) => Document[];
}

export interface ParsedFile {
  readonly documents: readonly Document[];
  readonly name?: string | undefined;
  /** Set, in place of documents, for a packed Helm chart. */
  readonly archive?: Source;
  /** The documents are all that the file holds, so `--watch` may keep them. */
  readonly isWhole?: boolean;
}

/** Parses the next file of a run. One in a folder is never taken for a chart, and may be excused. */
export async function parseNext(
  ahead: ReadAhead,
  isInFolder: boolean,
  reporter: Reporter,
  { isExcused, onParsed, condense, onProgress }: ReadHooks & Pick<Network, "onProgress">,
): Promise<ParsedFile> {
  let source: Source | undefined;
  try {
    const next = await ahead.next();
    source = next.source;
    const { name } = source;
    onProgress(`reading ${name}`);
    if (!isInFolder && isArchive(source)) return { name, documents: [], archive: source };
    const found = await parseDocuments(source, reporter, next.yaml);
    onParsed?.(source);
    return { name, documents: condense?.(found, source.bytes.length) ?? found, isWhole: true };
  } catch (error) {
    if (isInFolder && error instanceof CodegenError && isExcused?.(error, source)) return { documents: [] };
    throw error;
  }
}
