// Later versions of random CRDs, for the promise that a lock file moves no name.
import fc from "fast-check";
import { fieldName, randomCrds } from "./random-crds.ts";

type Schema = { properties?: Record<string, Schema>; items?: Schema; additionalProperties?: Schema };
type Crd = { spec: { versions: [{ schema: { openAPIV3Schema: Schema } }] } };

function objectsIn(schema: Schema): Record<string, Schema>[] {
  const { properties, items, additionalProperties } = schema;
  const below = [...Object.values(properties ?? {}), items, additionalProperties];
  return [...(properties ? [properties] : []), ...below.flatMap((child) => (child ? objectsIn(child) : []))];
}

const fieldsOf = (crds: readonly Crd[]): Record<string, Schema>[] =>
  crds.flatMap(({ spec }) => objectsIn(spec.versions[0].schema.openAPIV3Schema));

/**
 * Adds fields that repeat a shape of the same CRDs, under names that are likely to collide. A name is added only once,
 * since no lock can keep two paths together that give one field two types.
 */
function grow(crds: readonly Crd[], additions: readonly (readonly [number, number, string])[]): Crd[] {
  const grown = structuredClone(crds) as Crd[];
  const used = new Set(fieldsOf(crds).flatMap(Object.keys));
  for (const [where, what, name] of additions) {
    const owners = fieldsOf(grown);
    const shapes = owners.flatMap(Object.values);
    if (used.has(name) || name === "__proto__") continue;
    used.add(name);
    Object.assign(owners[where % owners.length] ?? {}, { [name]: structuredClone(shapes[what % shapes.length]) });
  }
  return grown;
}

const additions = fc.array(fc.tuple(fc.nat(), fc.nat(), fieldName), { minLength: 5, maxLength: 15 });

/** Three versions of some CRDs, each with more fields than the one before. */
export const growingCrds: fc.Arbitrary<unknown[][]> = fc
  .tuple(randomCrds, additions, additions, additions)
  .map(([crds, ...steps]) => {
    const versions = [JSON.parse(JSON.stringify(crds)) as Crd[]];
    for (const step of steps) versions.push(grow(versions.at(-1) ?? [], step));
    return versions.slice(1);
  });
