import { pascalWords } from "../shared/identifiers.ts";
import type { Naming } from "../shared/naming.ts";

/** The mode in which Pulumi's generators give the published Kubernetes SDKs' shapes. */
const compatibility = "kubernetes20";

/** What each of Pulumi's generators needs to know. `name` is set for an SDK that is not named after the plugin. */
export function languageSettings(naming: Naming, name: string | undefined): object {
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
    // In that mode, C# resources extend a class that only the published SDK has.
    csharp: { respectSchemaVersion, namespaces: { ...namespaces, kubernetes: pascalWords(name) } },
    go: { ...settings.go, respectSchemaVersion, importBasePath: `example.com/${name}/kubernetes` },
    nodejs: { ...settings.nodejs, respectSchemaVersion, packageName: `@pulumi/${name}` },
    python: { ...settings.python, respectSchemaVersion, packageName: `pulumi_${name.replaceAll("-", "_")}` },
  };
}
