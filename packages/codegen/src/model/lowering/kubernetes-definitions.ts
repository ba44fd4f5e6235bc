// What Kubernetes' own definition names mean. Its swaggers do not spell these things out.
import type { ModuleId, TypeRef } from "../ir/model.ts";
import { BOOLEAN, INT_OR_STRING, JSON_VALUE, STRING, arrayOf, objectRef } from "../ir/types.ts";

const BUILT_IN = /^io\.k8s\.(?:api|apimachinery|apiextensions-apiserver|kube-aggregator|kubernetes)\./;

export const isBuiltInDefinition = (name: string): boolean => BUILT_IN.test(name);

/** A vendor's generator may spell Kubernetes' packages as Go does, `k8s.io/api/core/v1`, with slashes or with dots. */
export const canonicalName = (name: string): string =>
  /^k8s\.io[./]api(?:machinery)?[./]/.test(name) ? `io.k8s.${name.slice("k8s.io.".length).replaceAll("/", ".")}` : name;

/** Packages whose definitions list no group of their own, or the groups of others. */
export const FIXED_MODULES: ReadonlyMap<string, ModuleId> = new Map([
  ["io.k8s.api.core.v1", "core/v1"],
  ["io.k8s.apimachinery.pkg.apis.meta.v1", "meta/v1"],
  ["io.k8s.apimachinery.pkg.api.resource", "io/resource"],
  ["io.k8s.apimachinery.pkg.util.intstr", "io/intstr"],
  ["io.k8s.apimachinery.pkg.runtime", "pkg/runtime"],
  ["io.k8s.apimachinery.pkg.version", "pkg/version"],
]);

const MACHINERY: ReadonlyMap<string, TypeRef> = new Map([
  ["api.resource.Quantity", { kind: "primitive", primitive: "string", format: "quantity" }],
  ["util.intstr.IntOrString", INT_OR_STRING],
  ["runtime.RawExtension", JSON_VALUE],
  ["apis.meta.v1.Fields", JSON_VALUE],
  ["apis.meta.v1.FieldsV1", JSON_VALUE],
  ["apis.meta.v1.Time", STRING],
  ["apis.meta.v1.MicroTime", STRING],
]);

const SCHEMA_ALTERNATIVES: ReadonlyMap<string, TypeRef> = new Map([
  ["JSONSchemaPropsOrBool", BOOLEAN],
  ["JSONSchemaPropsOrArray", arrayOf(JSON_VALUE)],
  ["JSONSchemaPropsOrStringArray", arrayOf(STRING)],
]);

/** The type of a definition that Kubernetes serializes by hand, where its schema says too little. */
export function wellKnownType(name: string): TypeRef | undefined {
  if (name.startsWith("io.k8s.apimachinery.pkg.")) return MACHINERY.get(name.slice("io.k8s.apimachinery.pkg.".length));
  const [, version, kind = ""] =
    /^io\.k8s\.apiextensions-apiserver\.pkg\.apis\.apiextensions\.(\w+)\.(\w+)$/.exec(name) ?? [];
  if (kind === "JSON" || kind === "CustomResourceSubresourceStatus") return JSON_VALUE;
  const alternative = SCHEMA_ALTERNATIVES.get(kind);
  return (
    alternative && {
      kind: "union",
      members: [objectRef(`apiextensions.k8s.io/${version}:JSONSchemaProps`), alternative],
    }
  );
}

const DEPRECATION_NOTICE = /DEPRECATED - .* is deprecated by (\S+?)\.? .*for more information\.\s*/;

/** Splits the notice that Kubernetes puts before the description of a superseded kind from the rest. */
export function splitDeprecation(description: string | undefined): { description?: string; deprecated?: string } {
  const notice = DEPRECATION_NOTICE.exec(description ?? "");
  return notice
    ? { description: description?.replace(notice[0], "") ?? "", deprecated: `Use ${notice[1]} instead.` }
    : {};
}
