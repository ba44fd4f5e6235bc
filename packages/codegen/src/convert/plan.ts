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

/** Whether an object can't be made before another exists: its namespace, or its kind's definition. */
function needs(object: KubernetesObject, other: KubernetesObject): boolean {
  if (isNamespace(other))
    return (
      metadataText(other, "name") !== undefined && metadataText(object, "namespace") === metadataText(other, "name")
    );
  const { group, names } = asObject(other.fields["spec"]);
  return isCrd(other) && object.apiVersion.startsWith(`${String(group)}/`) && asObject(names)["kind"] === object.kind;
}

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
  const isNeeded = (object: KubernetesObject): boolean =>
    (isNamespace(object) || isCrd(object)) && objects.some((other) => needs(other, object));
  const needed = objects.filter(isNeeded);
  const names = new Scope();
  return [...needed, ...objects.filter((object) => !needed.includes(object))].flatMap((object, index) => {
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
    const dependsOn = needed.flatMap((other, position) => (position < index && needs(object, other) ? [position] : []));
    return [{ sdk, resource, name: name + suffix, args, dependsOn }];
  });
}
