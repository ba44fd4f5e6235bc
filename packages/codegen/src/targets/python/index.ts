import type { Package } from "../../ir/model.ts";
import { usage } from "../shared/analysis.ts";
import { withReachedTypes } from "../shared/base-types.ts";
import { publicNames } from "../shared/public-names.ts";
import { ofModule, sourceFiles } from "../shared/source-files.ts";
import type { GeneratedFile, Target, TargetContext } from "../target.ts";
import { clientSideFiles } from "./client-side.ts";
import { describe } from "./describe.ts";
import { PackageTree } from "./package-tree.ts";
import { enumConstants, membersOf, pythonNaming } from "./naming.ts";
import { packageFiles, refusals } from "./packaging.ts";
import { program, programRules, project } from "./program.ts";
import { resourceFiles } from "./resources.ts";
import { type Settings, baseOptions, resolveSettings } from "./settings.ts";
import { enumFiles, objectFiles } from "./types.ts";

function* files(pkg: Package, context: TargetContext<Settings>): Iterable<GeneratedFile> {
  const { settings, templates } = context;
  const naming = pythonNaming(pkg, settings);
  const rendering = { naming, settings, templates, source: sourceFiles("python/header", context, settings.python) };
  const used = usage(pkg);
  const tree = new PackageTree();
  for (const contents of naming.modules.values()) {
    if (contents.module.external) continue;
    const inputs = contents.types.filter(({ id }) => used.inputs.has(id));
    // The published SDK has the provider's settings as outputs too.
    const outputs = contents.types.filter(({ id, module }) => used.outputs.has(id) || module === "");
    if (contents.resources.length > 0) {
      tree.add(contents, "_resources");
      yield* ofModule(context, contents.module.id, () => resourceFiles(rendering, contents, inputs));
    }
    if (inputs.length > 0) {
      tree.add(contents, "_inputs");
      yield* ofModule(context, contents.module.id, () => objectFiles(rendering, contents, inputs, "inputs"));
    }
    if (outputs.length > 0) {
      tree.add(contents, "outputs");
      yield* ofModule(context, contents.module.id, () => objectFiles(rendering, contents, outputs, "outputs"));
    }
    if (contents.enums.length > 0) {
      tree.add(contents, "_enums");
      yield* ofModule(context, contents.module.id, () => enumFiles(rendering, contents));
    }
  }
  yield* clientSideFiles(rendering, tree);
  yield* tree.files(rendering);
  yield* packageFiles(pkg, rendering);
}

const target: Target<Settings> = {
  baseOptions,
  resolveSettings,
  refusals,
  adapt: (pkg) => withReachedTypes(pkg),
  files,
  names: (pkg, settings) => publicNames(pythonNaming(pkg, settings), membersOf, enumConstants),
  describe,
  program,
  programRules,
  project,
};

export default target;
