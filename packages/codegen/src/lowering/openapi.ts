import type { Reporter } from "../diagnostics/reporter.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { memoized } from "../ir/collections.ts";
import type { ApiKind, Fragment, ModuleId, ObjectType, Origin, TypeRef } from "../ir/model.ts";
import { apiVersionOf, definitionName } from "../ir/schema-nodes.ts";
import type { GroupVersionKind, SchemaDocument, SchemaNode } from "../ir/schema.ts";
import { ANY, OBJECT_META, metadataType, objectRef, within } from "../ir/types.ts";
import { SchemaLowering } from "./json-schema.ts";
import { FIXED_MODULES, isBuiltInDefinition, splitDeprecation, wellKnownType } from "./kubernetes-definitions.ts";
import { asCustomResource } from "./object-header.ts";
import type { TypeLocation } from "./type-location.ts";

/** What a definition's name says. */
interface Named {
  readonly location: TypeLocation;
  readonly builtIn: boolean;
}

/**
 * Makes a fragment of each OpenAPI document. They are lowered together because a document may use the types of a
 * group that only another one names.
 */
export function lowerOpenApi(documents: readonly SchemaDocument[], reporter: Reporter): Fragment[] {
  const modules = new Map(FIXED_MODULES);
  const known = new Map<string, SchemaNode>();
  for (const { definitions } of documents) {
    for (const [name, schema] of definitions) {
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
    const location = { module, id: `${module}:${shortName}`, path: [shortName] };
    return { location, builtIn: isBuiltInDefinition(name) };
  });
  return documents.map((document) => lowerDefinitions(document, definitionOf, known, reporter));
}

const packageOf = (name: string): string => name.slice(0, Math.max(0, name.lastIndexOf(".")));

/** The kind that a definition describes. Options and events list every group, and are no kind of any. */
function gvkOf(name: string, { groupVersionKinds: [first, second] = [] }: SchemaNode): GroupVersionKind | undefined {
  return second && name.startsWith("io.k8s.apimachinery.") && first?.kind !== "Status" ? undefined : first;
}

/** The module of a package that holds no kind: `com.example.shop.v1` is `shop.example.com/v1`. */
function guessModule(packageName: string): ModuleId {
  const labels = packageName.split(".").filter(Boolean);
  const version = labels.length > 1 ? labels.pop() : "v1";
  const group = isBuiltInDefinition(packageName) ? labels.at(-1) : labels.reverse().join(".");
  return `${group || "schemas"}/${version}`;
}

function lowerDefinitions(
  { definitions }: SchemaDocument,
  definitionOf: (name: string) => Named,
  known: ReadonlyMap<string, SchemaNode>,
  reporter: Reporter,
): Fragment {
  const builtInModules = new Map<ModuleId, boolean>();
  const locationOf = (name: string): TypeLocation => {
    const { location, builtIn } = definitionOf(name);
    builtInModules.set(location.module, builtIn);
    return location;
  };

  const resolved = new Map<string, TypeRef>();
  const resolve = (reference: string, at: Origin): TypeRef => {
    const earlier = resolved.get(reference);
    if (earlier) return earlier;
    const name = definitionName(reference) ?? "";
    const wellKnown = wellKnownType(name);
    if (wellKnown) {
      resolved.set(reference, wellKnown);
      return wellKnown;
    }
    const schema = definitions.get(name) ?? known.get(name);
    if (!schema) {
      reporter.report(
        "dangling-ref",
        `"${reference}" refers to no definition${didYouMean(name, known.keys())}`,
        within(at, "$ref"),
      );
      return ANY;
    }
    // Stands in while an alias is resolved, so that one which refers to itself ends.
    resolved.set(reference, ANY);
    const location = locationOf(name);
    const type = isObjectDefinition(name, schema) ? objectRef(location.id) : lowering.lowerType(schema, () => location);
    resolved.set(reference, type);
    return type;
  };

  const lowering: SchemaLowering = new SchemaLowering(reporter, resolve);
  for (const [name, schema] of definitions) {
    // Kubernetes' scalars get an empty type too, since the published Go SDK declares them.
    if (isObjectDefinition(name, schema) || isBuiltInDefinition(name))
      lowering.types.push(asDefinition(name, schema, lowering.lowerObject(schema, locationOf(name))));
  }
  return {
    modules: [...builtInModules].map(([id, builtIn]) => {
      const slash = id.indexOf("/");
      return { id, group: id.slice(0, slash), version: id.slice(slash + 1), builtIn };
    }),
    types: lowering.types,
    enums: lowering.enums,
  };
}

function isObjectDefinition(name: string, schema: SchemaNode): boolean {
  if (schema.properties?.size || gvkOf(name, schema)) return true;
  return isBuiltInDefinition(name) && schema.types[0] === "object" && !schema.additionalProperties;
}

function asDefinition(name: string, schema: SchemaNode, type: ObjectType): ObjectType {
  const gvk = gvkOf(name, schema);
  const apiKind: ApiKind | undefined = gvk && { apiVersion: apiVersionOf(gvk), kind: gvk.kind };
  if (isBuiltInDefinition(name)) return { ...type, apiKind, ...splitDeprecation(type.description) };
  const metadata = metadataType(type);
  const isCustomResource =
    apiKind && (metadata === OBJECT_META || type.properties.length === 0 || (type.open && !metadata));
  return isCustomResource ? asCustomResource(type, apiKind) : { ...type, apiKind };
}
