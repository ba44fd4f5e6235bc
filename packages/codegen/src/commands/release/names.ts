// The names by which users install and import an SDK, and the packages that it makes them install.
import coerce from "semver/functions/coerce.js";
import { groupBy } from "../../common/collections.ts";
import { type JsonObject, asObject, asText } from "../../common/document.ts";
import { openSdk, targetContextOf } from "../../driver/sdks.ts";
import type { Module } from "../../model/ir/model.ts";
import { type Language, runtimeNamed } from "../../runtimes/index.ts";
import { type Change, type ChangeClass, change, transition } from "../diff/change.ts";
import type { Side } from "./side.ts";
import { areCompatible } from "./versions.ts";

const NAME_KEYS = ["name", "module", "groupId", "artifactId", "package", "runtimeGroupId"];

type Difference = readonly [changeClass: ChangeClass, subject: string, detail: string];

const renamed = (old: JsonObject, now: JsonObject, prefix: string, subject: string, keys = NAME_KEYS): Difference[] =>
  keys
    .filter((key) => old[key] !== now[key])
    .map((key) => ["moved-name", subject, transition(`${prefix}.${key}`, asText(old[key]), asText(now[key]))]);

/** A program holds one version of a dependency, so it has to follow the SDK to a new major one. */
function upgraded(name: string, old: string | undefined, now: string | undefined, subject: string): Difference[] {
  const [was, is] = [old, now].map((range) => coerce(range)?.version);
  if (old === now) return [];
  const detail = transition(name, old, now);
  return was && is && !areCompatible(was, is)
    ? [["changed-api-setting", subject, `${detail}, which is another major version`]]
    : [["changed-package", subject, detail]];
}

/** Each of Terraform's providers and modules may be a package of its own. */
async function packageNames({ pkg, settings, run }: Side, language: Language): Promise<Map<string, string>> {
  const sdk = await openSdk(pkg, language, settings);
  const { templates } = await targetContextOf(sdk, undefined, run.reporter);
  const { installations = [] } = sdk.target.describe?.(sdk.pkg, sdk.settings, templates) ?? {};
  return new Map(installations.map(({ folder, name }) => [folder, name]));
}

async function differencesIn(before: Side, after: Side, language: Language): Promise<Difference[]> {
  const [old, now] = [asObject(before.sections.get(language)), asObject(after.sections.get(language))];
  const subject = "the package's name";
  if ([before, after].every(({ settings }) => settings.imports !== undefined)) return [];
  if (runtimeNamed(after.pkg.runtime).platform === "terraform") {
    const [had, has] = [await packageNames(before, language), await packageNames(after, language)];
    const moves = [...had].flatMap(([folder, name]): Difference[] => {
      const current = has.get(folder) ?? name;
      return current === name ? [] : [["moved-name", subject, `in ${language}, ${name} is now ${current}`]];
    });
    return [...moves, ...renamed(old, now, language, subject, ["module"])];
  }
  const dependency = (was: JsonObject, is: JsonObject, prefix: string, what: string): Difference[] => [
    ...renamed(was, is, prefix, what),
    ...upgraded(`${prefix}.version`, asText(was["version"]), asText(is["version"]), what),
  ];
  const hasBase = !after.pkg.pulumi && [before, after].every(({ pkg }) => pkg.dependencies.length > 0);
  const baseKey = language === "kotlin" ? "java" : language;
  const [oldOwner = {}, newOwner = {}] = [before, after].map(({ sections }) => sections.get(baseKey));
  const others = asObject(now["packages"]);
  return [
    ...renamed(old, now, language, subject),
    ...renamed(oldOwner, newOwner, baseKey, subject, ["package"]),
    ...(hasBase
      ? dependency(asObject(oldOwner["base"]), asObject(newOwner["base"]), `${baseKey}.base`, "the base SDK")
      : []),
    ...Object.entries(asObject(old["packages"])).flatMap(([name, was]) =>
      others[name]
        ? renamed(asObject(was), asObject(others[name]), `${language}.packages.${name}`, `the package ${name}`)
        : [],
    ),
  ];
}

/** The chart or the Terraform module that an SDK deploys. */
function deployedBy({
  chart,
  terraformModule,
  version: name,
}: Module): [subject: string, source: string, version: string | undefined] | undefined {
  if (chart) return [`the chart ${name}`, [chart.repository, chart.chart].filter(Boolean).join(" "), chart.version];
  return terraformModule && [`the module ${terraformModule.name}`, terraformModule.source, terraformModule.version];
}

function deploymentChanges(before: Side, after: Side): Difference[] {
  return [...after.pkg.modules.values()].flatMap((module): Difference[] => {
    const earlier = before.pkg.modules.get(module.id);
    const [old, now] = [earlier && deployedBy(earlier), deployedBy(module)];
    if (!old || !now) return [];
    const [subject, source, version] = now;
    // A path in the project may move with its files, which are compared themselves.
    const isSame = old[1] === source || [old[1], source].every((one) => one.startsWith("."));
    const moved: Difference = [
      "changed-api-setting",
      subject,
      transition("its source", old[1] || undefined, source || undefined),
    ];
    return [...(isSame ? [] : [moved]), ...upgraded("its version", old[2], version, subject)];
  });
}

const PACKAGE_KEYS = ["license", "author", "repository"] as const;

export async function diffPackageNames(before: Side, after: Side, languages: readonly Language[]): Promise<Change[]> {
  const all = upgraded("its version", before.pkg.plugin?.version, after.pkg.plugin?.version, "the plugin");
  all.push(...deploymentChanges(before, after));
  for (const key of PACKAGE_KEYS.filter((one) => before.settings[one] !== after.settings[one]))
    all.push(["changed-package", key, transition("it", before.settings[key], after.settings[key])]);
  for (const language of languages) all.push(...(await differencesIn(before, after, language)));
  return joined(all.map((difference) => change(...difference)));
}

/** Makes one change of those with one class and subject, such as a name that moves differently in each language. */
export function joined(changes: readonly Change[]): Change[] {
  return [...groupBy(changes, (found) => `${found.class} ${found.subject}`).values()].map((same) => ({
    ...(same[0] as Change),
    detail: [...new Set(same.map(({ detail }) => detail))].join("; "),
  }));
}
