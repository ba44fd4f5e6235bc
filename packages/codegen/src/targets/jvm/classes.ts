import { lookUp } from "../../ir/collections.ts";
import type { EnumType, ObjectType, Package, Resource } from "../../ir/model.ts";
import { usage } from "../shared/analysis.ts";
import type { GeneratedFile } from "../target.ts";
import type { JvmContext } from "./jvm-file.ts";

/** How a language writes each sort of class. */
export interface ClassWriters {
  readonly resourceClass: (context: JvmContext, resource: Resource) => GeneratedFile;
  readonly argsClass: (context: JvmContext, owner: ObjectType | Resource) => GeneratedFile;
  readonly outputClass: (context: JvmContext, type: ObjectType) => GeneratedFile | undefined;
  readonly enumClass: (context: JvmContext, type: EnumType) => GeneratedFile;
  /** Whether an extension has classes of its own for the types of its base SDK. */
  readonly repeatsBase: boolean;
}

const isExternal = (pkg: Package, { module }: ObjectType): boolean => Boolean(lookUp(pkg.modules, module).external);

/** A file for each class that a program can reach. */
export function* classFiles(context: JvmContext, writers: ClassWriters): Iterable<GeneratedFile> {
  const { pkg } = context.naming;
  const { inputs, outputs } = usage(pkg);
  for (const resource of pkg.resources) {
    yield writers.resourceClass(context, resource);
    yield writers.argsClass(context, resource);
  }
  for (const type of pkg.types.values()) {
    if (isExternal(pkg, type) && !writers.repeatsBase) continue;
    if (inputs.has(type.id)) yield writers.argsClass(context, type);
    const output = outputs.has(type.id) && writers.outputClass(context, type);
    if (output) yield output;
  }
  for (const type of pkg.enums.values()) yield writers.enumClass(context, type);
}
