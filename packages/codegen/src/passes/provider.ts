import { byId, indexById, mapValues } from "../ir/collections.ts";
import type { BasePackage, ObjectType, Package, Resource, TypeRef } from "../ir/model.ts";
import { STRING, byWireName } from "../ir/types.ts";
import {
  LATER_INPUTS,
  PROVIDER_CONFIG,
  PROVIDER_MODULES,
  PROVIDER_RESOURCES,
  PROVIDER_TYPES,
  SERVICE_SPEC_TYPE,
} from "./provider-schema.ts";

const SERVICE_TYPE: TypeRef = {
  kind: "union",
  members: [STRING, { kind: "enum", id: SERVICE_SPEC_TYPE.id, primitive: "string" }],
};

export const isProviderType = (type: ObjectType): boolean => PROVIDER_TYPES.some(({ id }) => id === type.id);

/**
 * An input with a built-in kind gives a base SDK, which gets the provider and its own resources. Any other input gives
 * an extension of `base`. The kinds in the modules that `base` offers don't count, since every swagger has them.
 */
export function addProvider(pkg: Package, base: BasePackage, pluginVersion: string | undefined): Package {
  const ownResources = pkg.resources.filter(({ module }) => !base.modules.includes(module));
  if (!ownResources.some(({ module }) => pkg.modules.get(module)?.builtIn)) {
    const modules = mapValues(pkg.modules, (module) =>
      base.modules.includes(module.id) ? { ...module, external: true } : module,
    );
    return { ...pkg, flavor: "extension", base, modules, resources: ownResources };
  }
  return {
    ...pkg,
    flavor: "base",
    modules: indexById([...pkg.modules.values(), ...PROVIDER_MODULES]),
    resources: [
      ...pkg.resources,
      ...PROVIDER_RESOURCES.map((resource) => withLaterInputs(resource, pluginVersion)),
    ].sort(byId),
    types: indexById([...[...pkg.types.values()].map(withServiceType), ...PROVIDER_TYPES]),
    enums: indexById([...pkg.enums.values(), SERVICE_SPEC_TYPE]),
    config: PROVIDER_CONFIG,
  };
}

export function withLaterInputs(resource: Resource, pluginVersion: string | undefined): Resource {
  if (!pluginVersion) return resource;
  // A pre-release counts as its release.
  const isKnown = (since: string): boolean => pluginVersion.localeCompare(since, "en", { numeric: true }) >= 0;
  const added = LATER_INPUTS.filter((later) => later.resource === resource.id && isKnown(later.since));
  const properties = [...resource.properties, ...added.flatMap((later) => later.properties)].sort(byWireName);
  return { ...resource, properties };
}

function withServiceType(type: ObjectType): ObjectType {
  if (type.id !== "core/v1:ServiceSpec") return type;
  return {
    ...type,
    properties: type.properties.map((property) =>
      property.wireName === "type" ? { ...property, type: SERVICE_TYPE } : property,
    ),
  };
}
