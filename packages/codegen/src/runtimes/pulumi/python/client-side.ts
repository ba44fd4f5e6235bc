// The components that declare the objects of a chart, a manifest or a kustomization in the program.
import type { GeneratedFile } from "../../../languages/shared/files.ts";
import { hasClientSideComponents, omittedKinds } from "../shared/manifest-kinds.ts";
import { type Rendering, pathIn } from "./module-files.ts";
import type { PackageTree } from "./package-tree.ts";

const MODULES = [
  [["helm", "v3"], "helm", "python/chart"],
  [["kustomize"], "kustomize", "python/kustomize"],
  [["yaml"], "yaml", "python/yaml"],
] as const;

export function* clientSideFiles(rendering: Rendering, tree: PackageTree): Iterable<GeneratedFile> {
  const { naming, source } = rendering;
  if (!hasClientSideComponents(naming.pkg)) return;
  for (const [folders, name, template] of MODULES) {
    tree.addPublicModule(folders, name);
    yield source(pathIn(rendering, { folders }, `${name}.py`), template, {});
  }
  yield source(pathIn(rendering, { folders: ["_runtime"] }, "manifests.py"), "python/runtime-manifests", {});
  yield source(pathIn(rendering, { folders: ["yaml"] }, "_kinds.py"), "python/kinds", {
    omitted: omittedKinds(naming.pkg),
  });
}
