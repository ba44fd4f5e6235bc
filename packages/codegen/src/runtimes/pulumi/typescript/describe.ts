import { spellType } from "../../../languages/shared/type-syntax.ts";
import { npmInstallLines } from "../../../languages/typescript/npm.ts";
import { typescriptSyntax } from "../../../languages/typescript/text.ts";
import type { Package } from "../../../model/ir/model.ts";
import { keyOf } from "../../../model/ir/types.ts";
import type { Describer } from "../../../targets/describer.ts";
import { isExtension } from "../shared/settings.ts";
import { typescriptNaming } from "./naming.ts";
import type { Settings } from "./settings.ts";

export function describe(pkg: Package, settings: Settings): Describer {
  const naming = typescriptNaming(pkg, settings);
  const { name, license, base } = settings.ts;
  const syntax = typescriptSyntax(({ id }) => naming.type(id));
  return {
    pkg,
    installations: [
      {
        folder: "",
        name,
        license,
        syntax: "sh",
        lines: npmInstallLines(name, isExtension(pkg) ? [base.name] : [], settings.isNamed),
        resources: pkg.resources,
      },
    ],
    classOf(owner, side) {
      const folders = naming.folders(owner.module);
      const path =
        "role" in owner
          ? [...folders, naming.resource(owner.id)]
          : ["types", side.slice(0, -1), ...folders, naming.type(owner.id)];
      return {
        name: [pkg.conventions.importName, ...path].join("."),
        import: `import * as ${pkg.conventions.importName} from "${name}";`,
      };
    },
    membersOf: () => (property) => ({ member: keyOf(property), type: spellType(pkg, property.type, syntax) }),
  };
}
