import type { GeneratedFile } from "../../../languages/shared/files.ts";
import type { EnumType, ObjectType, Resource } from "../../../model/ir/model.ts";
import type { ModuleContents } from "../../../targets/naming/naming.ts";
import { ofModule } from "../../../targets/source-files.ts";
import type { SdkPart } from "../../../targets/target.ts";
import { usage } from "../shared/analysis.ts";
import type { JvmContext } from "./jvm-file.ts";

/** How a language writes each sort of class. */
export interface ClassWriters {
  readonly resourceClass: (context: JvmContext, resource: Resource) => GeneratedFile;
  readonly argsClass: (context: JvmContext, owner: ObjectType | Resource) => GeneratedFile;
  readonly outputClass: (context: JvmContext, type: ObjectType) => GeneratedFile;
  readonly enumClass: (context: JvmContext, type: EnumType) => GeneratedFile;
  /** Whether an extension has classes of its own for the types of its base SDK. */
  readonly repeatsBase: boolean;
}

/** A file for each class that a program can reach. */
export function* classFiles(context: JvmContext, writers: ClassWriters): Iterable<SdkPart> {
  const { pkg, modules } = context.naming;
  const { inputs, outputs } = usage(pkg);
  function* classesOf({ module, resources, types, enums }: ModuleContents): Iterable<GeneratedFile> {
    for (const resource of resources) {
      yield writers.resourceClass(context, resource);
      yield writers.argsClass(context, resource);
    }
    for (const type of module.declaredBy && !writers.repeatsBase ? [] : types) {
      if (inputs.has(type.id)) yield writers.argsClass(context, type);
      if (outputs.has(type.id)) yield writers.outputClass(context, type);
    }
    for (const type of enums) yield writers.enumClass(context, type);
  }
  for (const [id, contents] of modules) yield ofModule(id, () => classesOf(contents));
}
