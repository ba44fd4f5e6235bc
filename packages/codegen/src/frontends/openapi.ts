import type { OpenAPIV2, OpenAPIV3 } from "openapi-types";
import type { Reporter } from "../diagnostics/reporter.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { memoized } from "../ir/collections.ts";
import { type Document, type JsonObject, asObject, asText, isObject } from "../ir/document.ts";
import type { ApiKind, Fragment, ModuleId, ObjectType, Origin, TypeRef } from "../ir/model.ts";
import { ANY, OBJECT_META, metadataType, objectRef, within } from "../ir/types.ts";
import { asCustomResource } from "./custom-resource.ts";
import { type Schema, SchemaReader } from "./json-schema.ts";
import { FIXED_MODULES, isBuiltInDefinition, splitDeprecation, wellKnownType } from "./kubernetes-definitions.ts";
import type { Site } from "./site.ts";

interface Definitions {
  readonly schemas: JsonObject;
  readonly origin: Origin;
}

/** What a definition's name says. */
interface Named {
  readonly site: Site;
  readonly builtIn: boolean;
}

interface Gvk {
  readonly group: string;
  readonly version: string;
  readonly kind: string;
}

/**
 * Reads Swagger 2 and OpenAPI 3 documents, a fragment for each. They are read together because a document may
 * use the types of a group that only another one names.
 */
export function readOpenApi(documents: readonly Document[], reporter: Reporter): Fragment[] {
  const all = documents.map(definitionsOf);
  const modules = new Map(FIXED_MODULES);
  const known = new Map<string, unknown>();
  for (const { schemas } of all) {
    for (const [name, schema] of Object.entries(schemas)) {
      known.set(name, schema);
      const gvk = gvkOf(name, schema);
      if (gvk && !FIXED_MODULES.has(packageOf(name)))
        modules.set(packageOf(name), `${gvk.group || "core"}/${gvk.version}`);
    }
  }
  // Each release repeats most names of the others.
  const definitionOf = memoized((name: string): Named => {
    const module = modules.get(packageOf(name)) ?? guessModule(packageOf(name));
    const shortName = name.slice(name.lastIndexOf(".") + 1);
    return { site: { module, id: `${module}:${shortName}`, path: [shortName] }, builtIn: isBuiltInDefinition(name) };
  });
  return all.map((definitions) => readDefinitions(definitions, definitionOf, known, reporter));
}

function definitionsOf({ value, origin }: Document): Definitions {
  const { definitions, components } = value as Partial<OpenAPIV2.Document & OpenAPIV3.Document>;
  return definitions
    ? { schemas: asObject(definitions), origin: within(origin, "definitions") }
    : { schemas: asObject(components?.schemas), origin: within(origin, "components", "schemas") };
}

const packageOf = (name: string): string => name.slice(0, Math.max(0, name.lastIndexOf(".")));

/** The kind that a definition describes. Options and events list every group, and are no kind of any. */
function gvkOf(name: string, schema: unknown): Gvk | undefined {
  const listed = asObject(schema)["x-kubernetes-group-version-kind"];
  if (!Array.isArray(listed)) return undefined;
  const { group, version, kind } = asObject(listed[0]);
  if (typeof version !== "string" || typeof kind !== "string") return undefined;
  if (listed.length > 1 && name.startsWith("io.k8s.apimachinery.") && kind !== "Status") return undefined;
  return { group: asText(group) ?? "", version, kind };
}

/** The module of a package that holds no kind: `com.example.shop.v1` is `shop.example.com/v1`. */
function guessModule(packageName: string): ModuleId {
  const labels = packageName.split(".").filter(Boolean);
  const version = labels.length > 1 ? labels.pop() : "v1";
  const group = isBuiltInDefinition(packageName) ? labels.at(-1) : labels.reverse().join(".");
  return `${group || "schemas"}/${version}`;
}

function readDefinitions(
  { schemas, origin }: Definitions,
  definitionOf: (name: string) => Named,
  known: ReadonlyMap<string, unknown>,
  reporter: Reporter,
): Fragment {
  const builtInModules = new Map<ModuleId, boolean>();
  const siteOf = (name: string): Site => {
    const { site, builtIn } = definitionOf(name);
    builtInModules.set(site.module, builtIn);
    return site;
  };

  const resolved = new Map<string, TypeRef>();
  const resolve = (reference: string, at: Origin): TypeRef => {
    const earlier = resolved.get(reference);
    if (earlier) return earlier;
    const target = /^#\/(?:definitions|components\/schemas)\/([^/]+)$/.exec(reference)?.[1];
    const name = target?.replaceAll("~1", "/").replaceAll("~0", "~") ?? "";
    const wellKnown = wellKnownType(name);
    if (wellKnown) {
      resolved.set(reference, wellKnown);
      return wellKnown;
    }
    if (!known.has(name)) {
      reporter.report(
        "dangling-ref",
        `"${reference}" refers to no definition${didYouMean(name, known.keys())}`,
        within(at, "$ref"),
      );
      return ANY;
    }
    const schema = Object.hasOwn(schemas, name) ? schemas[name] : known.get(name);
    // Stands in while an alias is resolved, so that one which refers to itself ends.
    resolved.set(reference, ANY);
    const site = siteOf(name);
    const type = isObjectDefinition(name, schema)
      ? objectRef(site.id)
      : reader.readType(schema, () => site, within(origin, name));
    resolved.set(reference, type);
    return type;
  };

  const reader: SchemaReader = new SchemaReader(reporter, resolve);
  for (const [name, schema] of Object.entries(schemas)) {
    if (!isObject(schema))
      reporter.report("invalid-schema", `the definition "${name}" is not an object`, within(origin, name));
    // Kubernetes' scalars get an empty type too, since the published Go SDK declares them.
    else if (isObjectDefinition(name, schema) || isBuiltInDefinition(name)) {
      reader.types.push(asDefinition(name, schema, reader.readObject(schema, siteOf(name), within(origin, name))));
    }
  }
  return {
    modules: [...builtInModules].map(([id, builtIn]) => {
      const slash = id.indexOf("/");
      return { id, group: id.slice(0, slash), version: id.slice(slash + 1), builtIn };
    }),
    types: reader.types,
    enums: reader.enums,
  };
}

function isObjectDefinition(name: string, value: unknown): boolean {
  const schema: Schema = asObject(value);
  if (Object.keys(asObject(schema.properties)).length > 0 || gvkOf(name, schema)) return true;
  return isBuiltInDefinition(name) && schema.type === "object" && !schema.additionalProperties;
}

function asDefinition(name: string, schema: Schema, type: ObjectType): ObjectType {
  const gvk = gvkOf(name, schema);
  const apiKind: ApiKind | undefined = gvk && {
    apiVersion: gvk.group ? `${gvk.group}/${gvk.version}` : gvk.version,
    kind: gvk.kind,
  };
  if (isBuiltInDefinition(name)) return { ...type, apiKind, ...splitDeprecation(type.description) };
  const metadata = metadataType(type);
  const isCustomResource =
    apiKind && (metadata === OBJECT_META || type.properties.length === 0 || (type.open && !metadata));
  return isCustomResource ? asCustomResource(type, apiKind) : { ...type, apiKind };
}
