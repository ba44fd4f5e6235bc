import type { Reporter } from "../../diagnostics/reporter.ts";
import { didYouMean } from "../../diagnostics/suggest.ts";
import type { ObjectType, Package } from "../ir/model.ts";
import { type ModelSettings, coreSettingsOf } from "./settings.ts";
import { isInline } from "./shapes.ts";

/** How the config names a type: `GROUP/VERSION/Kind.field.field`. */
export const configPath = ({ module, path }: Pick<ObjectType, "module" | "path">): string =>
  `${module}/${path.join(".")}`;

/** How a pass says that what a setting names exists. */
export const matchKey = (setting: string, path: string): string => `${setting} ${path}`;

/** Reports each path in the config that no pass has matched. */
export function reportUnmatched(
  pkg: Package,
  settings: ModelSettings,
  matched: ReadonlySet<string>,
  reporter: Reporter,
): void {
  const { force = {}, forbid = [] } = pkg.coreTypes ? coreSettingsOf(settings) : {};
  const named = {
    "coreTypes.forbid": forbid,
    "coreTypes.force": Object.keys(force),
    sharedTypes: settings.share === false ? [] : Object.keys(settings.sharedTypes ?? {}),
  };
  const known = (): string[] => [
    ...[...pkg.types.values(), ...pkg.enums.values()]
      .filter((type) => isInline(pkg, type))
      .flatMap((type) => [type, ...(type.sharedBy ?? [])].map(({ path }) => configPath({ module: type.module, path }))),
    ...(pkg.coreTypes ?? []).map(({ path }) => path),
  ];
  for (const [setting, paths] of Object.entries(named)) {
    for (const path of paths.filter((one) => !matched.has(matchKey(setting, one))))
      reporter.report("no-match", `"${setting}" names "${path}", which is no inline type${didYouMean(path, known())}`);
  }
}
