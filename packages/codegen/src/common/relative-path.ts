import { relative } from "node:path";

/** The way from a folder to a path, spelled the same on every system. It is empty for the folder itself. */
export const relativePath = (folder: string, path: string): string => relative(folder, path).replaceAll("\\", "/");
