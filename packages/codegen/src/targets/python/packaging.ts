import type { Package } from "../../ir/model.ts";
import { summaryOf } from "../shared/describer.ts";
import { jsonFile } from "../shared/source-files.ts";
import { quote } from "../shared/text.ts";
import type { GeneratedFile } from "../target.ts";
import { type Rendering, pathIn } from "./module-files.ts";

export const PULUMI_REQUIREMENT = "pulumi>=3.231.0,<4";

const PRE_RELEASES: Readonly<Record<string, string>> = { alpha: "a", a: "a", beta: "b", b: "b", rc: "rc", dev: ".dev" };

/** A semantic version as PEP 440 spells it. A pre-release that has no spelling there becomes a development release. */
export function pep440(version: string): string {
  const [, release = "", pre, build] = /^([\d.]+)(?:-([^+]+))?(?:\+(.+))?$/.exec(version) ?? [];
  const [, label = "", number] = /^(alpha|a|beta|b|rc|dev)[.-]?(\d*)$/.exec(pre ?? "") ?? [];
  const phase = pre === undefined ? "" : `${PRE_RELEASES[label] ?? ".dev"}${Number(number ?? 0)}`;
  const local = [label === "" ? pre : "", build].flatMap((part) => part?.toLowerCase().match(/[a-z\d]+/g) ?? []);
  return release + phase + (local.length > 0 ? `+${local.join(".")}` : "");
}

/** What pip, type checkers and the Pulumi CLI read, and the runtime. */
export function* packageFiles(pkg: Package, rendering: Rendering): Iterable<GeneratedFile> {
  const { settings, source, templates } = rendering;
  const { python, pluginVersion } = settings;
  const isBase = pkg.flavor === "base";
  const path = (file: string): string => pathIn(rendering, { folders: [] }, file);
  const dependencies = [
    PULUMI_REQUIREMENT,
    ...(isBase ? ["requests>=2.21,<3", "semver>=2.8.1"] : [python.base.name + python.base.version]),
  ];
  yield {
    path: "pyproject.toml",
    text: templates("python/pyproject.toml", {
      name: quote(python.name),
      module: quote(python.module),
      version: quote(pep440(python.version)),
      description: quote(summaryOf(pkg)),
      author: quote(settings.author),
      // npm's word for a private package is no SPDX identifier, and the build would refuse it.
      license: quote(python.license === "UNLICENSED" ? "LicenseRef-Proprietary" : python.license),
      repository: python.repository && quote(python.repository),
      dependencies: dependencies.map(quote).join(", "),
    }),
  };
  yield { path: path("py.typed"), text: "" };
  // Without this file, the CLI would look for a plugin with the package's name.
  const plugin = isBase ? { resource: true, name: "kubernetes", version: pluginVersion } : { resource: false };
  yield jsonFile(path("pulumi-plugin.json"), plugin);

  const view = { isBase, pluginVersion: quote(pluginVersion), base: python.base.module };
  yield source(path("_utilities.py"), "python/utilities", view);
  yield source(path("_typing.pyi"), "python/typing", {});
  yield source(path("_runtime/__init__.py"), "python/runtime-init", {});
  for (const name of [
    "charts",
    "fields",
    "lazy",
    "objects",
    "resources",
    ...(isBase ? (["registration"] as const) : []),
  ] as const)
    yield source(path(`_runtime/${name}.py`), `python/runtime-${name}`, {});
}
