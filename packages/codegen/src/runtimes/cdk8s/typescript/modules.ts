// Where each unit's file is, and what a program imports it as.
import { lookUp, weaklyMemoized } from "../../../common/collections.ts";
import { DEVICE_NAMES, lowerFirst, pascalWords, words } from "../../../languages/shared/identifiers.ts";
import { Scope } from "../../../languages/shared/scope.ts";
import { fileStep } from "../../../languages/typescript/imports.ts";
import { JS_RESERVED } from "../../../languages/typescript/text.ts";
import type { Naming } from "../shared/naming.ts";
import { type Unit, prefixesOf, shortNames } from "../shared/units.ts";
import type { Settings } from "./settings.ts";

export interface ModulePlace {
  /** Its files, without their ending. Others import the first. */
  readonly files: readonly [string, ...string[]];
  readonly alias: string;
}

/** What a converted program has besides its imports. */
const OWN_NAMES = words("app scope id secret readText readJson process");

const placesOf = weaklyMemoized(({ units }: Naming, { modulePrefixes }: Settings): Map<Unit, ModulePlace> => {
  const files = new Scope(["index", "package", "tsconfig", ...DEVICE_NAMES]);
  const aliases = shortNames(units, (labels) => lowerFirst(pascalWords(labels.join("."))).replace(/^\d/, "n$&"), [
    ...JS_RESERVED,
    ...OWN_NAMES,
  ]);
  return new Map(
    units.map((unit) => {
      const own = prefixesOf(unit, modulePrefixes).map((prefix) => {
        const name = fileStep(prefix ? `${prefix}-${unit.title}` : unit.title);
        return name + files.claimFamily("-other", (suffix) => [(name + suffix).toLowerCase()]);
      });
      return [unit, { files: own as [string], alias: lookUp(aliases, unit) }];
    }),
  );
});

export const placeOf = (naming: Naming, settings: Settings, unit: Unit): ModulePlace =>
  lookUp(placesOf(naming, settings), unit);
