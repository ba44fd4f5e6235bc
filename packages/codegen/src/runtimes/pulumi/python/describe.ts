import { lookUp } from "../../../common/collections.ts";
import { pipInstallLines } from "../../../languages/python/packaging.ts";
import { spellType } from "../../../languages/shared/type-syntax.ts";
import type { ObjectType, Package } from "../../../model/ir/model.ts";
import { baseOf } from "../../../model/ir/types.ts";
import type { Describer, Side } from "../../../targets/describer.ts";
import { membersOf, pythonNaming } from "./naming.ts";
import type { Settings } from "./settings.ts";
import { PRIMITIVES } from "./type-printer.ts";

export function describe(pkg: Package, settings: Settings): Describer {
  const naming = pythonNaming(pkg, settings);
  const { name, license, module, base } = settings.python;
  const nameOf = ({ id }: ObjectType, side: Side): string => naming.type(id) + (side === "inputs" ? "Args" : "");
  const lines = pipInstallLines(name, settings.isNamed);
  return {
    pkg,
    installations: [{ folder: "", name, license, syntax: "sh", lines, resources: pkg.resources }],
    classOf(owner, side) {
      const [alias, from] = lookUp(pkg.modules, owner.module).declaredBy
        ? [baseOf(pkg)?.importName, base.module]
        : [pkg.conventions.importName, module];
      const own =
        "role" in owner ? naming.resource(owner.id) : (side === "outputs" ? "outputs." : "") + nameOf(owner, side);
      return { name: [alias, ...naming.folders(owner.module), own].join("."), import: `import ${from} as ${alias}` };
    },
    membersOf: (owner) => (property, side) => ({
      member: lookUp(membersOf(owner), property.wireName),
      type: spellType(pkg, property.type, {
        scalars: { ...PRIMITIVES, any: "Any" },
        array: (element) => `Sequence[${element}]`,
        map: (element) => `Mapping[str, ${element}]`,
        object: (type) => nameOf(type, side),
      }),
    }),
  };
}
