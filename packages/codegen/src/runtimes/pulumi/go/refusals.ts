import { mismatch, pathProblem } from "../../../languages/go/module-path.ts";
import type { Refusal } from "../../../languages/shared/release.ts";
import type { Package } from "../../../model/ir/model.ts";
import { isExtension } from "../shared/settings.ts";
import type { Settings } from "./settings.ts";

export function* refusals(pkg: Package, { go: { module, version, base }, isNamed }: Settings): Iterable<Refusal> {
  if (isExtension(pkg) && !base.version.endsWith("+incompatible"))
    yield* mismatch(base.module, base.version, "go.base");
  const problem = pathProblem(module);
  if (problem) yield { value: module, message: `Go refuses the module path ${module}: ${problem}; set "go.module"` };
  // A module that can't be downloaded is used through a `replace` line, which reads no version.
  if (problem || !isNamed) return;
  yield* mismatch(module, version, "go");
  if (version.includes("+"))
    yield { value: version, message: `Go takes no version with a + part, such as ${version}; set "go.version"` };
}
