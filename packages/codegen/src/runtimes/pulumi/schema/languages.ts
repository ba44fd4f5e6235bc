import { pascalWords } from "../../../languages/shared/identifiers.ts";
import type { Naming } from "../../../targets/naming/naming.ts";
import { pluginOf } from "../shared/settings.ts";

/** What each of Pulumi's generators needs to know. `name` is set for an SDK that is not named after the plugin. */
export function languageSettings(naming: Naming, name: string | undefined): object {
  const [plugin, compatibility] = [pluginOf(naming.pkg).name, naming.pkg.conventions.generatorMode];
  const versioned = [...naming.modules.values()].filter(({ folders }) => folders.length === 2);
  const byModule = (spell: (folders: readonly string[]) => string): object =>
    Object.fromEntries(versioned.map(({ module, folders }) => [module.id, spell(folders)]));
  const paths = byModule((folders) => folders.join("/"));
  const namespaces = byModule((folders) => folders.map(pascalWords).join("."));
  const settings = {
    csharp: { compatibility, dictionaryConstructors: true, namespaces },
    go: { moduleToPackage: paths },
    nodejs: { compatibility, disableUnionOutputTypes: true, moduleToPackage: paths },
    python: { compatibility, moduleNameOverrides: paths },
  };
  if (name === undefined) return settings;
  const respectSchemaVersion = true;
  return {
    // In the compatibility mode, C# resources extend a class that only the published SDK has.
    csharp: { respectSchemaVersion, namespaces: { ...namespaces, [plugin]: pascalWords(name) } },
    go: { ...settings.go, respectSchemaVersion, importBasePath: `example.com/${name}/${plugin}` },
    nodejs: { ...settings.nodejs, respectSchemaVersion, packageName: `@pulumi/${name}` },
    python: { ...settings.python, respectSchemaVersion, packageName: `pulumi_${name.replaceAll("-", "_")}` },
  };
}
