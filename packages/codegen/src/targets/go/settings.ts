import {
  type CommonSettings,
  PUBLISHED_VERSION,
  type Partly,
  type Release,
  releaseOf,
  withDefaults,
} from "../settings.ts";

export interface GoSection extends Release {
  readonly module: string;
  readonly base: { readonly module: string; readonly version: string };
}

export interface Settings extends CommonSettings {
  readonly go: GoSection;
}

const PUBLISHED_MODULE = "github.com/pulumi/pulumi-kubernetes/sdk/v4";

export function resolveSettings(common: CommonSettings, { go }: Partly<Settings>): Settings {
  const module = common.name === "kubernetes" ? PUBLISHED_MODULE : `example.com/${common.name}`;
  const base = withDefaults(go?.base, { module: PUBLISHED_MODULE, version: `v${PUBLISHED_VERSION}` });
  return { ...common, go: { ...withDefaults(go, { ...releaseOf(common), module }), base } };
}

export const baseOptions = ({ go }: Settings): Partly<Settings> => ({ go: { module: go.base.module } });
