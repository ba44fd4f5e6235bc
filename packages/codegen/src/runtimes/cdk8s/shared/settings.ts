import type { Publication } from "../../../languages/shared/release.ts";
import type { CommonSettings } from "../../../targets/settings.ts";

/** The keys of the config that only cdk8s reads. */
export interface Cdk8sOptions {
  /** The folder for plain sources. Without it, each language is a package. */
  readonly imports?: string | undefined;
  /** What each kind's class starts with. The default is `Kube` for Kubernetes' own kinds, and nothing for others. */
  readonly classPrefix?: string | undefined;
  /** The NAME of each import `NAME:=SPEC`, by API group, chart or `k8s`. An empty one stands for the plain import. */
  readonly modulePrefixes?: Readonly<Record<string, readonly string[]>> | undefined;
}

export interface Cdk8sSettings extends CommonSettings, Publication, Cdk8sOptions {}

export function cdk8sSettings(common: CommonSettings, given: object, isNamed: boolean): Cdk8sSettings {
  const { imports, classPrefix, modulePrefixes } = given as Cdk8sOptions;
  return { ...common, isNamed, imports, classPrefix, modulePrefixes };
}

/** The oldest release of cdk8s with resolvers that the classes work with, and the constructs library that it takes. */
export const OLDEST: Readonly<Record<"cdk8s" | "constructs", string>> = { cdk8s: "2.68.0", constructs: "10.3.0" };
