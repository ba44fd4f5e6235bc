import {
  type CommonSettings,
  type Partly,
  type Publication,
  type Release,
  releaseOf,
  withDefaults,
} from "../settings.ts";
import { KEYWORDS } from "./keywords.ts";

interface Distribution {
  /** The name that pip installs. */
  readonly name: string;
  /** The name that a program imports. */
  readonly module: string;
}

export interface PythonSection extends Release, Distribution {
  readonly base: Distribution & { readonly version: string };
}

export interface Settings extends CommonSettings, Publication {
  readonly python: PythonSection;
}

function distribution(name: string): Distribution {
  const module = name.toLowerCase().replace(/[.-]+/g, "_");
  return { name, module: KEYWORDS.includes(module) ? `${module}_` : module };
}

export function resolveSettings(common: CommonSettings, { python }: Partly<Settings>): Settings {
  const name = python?.name ?? `pulumi-${common.name}`.replace(/-+$/, "");
  const own = withDefaults(python, { ...releaseOf(common), ...distribution(name) });
  const base = { ...distribution(python?.base?.name ?? "pulumi-kubernetes"), version: `>=${common.oldestBase},<5` };
  return { ...common, isNamed: python?.name !== undefined, python: { ...own, base: withDefaults(python?.base, base) } };
}

export const baseOptions = ({ python: { base } }: Settings): Partly<Settings> => ({
  python: { name: base.name, module: base.module },
});
