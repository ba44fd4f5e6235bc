// A kind's construct takes the kind's own fields as its props, and has no outputs.
import { indexById, lookUp, mapValues } from "../../../common/collections.ts";
import type { EnumType, ObjectType, Package, Property, Resource, TypeId } from "../../../model/ir/model.ts";
import {
  JSON_VALUE,
  META_MODULE,
  STRING,
  asOptional,
  childId,
  elementOf,
  isListType,
  mapReferences,
} from "../../../model/ir/types.ts";

/** The kinds that another type holds whole, as a StatefulSet does its claims. There they can say what they are. */
function embeddedKinds({ types }: Package): Set<TypeId> {
  const holders = [...types.values()].filter((type) => !isListType(type));
  const held = holders.flatMap(({ properties }) => properties.map(({ type }) => elementOf(type)));
  return new Set(held.flatMap((type) => (type.kind === "object" && types.get(type.id)?.apiKind ? type.id : [])));
}

function propsOf({ properties }: Resource, isEmbedded: boolean): Property[] {
  return properties.flatMap((property) => {
    if (property.type.kind === "constant") return isEmbedded ? { ...asOptional(property), type: STRING } : [];
    if (property.input === "never") return [];
    return property.wireName === "status" ? asOptional(property) : property;
  });
}

/** Only a built-in kind has a construct for its list. */
export function withProps(pkg: Package): Package {
  const isBuiltIn = ({ module }: Resource): boolean => lookUp(pkg.modules, module).builtIn;
  const embedded = pkg.resources.some(isBuiltIn) ? embeddedKinds(pkg) : new Set();
  const resources = pkg.resources
    .filter((resource) => resource.role !== "list" || isBuiltIn(resource))
    .map((resource) => ({ ...resource, properties: propsOf(resource, embedded.has(resource.id)) }));
  const types = new Map(pkg.types);
  for (const { id, properties } of resources) types.set(id, { ...lookUp(types, id), properties });
  return { ...pkg, resources, types };
}

const DELETE_OPTIONS: TypeId = `${META_MODULE}:DeleteOptions`;

/**
 * cdk8s's schemas of Kubernetes have one enum, where a cluster's have many, so programs give those fields plain text.
 * And it passes on whatever a type without fields is given.
 */
export function withLooserBuiltIns(pkg: Package): Package {
  const isBuiltIn = ({ module }: { module: string }): boolean => lookUp(pkg.modules, module).builtIn;
  const only: EnumType = {
    module: META_MODULE,
    id: childId(DELETE_OPTIONS, "kind"),
    path: ["DeleteOptions", "kind"],
    primitive: "string",
    values: ["DeleteOptions"],
  };
  const retyped = (owner: TypeId, property: Property): Property => ({
    ...property,
    type:
      owner === DELETE_OPTIONS && property.wireName === "kind"
        ? { kind: "enum", id: only.id, primitive: only.primitive }
        : mapReferences(property.type, (ref) =>
            ref.kind === "enum" ? { kind: "primitive", primitive: ref.primitive } : ref,
          ),
  });
  const plain = <T extends ObjectType | Resource>(owner: T): T =>
    isBuiltIn(owner)
      ? {
          ...owner,
          open: owner.open || owner.properties.length === 0,
          properties: owner.properties.map((one) => retyped(owner.id, one)),
        }
      : owner;
  const enums = [...pkg.enums.values()].filter((type) => !isBuiltIn(type));
  return {
    ...pkg,
    resources: pkg.resources.map(plain),
    types: mapValues(pkg.types, plain),
    enums: indexById(pkg.types.has(DELETE_OPTIONS) ? [...enums, only] : enums),
  };
}

/** A custom kind's metadata has cdk8s's own type, so its file needs no other. */
export function withOwnMetadata(pkg: Package): Package {
  const retyped = <T extends ObjectType | Resource>(owner: T): T => {
    if (!owner.apiKind || lookUp(pkg.modules, owner.module).builtIn) return owner;
    const properties = owner.properties.map((one) =>
      one.wireName === "metadata" ? { ...one, type: JSON_VALUE } : one,
    );
    return { ...owner, properties };
  };
  return { ...pkg, resources: pkg.resources.map(retyped), types: mapValues(pkg.types, retyped) };
}
