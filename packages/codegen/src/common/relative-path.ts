import { join, relative, sep } from "node:path";

/** The way from a folder to a path, spelled the same on every system. It is empty for the folder itself. */
export const relativePath = (folder: string, path: string): string => relative(folder, path).replaceAll("\\", "/");

/** The paths are compared as they are spelled, so the caller resolves both. */
export const isWithin = (path: string, folder: string): boolean => `${path}${sep}`.startsWith(join(folder, sep));
