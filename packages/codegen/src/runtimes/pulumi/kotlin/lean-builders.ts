import { lookUp } from "../../../common/collections.ts";
import type { GeneratedFile } from "../../../languages/shared/files.ts";
import type { ModuleId, ObjectType, Resource } from "../../../model/ir/model.ts";
import { inputsOf } from "../../../model/ir/types.ts";
import type { JvmContext } from "../jvm/jvm-file.ts";
import { subpackage } from "../jvm/naming.ts";
import { argsDoc } from "./classes.ts";
import { KotlinFile } from "./kotlin-file.ts";
import { argsName, kotlinMembers, leanPackage } from "./naming.ts";
import { leanSettersOf } from "./setters.ts";

/** The owners are all resources, or all types. */
export function buildersFile(
  { naming, source }: JvmContext,
  module: ModuleId,
  fileName: string,
  owners: readonly (ObjectType | Resource)[],
): GeneratedFile {
  const folder = owners.some((owner) => "role" in owner) ? "" : "inputs";
  const declared = owners.flatMap((owner) => [argsName(naming, owner), `${argsName(naming, owner)}Builder`]);
  const file = KotlinFile.declaring(naming, module, folder, [fileName, ...declared]);
  if (owners.some((owner) => inputsOf(owner).length > 0)) file.imports.require("com.pulumi.core.Output");
  const classes = owners.map((owner) => {
    const [name, names, javaNames] = [argsName(naming, owner), kotlinMembers(owner), naming.javaMembers(owner)];
    return {
      doc: argsDoc(naming, owner),
      name,
      javaClass: `${subpackage(naming.javaPackage(module), folder)}.${name}`,
      base: file.imports.use(leanPackage(naming), owner.open ? "OpenLeanBuilder" : "LeanBuilder"),
      setters: inputsOf(owner).flatMap((property) =>
        leanSettersOf(file, property, lookUp(names, property.wireName), lookUp(javaNames, property.wireName)),
      ),
    };
  });
  return file.finish(source, "kotlin/lean-inputs", { classes });
}
