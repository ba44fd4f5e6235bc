import { pyprojectView } from "../../../languages/python/packaging.ts";
import { type GeneratedFile, jsonFile } from "../../../languages/shared/files.ts";
import { quote } from "../../../languages/shared/text.ts";
import type { Package } from "../../../model/ir/model.ts";
import { whyPrivate } from "../../../targets/settings.ts";
import { isExtension, pluginManifest } from "../shared/settings.ts";
import { type Rendering, pathIn } from "./module-files.ts";

export const PULUMI_REQUIREMENT = "pulumi>=3.231.0,<4";

/** What pip, type checkers and the Pulumi CLI read, and the runtime. */
export function* packageFiles(pkg: Package, rendering: Rendering): Iterable<GeneratedFile> {
  const { settings, source, templates } = rendering;
  const { python, plugin } = settings;
  const isBase = !isExtension(pkg);
  const path = (file: string): string => pathIn(rendering, { folders: [] }, file);
  const dependencies = [
    PULUMI_REQUIREMENT,
    ...(isBase ? ["requests>=2.21,<3", "semver>=2.8.1"] : [python.base.name + python.base.version]),
  ];
  const view = pyprojectView(
    python,
    pkg.conventions.summary,
    settings.author,
    whyPrivate(settings, "python.name"),
    dependencies,
  );
  yield { path: "pyproject.toml", text: templates("python/pyproject.toml", view) };
  yield { path: path("py.typed"), text: "" };
  // Without this file, the CLI would look for a plugin with the package's name.
  yield jsonFile(path("pulumi-plugin.json"), isBase ? pluginManifest(plugin) : { resource: false });

  const utilities = { isBase, pluginVersion: quote(plugin.version), base: python.base.module };
  yield source(path("_utilities.py"), "python/utilities", utilities);
  yield source(path("_typing.pyi"), "python/typing", {});
  yield source(path("_runtime/__init__.py"), "python/runtime-init", {});
  for (const name of [
    "charts",
    "dicts",
    "fields",
    "integers",
    "lazy",
    "objects",
    "resources",
    ...(isBase ? (["registration"] as const) : []),
  ] as const)
    yield source(path(`_runtime/${name}.py`), `python/runtime-${name}`, { plugin: plugin.name });
}
