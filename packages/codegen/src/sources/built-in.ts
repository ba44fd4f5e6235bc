import metadata from "../../../../fixtures/builtin/metadata.json" with { type: "json" };
import type { Document } from "../ir/document.ts";
import { wholeFile } from "../ir/types.ts";

type Definitions = Record<string, { "x-kubernetes-group-version-kind"?: { group: string; version: string }[] }>;

export const BUILT_IN_NAME = "built-in schema";

function documentOf(definitions: Record<string, object>): Document {
  return { value: { swagger: "2.0", definitions }, origin: wholeFile(BUILT_IN_NAME) };
}

/** The built-in schema has none of Kubernetes' prose, so each kind gets a link to the API reference. */
export async function readBuiltIn(): Promise<Document> {
  const { info, definitions } = (await import("../../../../fixtures/builtin/kubernetes.json")).default;
  const reference = `https://kubernetes.io/docs/reference/generated/kubernetes-api/${/^v\d+\.\d+/.exec(info.version)?.[0]}/`;
  const linked = Object.entries(definitions as Definitions).map(([name, schema]) => {
    const [gvk] = schema["x-kubernetes-group-version-kind"] ?? [];
    if (!gvk || name.startsWith("io.k8s.apimachinery.")) return [name, schema];
    const kind = name.slice(name.lastIndexOf(".") + 1).toLowerCase();
    const anchor = `${kind}-${gvk.version}-${(gvk.group || "core").replaceAll(".", "-")}`;
    return [name, { ...schema, description: `See the Kubernetes API reference: ${reference}#${anchor}` }];
  });
  return documentOf(Object.fromEntries(linked));
}

/** The object metadata types alone, for inputs that refer to them without defining them. */
export const readBuiltInMetadata = (): Document => documentOf(metadata.definitions);
