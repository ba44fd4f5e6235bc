import { within } from "../../common/origin.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import { didYouMean } from "../../diagnostics/suggest.ts";
import type { Resource } from "../../model/ir/model.ts";
import type { Sdk } from "../../targets/target.ts";
import { type Kind, type KubernetesObject, groupKind, resourceIdOf } from "../manifests/objects.ts";

export function findResource(sdks: readonly Sdk[], object: Kind): { sdk: Sdk; resource: Resource } | undefined {
  const id = resourceIdOf(object);
  return sdks.flatMap((sdk) =>
    sdk.pkg.resources
      .filter((resource) => resource.id === id && (resource.role === "object" || resource.chart))
      .map((resource) => ({ sdk, resource })),
  )[0];
}

export function reportUnknownKind(sdks: readonly Sdk[], object: KubernetesObject, reporter: Reporter): void {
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
    `there is no schema for ${apiVersion} ${kind}; pass ${missing}, or --untyped ${groupKind(object)} to carry it without types${hint}`,
    within(origin, "kind"),
  );
}
