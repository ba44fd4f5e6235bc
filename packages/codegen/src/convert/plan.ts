import type { Reporter } from "../diagnostics/reporter.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { asObject } from "../ir/document.ts";
import type { Resource } from "../ir/model.ts";
import { within } from "../ir/types.ts";
import { Scope } from "../targets/shared/scope.ts";
import type { ProgramResource, Sdk } from "../targets/target.ts";
import { ValueChecker } from "./check-value.ts";
import { type KubernetesObject, metadataText, resourceIdOf } from "./objects.ts";

const isNamespace = (object: KubernetesObject): boolean => resourceIdOf(object) === "core/v1:Namespace";
const isCrd = ({ apiVersion, kind }: KubernetesObject): boolean =>
  kind === "CustomResourceDefinition" && apiVersion.startsWith("apiextensions.k8s.io/");

/** What an object makes possible: a namespace, or a kind. */
function provision(object: KubernetesObject): string | undefined {
  const name = metadataText(object, "name");
  if (isNamespace(object)) return name && `namespace ${name}`;
  const { group, names } = asObject(object.fields["spec"]);
  return isCrd(object) ? `kind ${String(group)}/${String(asObject(names)["kind"])}` : undefined;
}

/** The provisions without which an object can't be made. */
const needsOf = (object: KubernetesObject): string[] => [
  `namespace ${metadataText(object, "namespace") ?? ""}`,
  `kind ${object.apiVersion.split("/")[0]}/${object.kind}`,
];

export function findResource(
  sdks: readonly Sdk[],
  object: KubernetesObject,
): { sdk: Sdk; resource: Resource } | undefined {
  const id = resourceIdOf(object);
  return sdks.flatMap((sdk) =>
    sdk.pkg.resources
      .filter((resource) => resource.id === id && resource.role === "object")
      .map((resource) => ({ sdk, resource })),
  )[0];
}

function reportUnknownKind(sdks: readonly Sdk[], object: KubernetesObject, reporter: Reporter): void {
  const { apiVersion, kind, origin } = object;
  const known = sdks.flatMap(({ pkg }) =>
    pkg.resources.flatMap(({ role, apiKind }) => (role === "object" && apiKind ? [apiKind] : [])),
  );
  const group = apiVersion.includes("/") ? apiVersion.slice(0, apiVersion.indexOf("/")) : "";
  const isBuiltIn =
    !group.includes(".") ||
    sdks.some(({ pkg }) => [...pkg.modules.values()].some((module) => module.builtIn && module.group === group));
  const versions = known.filter((other) => other.kind === kind).map((other) => other.apiVersion);
  const missing = isBuiltIn
    ? "--schema with the swagger of a Kubernetes release that has it, or --kube-version"
    : `--schema with the CRD of ${kind} in ${group}`;
  const hint =
    versions.length > 0
      ? `; there is one for ${versions.join(" and ")}`
      : didYouMean(
          kind,
          known.filter((other) => other.apiVersion === apiVersion).map((other) => other.kind),
        );
  reporter.report(
    "unknown-kind",
    `there is no schema for ${apiVersion} ${kind}; pass ${missing}${hint}`,
    within(origin, "kind"),
  );
}

/** Checks each object, names it, and puts namespaces and CRDs before what needs them. */
export function planProgram(
  objects: readonly KubernetesObject[],
  sdks: readonly Sdk[],
  reporter: Reporter,
): ProgramResource[] {
  const wanted = new Set(objects.flatMap(needsOf));
  const isNeeded = (object: KubernetesObject): boolean => wanted.has(provision(object) ?? "");
  const providers = new Map<string | undefined, number[]>();
  const names = new Scope();
  return [...objects.filter(isNeeded), ...objects.filter((object) => !isNeeded(object))].flatMap((object, index) => {
    const found = findResource(sdks, object);
    if (!found) {
      reportUnknownKind(sdks, object, reporter);
      return [];
    }
    const { sdk, resource } = found;
    for (const { wireName, secret } of resource.properties) {
      if (!secret || Object.keys(asObject(object.fields[wireName])).length === 0) continue;
      const message = `the Secret's ${wireName} is now in the program's source; move it to Pulumi's secret config before you commit`;
      reporter.report("secret-in-source", message, within(object.origin, wireName));
    }
    // Versions of a kind alias each other, so a name is unique across them. A URN has "::" between its parts.
    const own =
      (metadataText(object, "name") ?? metadataText(object, "generateName")?.replace(/-$/, "")) ||
      object.kind.toLowerCase();
    const name = own.replace(/:{2,}/g, ":");
    const suffix = names.claimFamily(`-${metadataText(object, "namespace") ?? "copy"}`, (tried) => [
      `${object.kind} ${name}${tried}`,
    ]);
    const args = new ValueChecker(sdk.pkg, reporter, sdk.settings.strictEnums).resource(
      resource,
      object.fields,
      object.origin,
    );
    const dependsOn = needsOf(object)
      .flatMap((need) => providers.get(need) ?? [])
      .sort((a, b) => a - b);
    if (isNeeded(object)) providers.set(provision(object), [...(providers.get(provision(object)) ?? []), index]);
    return [{ sdk, resource, name: name + suffix, args, dependsOn }];
  });
}
