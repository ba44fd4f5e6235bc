import { type Release, releaseOf } from "../../../languages/shared/release.ts";
import { type CommonSettings, type Partly, withDefaults } from "../../../targets/settings.ts";
import { type Cdk8sSettings, cdk8sSettings } from "../shared/settings.ts";

export interface TypeScriptSection extends Release {
  readonly name: string;
}

export interface Settings extends Cdk8sSettings {
  readonly ts: TypeScriptSection;
}

export const resolveSettings = (common: CommonSettings, given: Partly<Settings>): Settings => ({
  ...cdk8sSettings(common, given, given.ts?.name !== undefined),
  ts: withDefaults(given.ts, { ...releaseOf(common), name: `cdk8s-${common.name}` }),
});
