import { isDeepStrictEqual } from "node:util";
import type { Reporter } from "../diagnostics/reporter.ts";
import { type Document, asObject, asText, describeValue, isObject } from "../ir/document.ts";
import type { Fragment, ObjectType, Origin } from "../ir/model.ts";
import { ANY, LIST_META, arrayOf, objectRef, within } from "../ir/types.ts";
import { asCustomResource } from "./custom-resource.ts";
import { SchemaReader, withObjectHeader } from "./json-schema.ts";

/** One served version of one kind. */
interface ServedKind {
  readonly group: string;
  readonly version: string;
  readonly kind: string;
  readonly listKind: string;
  readonly schema: unknown;
  readonly hasStatusSubresource: boolean;
  /** A v1beta1 CRD keeps unknown fields unless it says otherwise. */
  readonly keepsUnknownFields: boolean;
  readonly deprecated: string | undefined;
}

const API_VERSIONS: readonly unknown[] = ["apiextensions.k8s.io/v1", "apiextensions.k8s.io/v1beta1"];
const GROUP = /^[a-z\d](?:[a-z\d.-]*[a-z\d])?$/;
const LABEL = /^[a-z](?:[a-z\d-]*[a-z\d])?$/i;

/** Reads CustomResourceDefinitions, v1 and v1beta1. The result does not depend on their order. */
export function readCrds(documents: readonly Document[], reporter: Reporter): Fragment {
  const kinds = new Map<string, [ServedKind, Origin]>();
  for (const document of documents) {
    for (const [served, origin] of servedKinds(document, reporter)) {
      const id = `${served.group}/${served.version}:${served.kind}`;
      const earlier = kinds.get(id);
      if (!earlier) kinds.set(id, [served, origin]);
      else if (!isDeepStrictEqual(earlier[0], served)) {
        const message = `${id.replace(":", "/")} has a different definition in ${earlier[1].file}; pass only one of the two`;
        reporter.report("conflicting-kind", message, document.origin);
      }
    }
  }

  const reader = new SchemaReader(reporter, (reference, origin) => {
    reporter.report("dangling-ref", `"${reference}" can't be resolved: a CRD may not use $ref`, within(origin, "$ref"));
    return ANY;
  });
  for (const [id, [served, origin]] of kinds) {
    const type = readKind(reader, id, served, origin);
    reader.types.push(type);
    const list = listOf(type, served);
    if (!kinds.has(list.id)) reader.types.push(list);
  }
  const modules = [...kinds.values()].map(([{ group, version }]) => ({
    id: `${group}/${version}`,
    group,
    version,
    builtIn: false,
  }));
  return { modules, types: reader.types, enums: reader.enums };
}

function servedKinds({ value, origin }: Document, reporter: Reporter): [ServedKind, Origin][] {
  const crd = asObject(value);
  const spec = asObject(crd["spec"]);
  const names = asObject(spec["names"]);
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
  const versions = listed.length === 0 && spec["version"] ? [{ name: spec["version"] }] : listed;
  if (versions.length === 0)
    reporter.report("invalid-schema", "spec.versions must list a version", within(origin, "spec", "versions"));

  return versions.flatMap((entry: Record<string, unknown>, index): [ServedKind, Origin][] => {
    const version = name(entry["name"], LABEL, "a version such as v1", "spec", "versions", index, "name");
    // These two come after the schema in most files, and YAML that is cut off there still parses.
    if (listed.length > 0 && !("served" in entry) && !("storage" in entry)) {
      const message = 'this version has neither "served" nor "storage"; is the file cut off?';
      reporter.report("invalid-schema", message, within(origin, "spec", "versions", index));
    }
    if (!group || !kind || !listKind || !version || entry["served"] === false) return [];
    const at = entry["schema"]
      ? within(origin, "spec", "versions", index, "schema")
      : within(origin, "spec", "validation");
    const schema = asObject(entry["schema"] ?? spec["validation"])["openAPIV3Schema"] ?? {};
    if (!isObject(schema))
      reporter.report(
        "invalid-schema",
        `expected a schema, but found ${describeValue(schema)}`,
        within(at, "openAPIV3Schema"),
      );
    const warning = asText(entry["deprecationWarning"]) ?? `${group}/${version} ${kind} is deprecated.`;
    const served: ServedKind = {
      group,
      version,
      kind,
      listKind,
      schema,
      hasStatusSubresource: isObject(asObject(entry["subresources"] ?? spec["subresources"])["status"]),
      keepsUnknownFields: (spec["preserveUnknownFields"] ?? isBeta) === true,
      deprecated: entry["deprecated"] === true ? warning : undefined,
    };
    return [[served, within(at, "openAPIV3Schema")]];
  });
}

function readKind(reader: SchemaReader, id: string, served: ServedKind, origin: Origin): ObjectType {
  const { group, version, kind } = served;
  reader.keepsUnknownFields = served.keepsUnknownFields;
  const type = reader.readObject(asObject(served.schema), { module: `${group}/${version}`, id, path: [kind] }, origin);
  const apiKind = { apiVersion: `${group}/${version}`, kind, statusIsInput: !served.hasStatusSubresource };
  return asCustomResource({ ...type, deprecated: served.deprecated }, apiKind);
}

function listOf(item: ObjectType, { kind, listKind }: ServedKind): ObjectType {
  const list: ObjectType = {
    module: item.module,
    id: `${item.module}:${listKind}`,
    path: [listKind],
    description: `A list of ${kind} objects.`,
    deprecated: item.deprecated,
    apiKind: { apiVersion: item.module, kind: listKind },
    properties: [
      {
        wireName: "items",
        type: arrayOf(objectRef(item.id)),
        input: "required",
        output: "always",
        description: "The objects.",
      },
    ],
    origin: item.origin,
  };
  return withObjectHeader(list, LIST_META);
}
