// Decides which inline types are written as one when a lock file says which of them were so before.
import { groupBy, memoized } from "../ir/collections.ts";
import { type Lock, type LockedPath, groupName } from "../ir/lock.ts";
import type { Package, TypeId, TypeRef } from "../ir/model.ts";
import { type KeyOf, type Shareable, isInline, shapeNumbering, typeKey } from "./shapes.ts";

export const lockedPathOf = (lock: Lock, type: Shareable): LockedPath | undefined =>
  ("values" in type ? lock.enums : lock.types).get(type.id);

/**
 * Paths that shared a type go on sharing it, even if one gains a field, until one field has two types among them.
 * Paths that did not share a type never start to, and a new path shares only with other new ones. `types` is in the
 * order in which they keep a name: where a group has to part, its first member stays.
 */
export function lockedGroups(pkg: Package, types: readonly Shareable[], lock: Lock): KeyOf {
  const inline = types.filter((type) => isInline(pkg, type));
  const keys = firstGuess(pkg, inline, lock);
  const keyOf: KeyOf = (type) => keys.get(type) ?? type.id;
  // Once two types part, so must those that hold them.
  for (let round = 0, hasParted = true; hasParted; round++) {
    hasParted = false;
    for (const [key, group] of groupBy(inline, keyOf)) {
      const parts = group.length > 1 ? compatibleParts(pkg, group, keyOf) : [];
      for (const [index, part] of parts.slice(1).entries()) {
        for (const type of part) keys.set(type, `${key} ${round}.${index}`);
        hasParted = true;
      }
    }
  }
  return keyOf;
}

function firstGuess(pkg: Package, inline: readonly Shareable[], lock: Lock): Map<Shareable, string> {
  const tag = (type: Shareable): string => `${"values" in type ? "enum" : "object"} ${type.module}`;
  const lockedKey = (type: Shareable): string | undefined => {
    const locked = lockedPathOf(lock, type);
    return locked && `${tag(type)} ${groupName(locked)}`;
  };
  // A field of a shared type has one type, so it is the same field under any path of its owner.
  const fieldKey = (id: TypeId): string => {
    const slash = id.lastIndexOf("/");
    return ownerKey(id.slice(0, slash)) + id.slice(slash);
  };
  const lockedFields = new Map<string, string>();
  const lineage = (type: Shareable): string => {
    const field = `${tag(type)} ${fieldKey(type.id)}`;
    return lockedKey(type) ?? lockedFields.get(field) ?? field;
  };
  const ownerKey = memoized((id: TypeId): string => {
    const owner = pkg.types.get(id);
    return owner && isInline(pkg, owner) ? lineage(owner) : id;
  });
  for (const type of inline) {
    const key = lockedKey(type);
    if (key !== undefined) lockedFields.set(`${tag(type)} ${fieldKey(type.id)}`, key);
  }

  const shapeOf = shapeNumbering(pkg);
  const keys = new Map<Shareable, string>();
  for (const [key, group] of groupBy(inline, lineage)) {
    const isNewAndEqual = !group.some(lockedKey) && new Set(group.map(shapeOf)).size === 1;
    for (const type of group) keys.set(type, isNewAndEqual ? shapeOf(type) : key);
  }
  return keys;
}

/** Splits a group into parts in which no field has two types. */
function compatibleParts(pkg: Package, group: readonly Shareable[], keyOf: KeyOf): Shareable[][] {
  const parts: { members: Shareable[]; fields: Map<string, string> }[] = [];
  for (const type of group) {
    const fields: [string, string][] =
      "values" in type
        ? [["", type.primitive]]
        : type.properties.map((property) => [property.wireName, typeKey(pkg, withoutFormat(property.type), keyOf)]);
    let part = parts.find((other) => fields.every(([name, key]) => (other.fields.get(name) ?? key) === key));
    if (!part) parts.push((part = { members: [], fields: new Map() }));
    part.members.push(type);
    for (const [name, key] of fields) part.fields.set(name, key);
  }
  return parts.map(({ members }) => members);
}

function withoutFormat(type: TypeRef): TypeRef {
  if (type.kind === "array" || type.kind === "map") return { ...type, element: withoutFormat(type.element) };
  return type.kind === "primitive" ? { kind: "primitive", primitive: type.primitive } : type;
}
