import { type CommonSettings, type Partly, type Release, releaseOf, withDefaults } from "../settings.ts";

export interface TypeScriptSection extends Release {
  readonly name: string;
  readonly base: { readonly name: string; readonly version: string };
}

export interface Settings extends CommonSettings {
  readonly ts: TypeScriptSection;
}

export function resolveSettings(common: CommonSettings, { ts }: Partly<Settings>): Settings {
  const own = withDefaults(ts, { ...releaseOf(common), name: `@pulumi/${common.name}` });
  return {
    ...common,
    ts: { ...own, base: withDefaults(ts?.base, { name: "@pulumi/kubernetes", version: `^${common.oldestBase}` }) },
  };
}

export const baseOptions = ({ ts }: Settings): Partly<Settings> => ({ ts: { name: ts.base.name } });
