// Runs every comparison that suits two compiled versions of an SDK.
import type { Package } from "../../model/ir/model.ts";
import { targetOf } from "../../runtimes/choose.ts";
import type { Language, TargetSettings } from "../../runtimes/index.ts";
import type { Schemas } from "../../schema/ir/schema.ts";
import type { TargetDescriptor } from "../../targets/descriptor.ts";
import { type ComparedRelease, diffBehaviour, withoutRepeats } from "./behaviour.ts";
import type { Change } from "./change.ts";
import { withChartChanges } from "./charts.ts";
import { diffFunctions } from "./functions.ts";
import { diffAliases } from "./locked.ts";
import { diffModules } from "./modules.ts";
import { diffNames } from "./names.ts";
import { diffProviders, withProviderSubjects } from "./providers.ts";
import { diffSchemas } from "./schemas.ts";

export interface Build {
  readonly schemas: Schemas;
  readonly settings: TargetSettings;
  readonly pkg: Package;
  /** The package before equal inline types were shared. */
  readonly unshared: Package;
}

/** Both must be for one runtime and one platform. */
export async function compareBuilds(before: Build, after: Build, languages: readonly Language[]): Promise<Change[]> {
  const moves = await diffNames(before.pkg, after.pkg, languages, after.settings, before.settings);
  if (after.pkg.pulumi) return [...diffProviders(before.pkg, after.pkg), ...withProviderSubjects(moves, after.pkg)];
  const titlesOf = (isMeant: (target: TargetDescriptor<object>) => boolean | undefined): string[] =>
    languages
      .map((language) => targetOf(after.pkg.runtime, language))
      .filter(isMeant)
      .map(({ title }) => title);
  const oldRelease: ComparedRelease = { schemas: before.schemas, pkg: before.unshared };
  const newRelease: ComparedRelease = { schemas: after.schemas, pkg: after.unshared };
  const sdkChanges = diffSchemas(
    before.unshared,
    after.unshared,
    titlesOf((target) => target.typesAbsentOutputs),
    titlesOf((target) => target.hasEnumSetters),
  );
  const takesWiderTypes = titlesOf((target) => target.syntax !== undefined && !target.takesWiderTypes).length === 0;
  return [
    ...withChartChanges(sdkChanges, oldRelease, newRelease, takesWiderTypes),
    ...diffFunctions(before.pkg, after.pkg),
    ...diffModules(before.schemas, after.schemas, new Set(after.pkg.resources.map(({ selector }) => selector))),
    ...withoutRepeats(diffBehaviour(oldRelease, newRelease), sdkChanges),
    ...moves,
    ...diffAliases(before.pkg, after.pkg, languages),
  ];
}
