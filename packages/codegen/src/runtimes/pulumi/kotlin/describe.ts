import { lookUp } from "../../../common/collections.ts";
import { Imports } from "../../../languages/jvm/imports.ts";
import { escapeName } from "../../../languages/kotlin/text.ts";
import type { Package } from "../../../model/ir/model.ts";
import type { Describer } from "../../../targets/describer.ts";
import { mavenInstallation } from "../jvm/describe.ts";
import { jvmNaming } from "../jvm/naming.ts";
import type { Settings } from "../jvm/settings.ts";
import { inputIdOf } from "../shared/analysis.ts";
import { KotlinFile } from "./kotlin-file.ts";
import { kotlinMembers, kotlinPackage, resourceFunction, resourceName } from "./naming.ts";

export function describe(pkg: Package, settings: Settings): Describer {
  const naming = jvmNaming(pkg, settings);
  return {
    pkg: naming.pkg,
    installations: [mavenInstallation(settings.kotlin, pkg.resources, settings.isNamed)],
    classOf(given, side) {
      const owner =
        "role" in given || side === "outputs" ? given : lookUp(naming.pkg.types, inputIdOf(naming.pkg, given.id));
      const name =
        "role" in owner
          ? resourceFunction(resourceName(naming, owner))
          : naming.type(owner.id) + (side === "inputs" ? "Args" : "");
      return { name, import: `import ${kotlinPackage(naming, owner.module, "role" in owner ? "" : side)}.${name}` };
    },
    membersOf(owner) {
      const [file, names] = [new KotlinFile(naming, new Imports("", [], false)), kotlinMembers(owner)];
      return ({ wireName, type }, side) => ({
        member: escapeName(lookUp(names, wireName)),
        type: file.type(type, side),
      });
    },
  };
}
