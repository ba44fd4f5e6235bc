import { byId, indexById, mapValues } from "../ir/collections.ts";
import type { BasePackage, ObjectType, Package, TypeRef } from "../ir/model.ts";
import { STRING } from "../ir/types.ts";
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
 * An input with a built-in kind gives a base SDK, which gets the provider and its own resources. Any other input gives
 * an extension of `base`. The kinds in the modules that `base` offers don't count, since every swagger has them.
 */
export function addProvider(pkg: Package, base: BasePackage): Package {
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
