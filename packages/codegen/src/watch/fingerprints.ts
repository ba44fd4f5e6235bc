import { groupFingerprints } from "../build.ts";
import type { Package } from "../ir/model.ts";
import { readTemplateOverrides } from "../sources/template-overrides.ts";
import { fingerprintOf } from "./memo.ts";
import type { Fingerprints } from "./memory.ts";

/** A CRD's module is rendered from its group, the settings, the templates, and the names of the types that it borrows. */
export async function moduleFingerprints(
  pkg: Package,
  settings: { templates?: string | undefined },
): Promise<Fingerprints> {
  const groups = groupFingerprints.get(pkg) ?? new Map<string, string>();
  const fingerprintIn = (module: string): string | undefined => groups.get(pkg.modules.get(module)?.group ?? "");
  const others = [...pkg.types.values(), ...pkg.enums.values()].filter(({ module }) => !fingerprintIn(module));
  const common = fingerprintOf(
    settings,
    settings.templates && (await readTemplateOverrides(settings.templates)),
    [...pkg.modules.values()].map((module) => (fingerprintIn(module.id) ? module.id : [module.id, module.retired])),
    others.map((type) => [type.id, type.locked, "wrappers" in type && type.wrappers]),
  );
  return new Map(
    [...pkg.modules.keys()].flatMap((id) => (fingerprintIn(id) ? [[id, `${common} ${fingerprintIn(id)}`]] : [])),
  );
}
