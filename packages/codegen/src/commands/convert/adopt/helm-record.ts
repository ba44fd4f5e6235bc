// The Secret in which Helm keeps a release.
import { gunzipSync } from "node:zlib";
import { asObject, asText, isObject, valueAt } from "../../../common/document.ts";
import { MAX_BYTES } from "../../../sources/text/limits.ts";
import { parseYaml } from "../../../sources/text/yaml.ts";
import type { KubernetesObject } from "../../manifests/objects.ts";

export const isHelmRecord = ({ fields }: KubernetesObject): boolean => fields["type"] === "helm.sh/release.v1";

/** Empty for a record that can't be read. Its data is gzipped JSON, in base64 twice. */
export function objectsOfRelease({ fields, origin }: KubernetesObject): KubernetesObject[] {
  try {
    const packed = Buffer.from(atob(String(valueAt(fields, "data", "release"))), "base64");
    const { manifest } = asObject(JSON.parse(gunzipSync(packed, { maxOutputLength: MAX_BYTES }).toString()));
    return parseYaml(asText(manifest) ?? "", origin.file)
      .values.filter(isObject)
      .map(({ apiVersion, kind, ...rest }) => ({
        apiVersion: String(apiVersion),
        kind: String(kind),
        fields: rest,
        origin,
      }));
  } catch {
    return [];
  }
}
