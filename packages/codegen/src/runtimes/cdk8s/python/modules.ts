// Python's names for units and members, which are those that jsii gives.
import { lookUp, weaklyMemoized } from "../../../common/collections.ts";
import { jsiiName, moduleName } from "../../../languages/python/identifiers.ts";
import { KEYWORDS } from "../../../languages/python/keywords.ts";
import { words } from "../../../languages/shared/identifiers.ts";
import { Scope } from "../../../languages/shared/scope.ts";
import { type Members, memberNaming, membersOf } from "../shared/members.ts";
import type { Naming } from "../shared/naming.ts";
import { type Unit, prefixesOf, shortNames } from "../shared/units.ts";
import type { Settings } from "./settings.ts";

export const pythonMembers: Members = memberNaming(
  "python",
  (wireName, owner) => jsiiName(lookUp(membersOf(owner), wireName)),
  (name) => /^[a-z][a-z\d_]*$/.test(name) && !KEYWORDS.includes(name),
);

export interface ModulePlace {
  /** The folders of each of its copies. Others import the first. */
  readonly copies: readonly [readonly string[], ...(readonly string[])[]];
  readonly alias: string;
}

/** What a converted program has besides its imports. */
const OWN_NAMES = words("app scope id self secret read_text read_json json os float str super");

const placesOf = weaklyMemoized(({ units }: Naming, { modulePrefixes }: Settings): Map<Unit, ModulePlace> => {
  const taken = new Scope();
  const aliases = shortNames(units, (labels) => moduleName(labels.join("_")), OWN_NAMES);
  return new Map(
    units.map((unit) => {
      const copies = prefixesOf(unit, modulePrefixes).map((prefix) => {
        const path = [...prefix.split(".").filter(Boolean), ...unit.title.split(".").reverse()]
          .map(moduleName)
          .join(".");
        return (path + taken.claimFamily("_other", (suffix) => [(path + suffix).toLowerCase()])).split(".");
      });
      return [unit, { copies: copies as [string[]], alias: lookUp(aliases, unit) }];
    }),
  );
});

export const placeOf = (naming: Naming, settings: Settings, unit: Unit): ModulePlace =>
  lookUp(placesOf(naming, settings), unit);

/** The statement by which a module imports one below `root`, which is a package's name or some dots. */
export function importLine(root: string, { copies: [folders] }: ModulePlace, alias: string): string {
  const parent =
    root + (root.endsWith(".") ? "" : ".".repeat(Math.min(1, folders.length - 1))) + folders.slice(0, -1).join(".");
  return `from ${parent} import ${folders.at(-1)}${alias === folders.at(-1) ? "" : ` as ${alias}`}`;
}

/** The package that a program imports the modules from. */
export const rootPackage = ({ imports, python }: Settings): string =>
  imports === undefined ? python.module : moduleName(imports.split(/[\\/]/).findLast(Boolean) ?? "");
