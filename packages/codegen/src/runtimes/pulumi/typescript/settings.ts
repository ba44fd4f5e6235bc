import { type Release, releaseOf } from "../../../languages/shared/release.ts";
import type { Package } from "../../../model/ir/model.ts";
import { type CommonSettings, type Partly, withDefaults } from "../../../targets/settings.ts";
import { type PulumiSettings, oldestBaseOf, pluginOf } from "../shared/settings.ts";

export interface TypeScriptSection extends Release {
  readonly name: string;
  readonly base: { readonly name: string; readonly version: string };
}

export interface Settings extends PulumiSettings {
  readonly ts: TypeScriptSection;
}

export function resolveSettings(common: CommonSettings, { ts }: Partly<Settings>, pkg: Package): Settings {
  const plugin = pluginOf(pkg);
  const own = withDefaults(ts, { ...releaseOf(common), name: `@pulumi/${common.name}` });
  return {
    ...common,
    plugin,
    isNamed: ts?.name !== undefined,
    ts: { ...own, base: withDefaults(ts?.base, { name: `@pulumi/${plugin.name}`, version: `^${oldestBaseOf(pkg)}` }) },
  };
}

export const baseOptions = ({ ts }: Settings): Partly<Settings> => ({ ts: { name: ts.base.name } });
