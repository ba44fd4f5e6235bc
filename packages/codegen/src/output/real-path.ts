import { existsSync, lstatSync, readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, join, resolve } from "node:path";

/** As many links as Linux follows. Beyond that, the system reports the circle when the path is used. */
const MAX_LINKS = 40;

/** Where a path leads through any links, even if nothing is there yet. */
export function realPath(path: string, links = 0): string {
  const absolute = resolve(path);
  if (existsSync(absolute)) return realpathSync.native(absolute);
  if (dirname(absolute) === absolute) return absolute;
  const parent = realPath(dirname(absolute), links);
  const entry = join(parent, basename(absolute));
  return links < MAX_LINKS && isLink(entry) ? realPath(resolve(parent, readlinkSync(entry)), links + 1) : entry;
}

function isLink(path: string): boolean {
  try {
    return lstatSync(path).isSymbolicLink();
  } catch {
    return false;
  }
}
