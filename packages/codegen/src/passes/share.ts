import { byId, groupBy, indexById } from "../ir/collections.ts";
import { type Lock, groupName } from "../ir/lock.ts";
import type { LockedName, Package, Property, TypeId, TypeName, TypeRef } from "../ir/model.ts";
import { type Reference, mapReferences, moduleOf } from "../ir/types.ts";
import { type Twins, foldEnums, foldObjects } from "./fold.ts";
import { lockedGroups, lockedPathOf } from "./locked-groups.ts";
import { type KeyOf, type Shareable, isInline, shapeNumbering } from "./shapes.ts";
import { configPath, matchKey } from "./unmatched.ts";

/**
 * Writes each shape that a module's CRDs spell inline once. Descriptions are no part of a shape. The type with
 * the shortest path stands for the others, unless the lock chose another, or `pins` names the shape: its keys are
 * `GROUP/VERSION/Kind.field.field`.
 */
export function shareShapes(
  pkg: Package,
  pins: Readonly<Record<string, string>>,
  lock: Lock | undefined,
  matched: Set<string>,
): Package {
  const all = [...pkg.types.values(), ...pkg.enums.values()];
  const order = lock ? byLockThenPath(lock) : byPath;
  const keyOf: KeyOf = lock ? lockedGroups(pkg, all.toSorted(order), lock) : shapeNumbering(pkg);
  const inheritedName = lock && inheritedNames(lock, all.toSorted(order));
  const hasPins = Object.keys(pins).length > 0;
  const replacements = { object: new Map<TypeId, TypeId>(), enum: new Map<TypeId, TypeId>() };

  function share<T extends Shareable>(types: Iterable<T>, kind: "object" | "enum", fold: (twins: Twins<T>) => T): T[] {
    return [...groupBy(types, keyOf).values()].map((group) => {
      const twins = group.sort(order) as [T, ...T[]];
      const [first, ...others] = twins;
      if (!isInline(pkg, first)) return first;
      for (const { id } of others) replacements[kind].set(id, first.id);
      const sharedBy = others.map(nameOf);
      const pinnedPaths = hasPins ? twins.map(configPath).filter((key) => Object.hasOwn(pins, key)) : [];
      for (const key of pinnedPaths) matched.add(matchKey("sharedTypes", key));
      const [pinned] = pinnedPaths;
      const inherited = inheritedName?.(first);
      const pinnedName = pinned === undefined ? inherited?.["name"] : pins[pinned];
      if (pinnedName === undefined) return { ...fold(twins), sharedBy };
      const own = nameOf({ ...first, id: `${first.id}#path` });
      // A pin that repeats the name of one of the paths takes that name from it.
      const aliases = [own, ...sharedBy].map((path) =>
        path.locked?.["name"] === pinnedName ? { id: path.id, path: path.path } : path,
      );
      const locked = pinned === undefined ? inherited : lock && { name: pinnedName };
      return { ...fold(twins), pinnedName, locked, sharedBy: aliases };
    });
  }

  const types = share(pkg.types.values(), "object", foldObjects);
  const enums = share(pkg.enums.values(), "enum", foldEnums);
  const replace = (ref: Reference): TypeRef => {
    const id = replacements[ref.kind].get(ref.id);
    return id === undefined ? ref : { ...ref, id };
  };
  const redirect = <T extends { properties: readonly Property[] }>(owner: T): T => ({
    ...owner,
    properties: owner.properties.map((property) => {
      const type = mapReferences(property.type, replace);
      return type === property.type ? property : { ...property, type };
    }),
  });
  if (replacements.object.size + replacements.enum.size === 0)
    return { ...pkg, types: indexById(types), enums: indexById(enums) };
  return {
    ...pkg,
    types: indexById(types.map(redirect)),
    enums: indexById(enums),
    resources: pkg.resources.map(redirect),
  };
}

const nameOf = ({ id, path, locked }: TypeName): TypeName => (locked ? { id, path, locked } : { id, path });

const byPath = (a: Shareable, b: Shareable): number =>
  a.path.length - b.path.length || a.id.length - b.id.length || byId(a, b);

/** The path that gave a shared type its name comes first, then the others that had it, then new ones. */
function byLockThenPath(lock: Lock): typeof byPath {
  const rank = (type: Shareable): number => {
    const locked = lockedPathOf(lock, type);
    return locked ? Number(locked.sharedAs !== undefined) : 2;
  };
  return (a, b) => rank(a) - rank(b) || byPath(a, b);
}

/** Where the path that gave a shared type its name is gone, the next one in `ordered` inherits that name. */
function inheritedNames(lock: Lock, ordered: readonly Shareable[]): (first: Shareable) => LockedName | undefined {
  const givers = new Map<string, LockedName>();
  for (const section of ["types", "enums"] as const) {
    for (const [id, { names }] of lock[section]) givers.set(`${section} ${moduleOf(id)} ${names["name"]}`, names);
  }
  const seen = new Set<string>();
  const heirs = new Map<Shareable, LockedName>();
  for (const type of ordered) {
    const locked = lockedPathOf(lock, type);
    if (!locked) continue;
    const key = `${"values" in type ? "enums" : "types"} ${type.module} ${groupName(locked)}`;
    if (!seen.has(key) && locked.sharedAs !== undefined) heirs.set(type, givers.get(key) ?? { name: locked.sharedAs });
    seen.add(key);
  }
  return (first) => heirs.get(first);
}
