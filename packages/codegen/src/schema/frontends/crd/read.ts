import { type Document, type JsonObject, asObject, asText, describeValue, isObject } from "../../../common/document.ts";
import { within } from "../../../common/origin.ts";
import type { KindSchema, KindScope, SchemaDocument } from "../../ir/schema.ts";
import type { Reader } from "../shared/frontend.ts";
import { readSchema } from "../shared/json-schema.ts";

const API_VERSIONS: readonly unknown[] = ["apiextensions.k8s.io/v1", "apiextensions.k8s.io/v1beta1"];
const GROUP = /^[a-z\d](?:[a-z\d.-]*[a-z\d])?$/;
const LABEL = /^[a-z](?:[a-z\d-]*[a-z\d])?$/i;

const SCOPES = new Map<unknown, KindScope>([
  ["Namespaced", "namespaced"],
  ["Cluster", "cluster"],
]);

/** Reads a CustomResourceDefinition, v1 or v1beta1, with a kind for each of its versions. */
export function readCrd(document: Document, reader: Reader): SchemaDocument {
  return { origin: document.origin, definitions: new Map(), kinds: readVersions(document, reader) };
}

function readVersions({ value, origin }: Document, reader: Reader): KindSchema[] {
  const { reporter } = reader;
  const crd = asObject(value);
  const spec = asObject(crd["spec"]);
  const names = asObject(spec["names"]);
  const { storedVersions } = asObject(crd["status"]);
  const name = (found: unknown, pattern: RegExp, what: string, ...path: (string | number)[]): string | undefined => {
    if (typeof found === "string" && pattern.test(found)) return found;
    reporter.report(
      "invalid-schema",
      `${path.join(".")} must be ${what}, but is ${describeValue(found)}`,
      within(origin, ...path),
    );
    return undefined;
  };
  if (!API_VERSIONS.includes(crd["apiVersion"])) {
    reporter.report(
      "invalid-schema",
      `the apiVersion of a CRD must be ${API_VERSIONS.join(" or ")}`,
      within(origin, "apiVersion"),
    );
    return [];
  }
  const isBeta = crd["apiVersion"] === API_VERSIONS[1];
  const group = name(spec["group"], GROUP, "a domain name", "spec", "group");
  const kind = name(names["kind"], LABEL, "letters, digits and hyphens", "spec", "names", "kind");
  const listKind = names["listKind"]
    ? name(names["listKind"], LABEL, "letters, digits and hyphens", "spec", "names", "listKind")
    : `${kind}List`;
  const listed = Array.isArray(spec["versions"]) ? spec["versions"].map(asObject) : [];
  const versions = listed.length === 0 && spec["version"] ? [{ name: spec["version"], storage: true }] : listed;
  if (versions.length === 0)
    reporter.report("invalid-schema", "spec.versions must list a version", within(origin, "spec", "versions"));

  return versions.flatMap((entry: JsonObject, index): KindSchema[] => {
    const version = name(entry["name"], LABEL, "a version such as v1", "spec", "versions", index, "name");
    // These two come after the schema in most files, and YAML that is cut off there still parses.
    if (!("served" in entry) && !("storage" in entry)) {
      const message = 'this version has neither "served" nor "storage"; is the file cut off?';
      reporter.report("invalid-schema", message, within(origin, "spec", "versions", index));
    }
    if (!group || !kind || !listKind || !version) return [];
    const schemaOrigin = entry["schema"]
      ? within(origin, "spec", "versions", index, "schema", "openAPIV3Schema")
      : within(origin, "spec", "validation", "openAPIV3Schema");
    const schema = asObject(entry["schema"] ?? spec["validation"])["openAPIV3Schema"] ?? {};
    const subresources = Object.entries(asObject(entry["subresources"] ?? spec["subresources"]));
    const warning = asText(entry["deprecationWarning"]) ?? `${group}/${version} ${kind} is deprecated.`;
    return [
      {
        group,
        version,
        kind,
        origin,
        schema: readSchema(schema, schemaOrigin, reader),
        scope: SCOPES.get(spec["scope"] ?? (isBeta ? "Namespaced" : undefined)) ?? "unknown",
        plural: asText(names["plural"]),
        listKind,
        served: entry["served"] !== false,
        storage: entry["storage"] === true,
        wasStored: Array.isArray(storedVersions) && storedVersions.includes(version),
        subresources: new Map(subresources.filter((pair): pair is [string, JsonObject] => isObject(pair[1]))),
        deprecated: entry["deprecated"] === true ? warning : undefined,
        preserveUnknownFields: (spec["preserveUnknownFields"] ?? isBeta) === true,
        otherSettings: otherSettings(spec, names, entry),
      },
    ];
  });
}

/** The keys of `spec`, of `spec.names` and of a version that have a field of their own in the IR. */
const READ_KEYS = new Set(
  `group names scope version versions validation subresources preserveUnknownFields kind listKind plural
  name served storage schema deprecated deprecationWarning`.split(/\s+/),
);

function otherSettings(...sections: readonly JsonObject[]): JsonObject {
  return Object.fromEntries(sections.flatMap(Object.entries).filter(([key]) => !READ_KEYS.has(key)));
}
