import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

/** Files with their contents end to end, in a form that passes to another thread without a copy. */
export interface Batch {
  readonly files: readonly (readonly [path: string, size: number])[];
  readonly bytes: Uint8Array<ArrayBuffer>;
}

export function writeBatch({ files, bytes }: Batch): void {
  let offset = 0;
  for (const folder of new Set(files.map(([path]) => dirname(path)))) mkdirSync(folder, { recursive: true });
  for (const [path, size] of files) writeFileSync(path, bytes.subarray(offset, (offset += size)));
}
