import { byId, indexById } from "../ir/collections.ts";
import type { ObjectType, Package, TypeRef } from "../ir/model.ts";
import { META_MODULE, STRING } from "../ir/types.ts";
import {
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
 * An input with a built-in kind gives a base SDK, which gets the provider and its own resources.
 * Any other gives an extension, which takes `meta/v1` from a base SDK.
 */
export function addProvider(pkg: Package): Package {
  const isBase = pkg.resources.some(({ module }) => module !== META_MODULE && pkg.modules.get(module)?.builtIn);
  if (!isBase) {
    const modules = [...pkg.modules.values()].map((module) =>
      module.id === META_MODULE ? { ...module, external: true } : module,
    );
    return {
      ...pkg,
      flavor: "extension",
      modules: indexById(modules),
      resources: pkg.resources.filter(({ module }) => module !== META_MODULE),
    };
  }
  return {
    ...pkg,
    flavor: "base",
    modules: indexById([...pkg.modules.values(), ...PROVIDER_MODULES]),
    resources: [...pkg.resources, ...PROVIDER_RESOURCES].sort(byId),
    types: indexById([...[...pkg.types.values()].map(withServiceType), ...PROVIDER_TYPES]),
    enums: indexById([...pkg.enums.values(), SERVICE_SPEC_TYPE]),
    config: PROVIDER_CONFIG,
  };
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
