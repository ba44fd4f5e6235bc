import { promisify } from "node:util";
import { gunzip } from "node:zlib";
import { TextDecoder, getBOMEncoding } from "@exodus/bytes/encoding-lite.js";
import { causeOf, failure } from "../../diagnostics/diagnostic.ts";
import { MAX_BYTES, TOO_LARGE } from "./limits.ts";

/** The bytes of one input, as they were read. */
export interface Source {
  readonly name: string;
  readonly bytes: Uint8Array;
  /** The smaller form that these bytes were unpacked from. */
  readonly packed?: Uint8Array;
  /** Reads a file's bytes again, unless it has changed. */
  readonly again?: () => Uint8Array | undefined;
}

export async function unpacked(source: Source): Promise<Source> {
  const { name, bytes } = source;
  if (bytes[0] !== 0x1f || bytes[1] !== 0x8b) return source;
  try {
    return {
      name,
      packed: bytes,
      bytes: await promisify(gunzip)(bytes, { maxOutputLength: MAX_BYTES, chunkSize: 8 * 1024 * 1024 }),
    };
  } catch (error) {
    if (error instanceof RangeError) throw failure("limit-exceeded", TOO_LARGE, { file: name });
    throw failure("syntax", `the gzip data is cut off or damaged: ${causeOf(error)}`, { file: name });
  }
}

export function textOf({ name, bytes }: Source): string {
  try {
    return new TextDecoder(getBOMEncoding(bytes) ?? "utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw failure("syntax", "this is not UTF-8 text; save it as UTF-8", { file: name });
  }
}
