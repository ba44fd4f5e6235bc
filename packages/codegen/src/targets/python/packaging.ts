import type { Package } from "../../ir/model.ts";
import { type Refusal, webAddress, whyPrivate } from "../settings.ts";
import { summaryOf } from "../shared/describer.ts";
import { idsIn, isSpdx } from "../shared/licenses.ts";
import { jsonFile } from "../shared/source-files.ts";
import { quote } from "../shared/text.ts";
import type { GeneratedFile } from "../target.ts";
import { type Rendering, pathIn } from "./module-files.ts";
import type { Settings } from "./settings.ts";

export const PULUMI_REQUIREMENT = "pulumi>=3.231.0,<4";

const PRE_RELEASES: Readonly<Record<string, string>> = {
  alpha: "a",
  a: "a",
  beta: "b",
  b: "b",
  rc: "rc",
  pre: "rc",
  preview: "rc",
  dev: ".dev",
};

/** A semantic version as PEP 440 spells it. Nothing if that takes a local version, which PyPI refuses. */
export function pep440(version: string): string | undefined {
  const [, release, label, number] =
    /^([\d.]+)(?:-(alpha|a|beta|b|rc|pre|preview|dev)[.-]?(\d*))?$/.exec(version.toLowerCase()) ?? [];
  return label === undefined ? release : `${release}${PRE_RELEASES[label]}${Number(number)}`;
}

export function refusals(_pkg: Package, { python: { version } }: Settings): Refusal[] {
  const message = `PyPI would refuse the version ${version}, or order it differently: it takes no + part, and only alpha, beta, rc, preview or dev with a number as a pre-release; set "python.version"`;
  return pep440(version) === undefined ? [{ value: version, message }] : [];
}

/** The build refuses an id that its own copy of SPDX's list lacks, and a deprecated one. Every release takes these. */
const SAFE_LICENSE_ID =
  /^(?:Apache-2\.0|MIT|ISC|0BSD|BSD-[23]-Clause|[ME]PL-2\.0|BUSL-1\.1|CC0-1\.0|Unlicense|(?:[AL]?GPL-3\.0|GPL-2\.0|LGPL-2\.1)-(?:only|or-later)|LicenseRef-[A-Za-z\d.-]+)$/;

/** Any other licence is given as free text, with which the build finds the licence file by itself. */
function licenseView(license: string): { license: string; hasExpression: boolean } {
  // npm's word for a private package means nothing on PyPI.
  const text = license === "UNLICENSED" ? "LicenseRef-Proprietary" : license;
  const hasExpression = isSpdx(text) && idsIn(text).every((id) => SAFE_LICENSE_ID.test(id)) && !text.includes(" WITH ");
  return { license: text && (hasExpression ? quote(text) : `{ text = ${quote(text)} }`), hasExpression };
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
      version: quote(pep440(python.version) ?? python.version),
      description: quote(summaryOf(pkg)),
      author: settings.author && quote(settings.author),
      ...licenseView(python.license),
      whyPrivate: whyPrivate(settings, "python.name"),
      repository: python.repository && quote(webAddress(python.repository)),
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
    "dicts",
    "fields",
    "integers",
    "lazy",
    "objects",
    "resources",
    ...(isBase ? (["registration"] as const) : []),
  ] as const)
    yield source(path(`_runtime/${name}.py`), `python/runtime-${name}`, {});
}
