import type { Reporter } from "../diagnostics/reporter.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { byId, groupBy, indexById, lookUp } from "../ir/collections.ts";
import type { EnumType, ObjectType, Package, Property, TypeId, TypeName, TypeRef } from "../ir/model.ts";
import { type Reference, mapReferences } from "../ir/types.ts";

type Shareable = ObjectType | EnumType;

/**
 * Writes each shape that a module's CRDs spell inline once. Descriptions are no part of a shape. The type with
 * the shortest path stands for the others, unless `pins` names the shape: its keys are `GROUP/VERSION/Kind.field.field`.
 */
export function shareShapes(pkg: Package, pins: Readonly<Record<string, string>>, reporter: Reporter): Package {
  const isInline = (type: Shareable): boolean => type.path.length > 1 && !lookUp(pkg.modules, type.module).builtIn;
  const shapeOf = shapeNumbering(pkg, isInline);
  const unusedPins = new Set(Object.keys(pins));
  const replacements = { object: new Map<TypeId, TypeId>(), enum: new Map<TypeId, TypeId>() };

  function share<T extends Shareable>(types: Iterable<T>, kind: "object" | "enum"): T[] {
    return [...groupBy(types, shapeOf).values()].map((twins) => {
      const [first, ...others] = twins.sort(
        (a, b) => a.path.length - b.path.length || a.id.length - b.id.length || byId(a, b),
      ) as [T, ...T[]];
      if (!isInline(first)) return first;
      for (const { id } of others) replacements[kind].set(id, first.id);
      const sharedBy: TypeName[] = others.map(({ id, path }) => ({ id, path }));
      const [pinned] = unusedPins.size > 0 ? twins.map(pinKey).filter((key) => unusedPins.delete(key)) : [];
      if (pinned === undefined) return { ...first, sharedBy };
      return {
        ...first,
        pinnedName: pins[pinned],
        sharedBy: [{ id: `${first.id}#path`, path: first.path }, ...sharedBy],
      };
    });
  }

  const types = share(pkg.types.values(), "object");
  const enums = share(pkg.enums.values(), "enum");
  for (const key of unusedPins) {
    const known = [...pkg.types.values(), ...pkg.enums.values()].filter(isInline).map(pinKey);
    reporter.report("no-match", `"sharedTypes" names "${key}", which is no inline type${didYouMean(key, known)}`);
  }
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

const pinKey = (type: Shareable): string => `${type.module}/${type.path.join(".")}`;

/** Returns a function that gives equal inline types the same short key, and every other type its id. */
function shapeNumbering(pkg: Package, isInline: (type: Shareable) => boolean): (type: Shareable) => string {
  const numbers = new Map<string, string>();
  const known = new Map<Shareable, string>();
  const propertyKey = ({ wireName, type, input, output, nullable, deprecated }: Property): string =>
    `${wireName.length}:${wireName} ${typeKey(type)} ${input} ${output} ${nullable} ${deprecated};`;

  function typeKey(type: TypeRef): string {
    switch (type.kind) {
      case "primitive":
        return type.format === undefined ? type.primitive : `${type.primitive} ${type.format.length}:${type.format}`;
      case "object":
        return `object(${shapeOf(lookUp(pkg.types, type.id))})`;
      case "enum":
        return `enum(${shapeOf(lookUp(pkg.enums, type.id))})`;
      case "array":
      case "map":
        return `${type.kind}(${typeKey(type.element)})`;
      case "union":
        return `union(${type.members.map(typeKey).join()})`;
      default:
        return JSON.stringify(type);
    }
  }

  function shapeOf(type: Shareable): string {
    if (!isInline(type)) return type.id;
    let number = known.get(type);
    if (number === undefined) {
      const content =
        "values" in type
          ? JSON.stringify([type.primitive, type.values])
          : type.properties.reduce((text, property) => text + propertyKey(property), type.open ? "open" : "");
      const key = `${type.module} ${content}`;
      number = numbers.get(key) ?? String(numbers.size);
      numbers.set(key, number);
      known.set(type, number);
    }
    return number;
  }
  return shapeOf;
}
