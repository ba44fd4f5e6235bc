import { type Release, releaseOf } from "../../../languages/shared/release.ts";
import type { Package } from "../../../model/ir/model.ts";
import { type CommonSettings, type Partly, withDefaults } from "../../../targets/settings.ts";

export interface TerraformProviderSettings {
  /** The npm name. */
  readonly name: string;
  /** The provider's version, which its schema does not hold. */
  readonly providerVersion: string;
  readonly constraint: string;
  readonly source: string;
}

export interface CdktfSection extends Release {
  readonly runtime: "cdktf" | "cdktn";
  readonly providerVersion?: string | undefined;
  readonly providers: Readonly<Record<string, Partly<TerraformProviderSettings>>>;
}

export interface Settings extends CommonSettings {
  readonly cdktf: CdktfSection;
}

export function resolveSettings(common: CommonSettings, { cdktf }: Partly<Settings>, pkg: Package): Settings {
  const runtime = pkg.runtime as CdktfSection["runtime"];
  return { ...common, cdktf: { ...withDefaults(cdktf, { ...releaseOf(common), providers: {} }), runtime } };
}
