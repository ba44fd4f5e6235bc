import type { Package } from "../../ir/model.ts";
import type { Refusal } from "../settings.ts";
import { DEVICE_NAMES } from "../shared/identifiers.ts";
import { fitsPath, majorInPath, majorOf } from "./module-path.ts";
import type { Settings } from "./settings.ts";

function pathProblem(module: string): string | undefined {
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
function mismatch(module: string, version: string, prefix: string): Refusal[] {
  if (fitsPath(version, module)) return [];
  const usual = majorOf(version) < 2 ? "has no version at its end" : `ends in /v${majorOf(version)}`;
  const ending = module.startsWith("gopkg.in/") ? `ends in .v${majorOf(version)}` : usual;
  const message = `Go takes the version ${version} only for a module whose path ${ending}, unlike ${module}; set "${prefix}.module" or "${prefix}.version" to match`;
  return [{ value: version, message }];
}

export function* refusals(pkg: Package, { go: { module, version, base }, isNamed }: Settings): Iterable<Refusal> {
  if (pkg.base && !base.version.endsWith("+incompatible")) yield* mismatch(base.module, base.version, "go.base");
  const problem = pathProblem(module);
  if (problem) yield { value: module, message: `Go refuses the module path ${module}: ${problem}; set "go.module"` };
  // A module that can't be downloaded is used through a `replace` line, which reads no version.
  if (problem || !isNamed) return;
  yield* mismatch(module, version, "go");
  if (version.includes("+"))
    yield { value: version, message: `Go takes no version with a + part, such as ${version}; set "go.version"` };
}
