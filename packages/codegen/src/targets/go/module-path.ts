// Go's rule that a module's path holds its major version, from 2 on.

/** The number at the end of a path, as it is written. gopkg.in has `.v2` where the others have `/v2`. */
export const majorInPath = (module: string): string | undefined =>
  (module.startsWith("gopkg.in/") ? /\.v(\d+)$/ : /\/v(\d[\d.]*)$/).exec(module)?.[1];

export const majorOf = (version: string): number => Number.parseInt(version.replace(/^v/, ""), 10);

export function fitsPath(version: string, module: string): boolean {
  const inPath = majorInPath(module);
  return inPath === undefined ? majorOf(version) < 2 : inPath === String(majorOf(version));
}

export function firstVersionOf(module: string): string {
  const inPath = majorInPath(module);
  return inPath === undefined ? "0.1.0" : `${inPath}.0.0`;
}
