import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";

export type Batch = readonly (readonly [path: string, content: Uint8Array])[];

export function writeBatch(files: Batch): void {
  for (const folder of new Set(files.map(([path]) => dirname(path)))) mkdirSync(folder, { recursive: true });
  for (const [path, content] of files) writeFileSync(path, content);
}
