import type { Package } from "../../ir/model.ts";
import { pulumiKey } from "../../ir/pulumi-keys.ts";
import { type Describer, spellType, typescriptSyntax } from "../shared/describer.ts";
import { npmInstallLines } from "../shared/npm.ts";
import { typescriptNaming } from "./naming.ts";
import { importName } from "./program.ts";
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
        lines: npmInstallLines(name, pkg.base ? [base.name] : [], settings.isNamed),
        resources: pkg.resources,
      },
    ],
    classOf(owner, side) {
      const folders = naming.folders(owner.module);
      const path =
        "role" in owner
          ? [...folders, naming.resource(owner.id)]
          : ["types", side.slice(0, -1), ...folders, naming.type(owner.id)];
      return { name: [importName(pkg), ...path].join("."), import: `import * as ${importName(pkg)} from "${name}";` };
    },
    membersOf: () => (property) => ({ member: pulumiKey(property), type: spellType(pkg, property.type, syntax) }),
  };
}
