// Go's rules for a module's path, such as that it holds the major version, from 2 on.
import { DEVICE_NAMES } from "../shared/identifiers.ts";
import type { Refusal } from "../shared/release.ts";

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

export function pathProblem(module: string): string | undefined {
  const [host = ""] = module.split("/");
  if (host.includes(".") && /[^a-z\d.-]/.test(host))
    return "its host may have only lower-case letters, digits, dots and hyphens";
  if (host === "gopkg.in" && majorInPath(module) === undefined) return "a path there ends in a version, such as .v1";
  const isReserved = (element: string): boolean => {
    const [stem = ""] = element.toLowerCase().split(".");
    return DEVICE_NAMES.includes(stem) || /~\d+$/.test(stem);
  };
  if (module.split("/").some(isReserved)) return "Windows reserves the name of one of its folders";
  const isValid = host === "gopkg.in" || /^(?:[2-9]|[1-9]\d+)$/.test(majorInPath(module) ?? "2");
  return isValid ? undefined : "a path ends in a version only from /v2 on, and then in a whole number";
}

/** `prefix` is that of the two settings' keys. */
export function mismatch(module: string, version: string, prefix: string): Refusal[] {
  if (fitsPath(version, module)) return [];
  const usual = majorOf(version) < 2 ? "has no version at its end" : `ends in /v${majorOf(version)}`;
  const ending = module.startsWith("gopkg.in/") ? `ends in .v${majorOf(version)}` : usual;
  const message = `Go takes the version ${version} only for a module whose path ${ending}, unlike ${module}; set "${prefix}.module" or "${prefix}.version" to match`;
  return [{ value: version, message }];
}
