import type { Reporter } from "../diagnostics/reporter.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import type { EnumType, ObjectType, Package, Property, TypeId, TypeName, TypeRef } from "../ir/model.ts";
import { byId, groupBy, indexById, lookUp, mapReferences } from "../ir/types.ts";

type Shareable = ObjectType | EnumType;

/**
 * Writes each shape that a module's CRDs spell inline once. Descriptions are no part of a shape. The type with
 * the shortest path stands for the others, unless `pins` names the shape: its keys are `GROUP/VERSION/Kind.field.field`.
 */
export function shareShapes(pkg: Package, pins: Readonly<Record<string, string>>, reporter: Reporter): Package {
  const isInline = (type: Shareable): boolean => type.path.length > 1 && !lookUp(pkg.modules, type.module).builtIn;
  const shapeOf = shapeNumbering(pkg, isInline);
  const unusedPins = new Set(Object.keys(pins));
  const replacements = new Map<TypeId, TypeId>();

  function share<T extends Shareable>(types: Iterable<T>, kind: "object" | "enum"): T[] {
    return [...groupBy(types, (type) => shapeOf(kind, type.id)).values()].map((twins) => {
      const [first, ...others] = twins.sort(
        (a, b) => a.path.length - b.path.length || a.id.length - b.id.length || byId(a, b),
      ) as [T, ...T[]];
      if (!isInline(first)) return first;
      for (const { id } of others) replacements.set(`${kind} ${id}`, first.id);
      const sharedBy: TypeName[] = others.map(({ id, path }) => ({ id, path }));
      const pinned = twins.map(pinKey).filter((key) => unusedPins.delete(key))[0];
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
  const redirect = <T extends { properties: readonly Property[] }>(owner: T): T => ({
    ...owner,
    properties: owner.properties.map((property) => ({
      ...property,
      type: mapReferences(property.type, (ref) => ({
        ...ref,
        id: replacements.get(`${ref.kind} ${ref.id}`) ?? ref.id,
      })),
    })),
  });
  if (replacements.size === 0) return { ...pkg, types: indexById(types), enums: indexById(enums) };
  return {
    ...pkg,
    types: indexById(types.map(redirect)),
    enums: indexById(enums),
    resources: pkg.resources.map(redirect),
  };
}

const pinKey = (type: Shareable): string => `${type.module}/${type.path.join(".")}`;

/** Returns a function that gives equal inline types the same short key, and every other type its id. */
function shapeNumbering(
  pkg: Package,
  isInline: (type: Shareable) => boolean,
): (kind: "object" | "enum", id: TypeId) => string {
  const numbers = new Map<string, string>();
  const known = new Map<Shareable, string>();
  const propertyKey = ({ wireName, type, input, output, nullable, deprecated }: Property): string =>
    `${wireName.length}:${wireName} ${typeKey(type)} ${input} ${output} ${nullable} ${deprecated};`;

  function typeKey(type: TypeRef): string {
    if (type.kind === "primitive" && type.format === undefined) return type.primitive;
    if (type.kind === "object") return `<${shapeOf(type.kind, type.id)}>`;
    return JSON.stringify(mapReferences(type, (ref) => ({ ...ref, id: shapeOf(ref.kind, ref.id) })));
  }

  function shapeOf(kind: "object" | "enum", id: TypeId): string {
    const type: Shareable = kind === "object" ? lookUp(pkg.types, id) : lookUp(pkg.enums, id);
    if (!isInline(type)) return id;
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
