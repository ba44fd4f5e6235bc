import { weaklyMemoized } from "../../../common/collections.ts";
import { DEVICE_NAMES } from "../../../languages/shared/identifiers.ts";
import type { Publication } from "../../../languages/shared/release.ts";
import { Scope } from "../../../languages/shared/scope.ts";
import type { Module, Package } from "../../../model/ir/model.ts";
import type { Partly } from "../../../targets/settings.ts";
import { ProviderNaming } from "./naming.ts";
import type { Settings, TerraformProviderSettings } from "./settings.ts";

/** The npm package of one provider. */
export interface ProviderPackage extends Publication {
  readonly module: Module;
  readonly folder: string;
  readonly provider: TerraformProviderSettings;
  readonly naming: ProviderNaming;
}

const givenFor = ({ id, group }: Module, { cdktf }: Settings): Partly<TerraformProviderSettings> =>
  cdktf.providers[id] ?? cdktf.providers[group] ?? {};

function providerSettings(module: Module, folder: string, settings: Settings): TerraformProviderSettings {
  const { cdktf } = settings;
  const given = givenFor(module, settings);
  const providerVersion = given.providerVersion ?? cdktf.providerVersion ?? "";
  return {
    name: given.name ?? `@${cdktf.runtime}/provider-${folder}`,
    providerVersion,
    constraint: given.constraint ?? providerVersion,
    // Without its host, an address works with both Terraform and OpenTofu.
    source: given.source ?? module.id.replace(/^registry\.(?:terraform\.io|opentofu\.org)\//, ""),
  };
}

export const packagesOf: (pkg: Package, settings: Settings) => ProviderPackage[] = weaklyMemoized(
  (pkg: Package, settings: Settings) => {
    const folders = new Scope(DEVICE_NAMES);
    return [...pkg.modules.values()].map((module) => {
      const folder = folders.claim(module.group.toLowerCase().replace(/[^a-z\d]+/g, "-") || "provider", "-");
      return {
        module,
        folder,
        isNamed: givenFor(module, settings).name !== undefined,
        provider: providerSettings(module, folder, settings),
        naming: new ProviderNaming(pkg, module.id),
      };
    });
  },
);
