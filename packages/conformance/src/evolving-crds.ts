// Later versions of random CRDs, for the promise that a lock file keeps names and changes no type.
import fc from "fast-check";
import { fieldName, randomCrds } from "./random-crds.ts";

interface Schema {
  properties?: Record<string, Schema>;
  required?: string[];
  items?: Schema;
  additionalProperties?: Schema;
  enum?: unknown[];
  default?: unknown;
}
type Crd = { spec: { versions: [{ schema: { openAPIV3Schema: Schema } }] } };

function withInner(schema: Schema): Schema[] {
  const { properties = {}, items, additionalProperties } = schema;
  const below = [...Object.values(properties), items, additionalProperties];
  return [schema, ...below.flatMap((child) => (child ? withInner(child) : []))];
}

/** Picks by two random numbers, so that an edit applies to any CRDs. `name` is likely to collide with another. */
type Edit = (all: readonly Schema[], where: number, what: number, name: string) => void;

const pick = <T>(items: readonly T[], index: number): T | undefined => items[index % items.length];
const objectAt = (all: readonly Schema[], index: number): Schema =>
  pick(
    all.filter((one) => one.properties),
    index,
  ) ?? {};
const enumAt = (all: readonly Schema[], index: number): Schema =>
  pick(
    all.filter((one) => typeof one.enum?.[0] === "string"),
    index,
  ) ?? {};

const copyUnder: Edit = (all, where, what, name) => {
  const shapes = all.filter((one) => one.properties ?? one.enum);
  Object.assign(objectAt(all, where).properties ?? {}, { [name]: structuredClone(pick(shapes, what)) });
};

const EDITS = {
  /** Makes paths with equal shapes, which the other edits then set apart. */
  copy: copyUnder,
  replace(all, where, what) {
    const name = pick(Object.keys(objectAt(all, where).properties ?? {}), what);
    if (name !== undefined) copyUnder(all, where, what, name);
  },
  remove(all, where, what) {
    const owner = objectAt(all, where);
    const [name = "", count] = [
      pick(Object.keys(owner.properties ?? {}), what),
      Object.keys(owner.properties ?? {}).length,
    ];
    if (count < 2) return;
    delete owner.properties?.[name];
    owner.required = (owner.required ?? []).filter((other) => other !== name);
  },
  toggleRequired(all, where, what) {
    const owner = objectAt(all, where);
    const [name = "", { required = [] }] = [pick(Object.keys(owner.properties ?? {}), what), owner];
    owner.required = required.includes(name) ? required.filter((other) => other !== name) : [...required, name];
  },
  defaultRequired(all, where, _what, name) {
    const owner = objectAt(all, where);
    const field = owner.properties?.[owner.required?.[0] ?? name];
    if (field) field.default = field.enum?.[0] ?? name;
  },
  addValue(all, where, _what, name) {
    const values = enumAt(all, where).enum ?? [];
    // Another case of a value competes with it for a constant.
    for (const value of [name, String(values[0]).toUpperCase()]) if (!values.includes(value)) values.unshift(value);
  },
  removeValue(all, where) {
    const schema = enumAt(all, where);
    schema.enum?.pop();
    if (schema.enum?.length === 0) delete schema.enum;
  },
} satisfies Record<string, Edit>;

type Step = readonly (readonly [edit: Edit, where: number, what: number, name: string])[];

function evolve(crds: readonly Crd[], step: Step): Crd[] {
  const next = JSON.parse(JSON.stringify(crds)) as Crd[];
  for (const [edit, where, what, name] of step) {
    const all = next.flatMap(({ spec }) => withInner(spec.versions[0].schema.openAPIV3Schema));
    if (name !== "__proto__") edit(all, where, what, name);
  }
  return next;
}

const stepOf = (...edits: Edit[]): fc.Arbitrary<Step> =>
  fc.array(fc.tuple(fc.constantFrom(...edits), fc.nat(), fc.nat(), fieldName), { minLength: 5, maxLength: 15 });
const anyStep = stepOf(EDITS.copy, ...Object.values(EDITS));

/** Three versions of some CRDs. The first has many equal shapes, and each of the others has random edits. */
export const evolvingCrds: fc.Arbitrary<unknown[][]> = fc
  .tuple(randomCrds, stepOf(EDITS.copy), anyStep, anyStep)
  .map(([crds, ...steps]) => {
    const versions = [crds as Crd[]];
    for (const step of steps) versions.push(evolve(versions.at(-1) ?? [], step));
    return versions.slice(1);
  });
