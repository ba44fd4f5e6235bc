import { byId, groupBy, indexById } from "../../common/collections.ts";
import { type Lock, isPathId, namesakeOf, ownPathId } from "../ir/lock.ts";
import type { Package, Property, TypeId, TypeName, TypeRef } from "../ir/model.ts";
import { type NamedRef, mapReferences, reachable } from "../ir/types.ts";
import { type Twins, foldEnums, foldObjects } from "./fold.ts";
import { type Shareable, isInline, shapeNumbering } from "./shapes.ts";
import { configPath, matchKey } from "./unmatched.ts";

type Pins = Readonly<Record<string, string>>;

/**
 * Writes each shape that a module's CRDs spell inline once. Descriptions are no part of a shape. The type with
 * the shortest path stands for the others, unless the lock chose another, or `pins` names the shape: its keys are
 * `GROUP/VERSION/Kind.field.field`.
 *
 * Only equal shapes are ever shared. A lock can keep equal ones apart, since a class in Java has only one name.
 */
export function shareShapes(pkg: Package, pins: Pins, lock: Lock | undefined, matched: Set<string>): Package {
  const namesake = (type: Shareable): string | undefined => lock && namesakeOf(sectionOf(lock, type), type.id);
  const keyOf = shapeNumbering(pkg, (type) => namesake(type) ?? "");
  const order = (a: Shareable, b: Shareable): number =>
    Number(namesake(b) === b.id) - Number(namesake(a) === a.id) || byPath(a, b);
  // The types below a field that Pulumi can't send are pruned later, unless another path shares them.
  const roots = [...pkg.resources, ...[...pkg.types.values()].filter((type) => !isInline(pkg, type))];
  const used =
    lock &&
    reachable(
      pkg,
      roots.flatMap(({ properties }) => properties),
    );
  const isDeclared = (twins: Twins<Shareable>): boolean =>
    twins.some((type) => used?.has(type.id) || "isUnreferenced" in type);
  const hasPins = Object.keys(pins).length > 0;
  const replacements = { object: new Map<TypeId, TypeId>(), enum: new Map<TypeId, TypeId>() };

  function share<T extends Shareable>(types: Iterable<T>, kind: "object" | "enum", fold: (twins: Twins<T>) => T): T[] {
    const groups = [...groupBy(types, keyOf).values()].map((group) => group.sort(order) as [T, ...T[]]);
    const inherit = lock && inheritance(groups.filter(isDeclared), lock, pins);
    if (inherit) groups.sort(([a], [b]) => byPath(a, b));
    return groups.map((twins) => {
      const [first, ...others] = twins;
      if (!isInline(pkg, first)) return first;
      for (const { id } of others) replacements[kind].set(id, first.id);
      const sharedBy = others.map(nameOf);
      const pinnedPaths = hasPins ? twins.map(configPath).filter((key) => Object.hasOwn(pins, key)) : [];
      for (const key of pinnedPaths) matched.add(matchKey("sharedTypes", key));
      const [pinned] = pinnedPaths;
      const name = pinned === undefined ? inherit?.(first) : { pinnedName: pins[pinned] };
      if (!name) return { ...fold(twins), sharedBy };
      return { ...fold(twins), ...name, sharedBy: [{ id: ownPathId(first.id), path: first.path }, ...sharedBy] };
    });
  }

  const types = share(pkg.types.values(), "object", foldObjects);
  const enums = share(pkg.enums.values(), "enum", foldEnums);
  const replace = (ref: NamedRef): TypeRef => {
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

const nameOf = ({ id, path }: TypeName): TypeName => ({ id, path });

const byPath = (a: Shareable, b: Shareable): number =>
  a.path.length - b.path.length || a.id.length - b.id.length || byId(a, b);

const sectionOf = (lock: Lock, type: Shareable): Lock["types"] => ("values" in type ? lock.enums : lock.types);

/** Where the path or the pin that gave a shared type its name is gone, the first type that asks keeps that name. */
function inheritance(
  groups: readonly Twins<Shareable>[],
  lock: Lock,
  pins: Pins,
): (type: Shareable) => Pick<Shareable, "pinnedName" | "namedAfter"> | undefined {
  const given = new Set(Object.entries(pins).map(([path, name]) => `${path.split("/", 2).join("/")} ${name}`));
  const declared = new Set(groups.flatMap((twins) => twins.map(({ id }) => id)));
  return (type) => {
    const section = sectionOf(lock, type);
    const namesake = namesakeOf(section, type.id);
    const key = `${type.module} ${namesake}`;
    if (namesake === undefined || !declared.has(type.id) || declared.has(namesake) || given.has(key)) return undefined;
    given.add(key);
    if (!isPathId(namesake)) return { pinnedName: namesake };
    const pinnedName = section.get(namesake)?.names["name"];
    return pinnedName === undefined ? undefined : { pinnedName, namedAfter: namesake };
  };
}
