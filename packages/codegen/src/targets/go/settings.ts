import {
  type CommonSettings,
  PUBLISHED_VERSION,
  type Partly,
  type Publication,
  type Release,
  releaseOf,
  withDefaults,
} from "../settings.ts";
import { firstVersionOf, fitsPath } from "./module-path.ts";

export interface GoSection extends Release {
  readonly module: string;
  readonly base: { readonly module: string; readonly version: string };
}

export interface Settings extends CommonSettings, Publication {
  readonly go: GoSection;
}

const PUBLISHED_MODULE = "github.com/pulumi/pulumi-kubernetes/sdk/v4";

export function resolveSettings(common: CommonSettings, { go, version }: Partly<Settings>): Settings {
  const module = go?.module ?? (common.name === "kubernetes" ? PUBLISHED_MODULE : `example.com/${common.name}`);
  // A version that the user did not choose follows the path, so that it is never a reason to refuse.
  const fitting = fitsPath(common.version, module) ? common.version : firstVersionOf(module);
  const base = withDefaults(go?.base, { module: PUBLISHED_MODULE, version: `v${PUBLISHED_VERSION}` });
  const own = withDefaults(go, { ...releaseOf(common), version: version ?? fitting, module });
  // Go downloads only a path that starts with a host.
  const isNamed = /^[^/]*\./.test(go?.module ?? "") && module !== PUBLISHED_MODULE;
  return { ...common, isNamed, go: { ...own, base } };
}

export const baseOptions = ({ go }: Settings): Partly<Settings> => ({ go: { module: go.base.module } });
