// What the published Pulumi SDKs of Kubernetes call themselves, and where they differ from a plain reading of the schema.
import type { Conventions, ModuleConventions, Plugin, Resource } from "../../model/ir/model.ts";
import { KUBERNETES_CONVENTIONS } from "../kinds.ts";

export const PLUGIN: Plugin = {
  name: "kubernetes",
  version: "4.32.0",
  publishedVersion: "4.32.0",
  oldestVersion: "4.0.0",
};

/** An extension's default name is crd2pulumi's. */
export const EXTENSION_CONVENTIONS: Conventions = {
  ...KUBERNETES_CONVENTIONS,
  summary: "A Pulumi SDK for Kubernetes custom resources.",
  generatorMode: "kubernetes20",
};

export const BASE_CONVENTIONS: Conventions = {
  ...EXTENSION_CONVENTIONS,
  name: PLUGIN.name,
  isPublished: true,
  importName: "k8s",
  summary: "A Pulumi SDK for Kubernetes.",
  keepsUnreachedTypes: true,
  hasClientSideComponents: true,
};

export const BUILT_IN_MODULE: ModuleConventions = {
  keepsMemberSpelling: true,
  marksWideIntegers: true,
  zeroMeansUnset: true,
  lacksConstants: true,
  hasTextQuantities: true,
  hasShallowPatches: true,
};

/** Tokens of earlier provider releases that no swagger leads to. `family` is a built-in kind's name. */
export function formerTokens({ token }: Resource, family: string): string[] {
  if (family === "CSIStorageCapacity") return ["kubernetes:storage.k8s.io/v1alpha1:CSIStorageCapacity"];
  if (family === "APIService")
    return ["kubernetes:apiregistration/v1:APIService", "kubernetes:apiregistration/v1beta1:APIService"];
  return family === "APIServiceList" ? [token.replace(".k8s.io", "")] : [];
}
