import { type Distribution, distribution } from "../../../languages/python/identifiers.ts";
import { type Release, releaseOf } from "../../../languages/shared/release.ts";
import { type CommonSettings, type Partly, withDefaults } from "../../../targets/settings.ts";
import { type Cdk8sSettings, OLDEST, cdk8sSettings } from "../shared/settings.ts";

export interface PythonSection extends Release, Distribution {}

export interface Settings extends Cdk8sSettings {
  readonly python: PythonSection;
}

export function resolveSettings(common: CommonSettings, given: Partly<Settings>): Settings {
  const name = given.python?.name ?? `cdk8s-${common.name}`.replace(/-+$/, "");
  return {
    ...cdk8sSettings(common, given, given.python?.name !== undefined),
    python: withDefaults(given.python, { ...releaseOf(common), ...distribution(name) }),
  };
}

export const REQUIREMENTS: readonly string[] = [`cdk8s>=${OLDEST.cdk8s},<3`, `constructs>=${OLDEST.constructs},<11`];
