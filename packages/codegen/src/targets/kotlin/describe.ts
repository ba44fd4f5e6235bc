import { lookUp } from "../../ir/collections.ts";
import type { Package } from "../../ir/model.ts";
import { mavenInstallation } from "../jvm/describe.ts";
import { Imports } from "../jvm/imports.ts";
import { jvmNaming } from "../jvm/naming.ts";
import type { Settings } from "../jvm/settings.ts";
import type { Describer } from "../shared/describer.ts";
import { KotlinFile } from "./kotlin-file.ts";
import { escapeName, kotlinMembers, kotlinPackage, resourceFunction, resourceName } from "./naming.ts";

export function describe(pkg: Package, settings: Settings): Describer {
  const naming = jvmNaming(pkg, settings);
  return {
    pkg: naming.pkg,
    installations: [mavenInstallation(settings.kotlin, pkg.resources, settings.isNamed)],
    classOf(owner, side) {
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
