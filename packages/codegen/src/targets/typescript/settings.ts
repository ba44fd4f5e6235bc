import {
  type CommonSettings,
  type Partly,
  type Publication,
  type Release,
  releaseOf,
  withDefaults,
} from "../settings.ts";

export interface TypeScriptSection extends Release {
  readonly name: string;
  readonly base: { readonly name: string; readonly version: string };
}

export interface Settings extends CommonSettings, Publication {
  readonly ts: TypeScriptSection;
}

export function resolveSettings(common: CommonSettings, { ts }: Partly<Settings>): Settings {
  const own = withDefaults(ts, { ...releaseOf(common), name: `@pulumi/${common.name}` });
  return {
    ...common,
    isNamed: ts?.name !== undefined,
    ts: { ...own, base: withDefaults(ts?.base, { name: "@pulumi/kubernetes", version: `^${common.oldestBase}` }) },
  };
}

export const baseOptions = ({ ts }: Settings): Partly<Settings> => ({ ts: { name: ts.base.name } });
