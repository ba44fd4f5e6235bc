import { cpSync } from "node:fs";
import { join } from "node:path";
import { ROOT, scratch } from "./support/paths.ts";

/** A copy of a committed golden SDK, so that building it leaves the original as it is. */
export function copyGolden(path: string): string {
  const folder = scratch("golden");
  cpSync(join(ROOT, "out/golden", path), folder, { recursive: true });
  if (path.endsWith("/kotlin"))
    cpSync(join(ROOT, "out/golden", path, "../java"), join(folder, "java"), { recursive: true });
  return folder;
}
