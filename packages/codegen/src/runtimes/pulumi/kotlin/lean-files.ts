// The classes of a lean SDK. They reach the Java SDK's by reflection, and so hold little more than their types.
import { Imports } from "../../../languages/jvm/imports.ts";
import type { GeneratedFile } from "../../../languages/shared/files.ts";
import type { ModuleId, Resource } from "../../../model/ir/model.ts";
import type { ModuleContents } from "../../../targets/naming/naming.ts";
import { ofModule } from "../../../targets/source-files.ts";
import type { SdkPart } from "../../../targets/target.ts";
import type { JvmContext } from "../jvm/jvm-file.ts";
import { usage } from "../shared/analysis.ts";
import { enumClass } from "./classes.ts";
import { KotlinFile } from "./kotlin-file.ts";
import { buildersFile } from "./lean-builders.ts";
import { outputsFile } from "./lean-outputs.ts";
import { resourcesFile } from "./lean-resources.ts";
import { leanPackage } from "./naming.ts";

/** The compiler has a fixed cost for each file, but an editor is slow on a huge one. */
const CLASSES_IN_A_FILE = 50;

const BASE_FILES = {
  LeanBuilders: "kotlin/lean-base-builders",
  LeanOutputs: "kotlin/lean-base-outputs",
  LeanResources: "kotlin/lean-base-resources",
} as const;

/** `fileName` is the name without its extension. */
type FileWriter<T> = (context: JvmContext, module: ModuleId, fileName: string, owners: readonly T[]) => GeneratedFile;

export function* leanFiles(context: JvmContext): Iterable<SdkPart> {
  const { naming, source } = context;
  // A Patch resource shares the builders and the outputs of its kind, whose fields are the same.
  const isKind = ({ role }: Resource): boolean => role !== "patch" && role !== "untyped-patch";
  const { inputs, outputs } = usage({ ...naming.pkg, resources: naming.pkg.resources.filter(isKind) });
  function* filesOf({ module, resources, types, enums }: ModuleContents): Iterable<GeneratedFile> {
    function* split<T>(stem: string, owners: readonly T[], write: FileWriter<T>): Iterable<GeneratedFile> {
      for (let start = 0, number = 1; start < owners.length; start += CLASSES_IN_A_FILE, number++)
        yield write(
          context,
          module.id,
          number > 1 ? stem + number : stem,
          owners.slice(start, start + CLASSES_IN_A_FILE),
        );
    }
    yield* split("Resources", resources, resourcesFile);
    yield* split("Arguments", resources.filter(isKind), buildersFile);
    yield* split(
      "Inputs",
      types.filter(({ id }) => inputs.has(id)),
      buildersFile,
    );
    yield* split(
      "Outputs",
      types.filter(({ id }) => outputs.has(id)),
      outputsFile,
    );
    for (const type of enums) yield enumClass(context, type);
  }
  for (const [id, contents] of naming.modules) yield ofModule(id, () => filesOf(contents));
  const view = { integers: `${naming.settings.java.package}.internal.Integers` };
  for (const [name, template] of Object.entries(BASE_FILES))
    yield new KotlinFile(naming, new Imports(leanPackage(naming), [name], true)).finish(source, template, view);
}
