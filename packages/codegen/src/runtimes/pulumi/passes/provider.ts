import { byId, indexById, mapValues } from "../../../common/collections.ts";
import { BASE_CONVENTIONS, EXTENSION_CONVENTIONS, PLUGIN } from "../../../kubernetes/pulumi/conventions.ts";
import {
  LATER_INPUTS,
  PROVIDER_CONFIG,
  PROVIDER_MODULES,
  PROVIDER_RESOURCES,
  PROVIDER_TYPES,
  SERVICE_SPEC_TYPE,
} from "../../../kubernetes/pulumi/provider-schema.ts";
import { PUBLISHED_BASE } from "../../../kubernetes/pulumi/published-base.ts";
import type { ObjectType, Package, Resource, TypeRef } from "../../../model/ir/model.ts";
import { META_MODULE, STRING, byWireName } from "../../../model/ir/types.ts";

const SERVICE_TYPE: TypeRef = {
  kind: "union",
  members: [STRING, { kind: "enum", id: SERVICE_SPEC_TYPE.id, primitive: "string" }],
};

export const isProviderType = (type: ObjectType): boolean => PROVIDER_TYPES.some(({ id }) => id === type.id);

/**
 * An input with a built-in kind gives a base SDK, which gets the provider and its own resources. Any other input gives
 * an extension of the published one. The metadata's kinds don't count, since every swagger has them.
 */
export function addProvider(pkg: Package, pluginVersion: string | undefined): Package {
  const plugin = { ...PLUGIN, version: pluginVersion ?? PLUGIN.version };
  const ownResources = pkg.resources.filter(({ module }) => module !== META_MODULE);
  if (!ownResources.some(({ module }) => pkg.modules.get(module)?.builtIn)) {
    return {
      ...pkg,
      plugin,
      dependencies: [PUBLISHED_BASE],
      conventions: EXTENSION_CONVENTIONS,
      modules: mapValues(pkg.modules, (module) =>
        module.id === META_MODULE ? { ...module, declaredBy: PUBLISHED_BASE.name } : module,
      ),
      resources: ownResources,
    };
  }
  return {
    ...pkg,
    plugin,
    conventions: BASE_CONVENTIONS,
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
