import { lookUp } from "../../../common/collections.ts";
import type { ObjectType, Package, Property, Resource } from "../../../model/ir/model.ts";
import { inputsOf, mustBeGiven, outputsOf } from "../../../model/ir/types.ts";
import { hasEnvironmentDefaults, isUntyped } from "./analysis.ts";

/** What a Pulumi resource's class has to do, in any language. */
export interface ResourcePlan {
  readonly inputs: readonly Property[];
  readonly outputs: readonly Property[];
  /** The inputs that the constructor checks for. */
  readonly required: readonly Property[];
  /** The inputs that the constructor sets itself. */
  readonly constants: readonly { readonly property: Property; readonly value: string }[];
  /** The properties that are secret, both as inputs and as outputs. */
  readonly secrets: readonly Property[];
  /** The inputs that are objects with defaults from the environment, each with its type. */
  readonly nestedDefaults: ReadonlyMap<Property, ObjectType>;
  readonly aliases: readonly string[];
  readonly isProvider: boolean;
  readonly isComponent: boolean;
  /** The caller gives the kind, and the token is made of that and `tokenSuffix`. */
  readonly isUntyped: boolean;
  readonly tokenSuffix: string;
  /** An existing resource can be read by its id. */
  readonly isReadable: boolean;
}

export function planResource(pkg: Package, resource: Resource): ResourcePlan {
  const { role, properties, aliases } = resource;
  const inputs = inputsOf(resource);
  const constants: ResourcePlan["constants"][number][] = [];
  const nestedDefaults = new Map<Property, ObjectType>();
  for (const property of inputs) {
    const { type } = property;
    if (type.kind === "constant") constants.push({ property, value: type.value });
    const nested = type.kind === "object" && lookUp(pkg.types, type.id);
    if (nested && hasEnvironmentDefaults(nested)) nestedDefaults.set(property, nested);
  }
  return {
    inputs,
    outputs: outputsOf(resource),
    required: inputs.filter(mustBeGiven),
    constants,
    secrets: properties.filter(({ secret }) => secret),
    nestedDefaults,
    aliases,
    isProvider: role === "provider",
    isComponent: role === "component",
    isUntyped: isUntyped(resource),
    tokenSuffix: role === "untyped-patch" ? "Patch" : "",
    isReadable: role !== "component" && role !== "provider" && role !== "untyped-patch",
  };
}
