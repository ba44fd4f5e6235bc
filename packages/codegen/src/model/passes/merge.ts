import { byId, indexById } from "../../common/collections.ts";
import type { EnumType, Fragment, Module, ObjectType, Package, Property, Resource } from "../ir/model.ts";
import { asOptional, byWireName, isRequiredBySchema } from "../ir/types.ts";

/** Merges fragments property by property. A later fragment overrides an earlier one, but a field that it lacks stays. */
export function merge(fragments: readonly Fragment[], identity: Pick<Package, "runtime" | "conventions">): Package {
  const modules = new Map<string, Module>();
  const enums = new Map<string, EnumType>();
  const resources = new Map<string, Resource>();
  for (const fragment of fragments) {
    for (const module of fragment.modules) {
      modules.set(module.id, {
        ...module,
        label: module.group,
        builtIn: module.builtIn || Boolean(modules.get(module.id)?.builtIn),
      });
    }
    for (const type of fragment.enums) enums.set(type.id, type);
    for (const resource of fragment.resources ?? []) resources.set(resource.id, resource);
  }
  return {
    ...identity,
    dependencies: [],
    modules: indexById(modules.values()),
    types: mergedTypes(fragments),
    enums: indexById(enums.values()),
    resources: [...indexById(resources.values()).values()],
    config: [],
    omitted: [],
  };
}

/** The sort is stable, so the versions of a type come together and in their order. */
function mergedTypes(fragments: readonly Fragment[]): Map<string, ObjectType> {
  const merged = new Map<string, ObjectType>();
  let last: ObjectType | undefined;
  for (const type of fragments.flatMap(({ types }) => types).sort(byId)) {
    last = last?.id === type.id ? mergeTypes(last, type) : type;
    merged.set(type.id, last);
  }
  return merged;
}

function mergeTypes(earlier: ObjectType, later: ObjectType): ObjectType {
  const properties = new Map<string, Property>();
  // A `required` list replaces the earlier one, and an absent one keeps it.
  for (const property of earlier.properties) {
    const relaxed = later.listsRequired && isRequiredBySchema(property);
    properties.set(property.wireName, relaxed ? asOptional(property) : property);
  }
  for (const property of later.properties) {
    const before = properties.get(property.wireName);
    const { input, output, requiredWithDefault } = before && !later.listsRequired ? before : property;
    const description = property.description ?? before?.description;
    const isSame = input === property.input && output === property.output && description === property.description;
    properties.set(
      property.wireName,
      isSame ? property : { ...property, input, output, requiredWithDefault, description },
    );
  }
  return {
    ...later,
    description: later.description ?? earlier.description,
    notes: later.notes ?? earlier.notes,
    apiKind: later.apiKind ?? earlier.apiKind,
    properties: [...properties.values()].sort(byWireName),
  };
}
