import { contentFingerprints } from "../build.ts";
import { mapValues } from "../ir/collections.ts";
import type { Package } from "../ir/model.ts";
import { readTemplateOverrides } from "../sources/template-overrides.ts";
import { fingerprintOf } from "./memo.ts";
import type { Fingerprints } from "./memory.ts";

/** A CRD's module is rendered from its own declarations, the settings, the templates, and the names of the types that it borrows. */
export async function moduleFingerprints(
  pkg: Package,
  settings: { templates?: string | undefined },
): Promise<Fingerprints> {
  const own = contentFingerprints.get(pkg) ?? new Map<string, string>();
  const others = [...pkg.types.values(), ...pkg.enums.values()].filter(({ module }) => !own.has(module));
  const common = fingerprintOf(
    settings,
    settings.templates && (await readTemplateOverrides(settings.templates)),
    [...pkg.modules.values()].map((module) => (own.has(module.id) ? module.id : [module.id, module.names])),
    others.map((type) => [type.id, type.lockedMembers, "wrappers" in type && type.wrappers]),
  );
  return mapValues(own, (fingerprint) => `${common} ${fingerprint}`);
}
