// Whether a type that a CRD spells inline is a copy of one of Kubernetes' own.
import { groupBy, lookUp, memoized } from "../../common/collections.ts";
import type { CoreTypeMatch, ObjectType, Package, Property, TypeId, TypeRef } from "../ir/model.ts";
import { scalarOf } from "../ir/scalars.ts";
import { OBJECT_META, describeType, elementOf, findProperty, isQuantity, unwrap } from "../ir/types.ts";

/** A shape with this many fields, at all depths, does not look like one of Kubernetes' by chance. */
const MIN_WEIGHT = 5;
/** A copy from an older release lacks the newer fields. */
const MIN_COVERAGE = 2 / 3;
const MIN_INNER_COVERAGE = 1 / 2;

/** The start of a description, which stays the same from release to release and from generator to generator. */
const gistOf = (description: string): string =>
  description
    .slice(0, 80)
    .toLowerCase()
    .replace(/[^a-z\d]/g, "")
    .slice(0, 40);

const takesQuantity = (type: TypeRef): boolean =>
  type.kind === "union" ? type.members.some(isQuantity) : isQuantity(type);

export class CoreShapes {
  private readonly types: Package["types"];
  /** The candidates that have a field, by its name. */
  private readonly withField: ReadonlyMap<string, { type: ObjectType }[]>;
  /** The names of the fields that hold a candidate in Kubernetes' own types. */
  private readonly holders: (id: TypeId) => string[];

  private readonly gistOf = memoized(gistOf);

  constructor(types: Package["types"], candidates: readonly ObjectType[]) {
    this.types = types;
    const fields = candidates.flatMap((type) => type.properties.map((property) => ({ type, property })));
    this.withField = groupBy(fields, ({ property }) => property.wireName);
    const held = groupBy(fields, ({ property }) => {
      const element = elementOf(property.type);
      return element.kind === "object" ? element.id : "";
    });
    this.holders = memoized((id) => (held.get(id) ?? []).map(({ property }) => property.wireName));
  }

  /** Why `core` can't express all that `type` accepts, if it can't. */
  whyUnsafe(type: ObjectType, core: ObjectType): string | undefined {
    if (type.open) return "it has no place for fields that the schema does not list";
    // A list that only the base requires can be given empty.
    for (const { wireName, input, type: wanted } of core.properties)
      if (
        input === "required" &&
        !(wanted.kind === "array" && findProperty(type, wireName)) &&
        findProperty(type, wireName)?.input !== "required"
      )
        return `it requires "${wireName}"`;
    for (const property of type.properties) {
      const twin = findProperty(core, property.wireName);
      const reason = twin ? this.whyUnfit(property.type, twin.type) : "it lacks that field";
      if (reason) return `in "${property.wireName}", ${reason}`;
    }
    return undefined;
  }

  private whyUnfit(type: TypeRef, core: TypeRef): string | undefined {
    if (core.kind === "any" || core.kind === "json") return undefined;
    if (type.kind === "object" && core.kind === "object")
      return this.whyUnsafe(lookUp(this.types, type.id), lookUp(this.types, core.id));
    // controller-gen writes embedded metadata as an object with no fields.
    if (type.kind === "map" && core.kind === "object" && core.id === OBJECT_META) return undefined;
    if ("element" in type && "element" in core && type.kind === core.kind)
      return this.whyUnfit(type.element, core.element);
    const isScalar = (ref: TypeRef): boolean => ["primitive", "enum", "union"].includes(ref.kind);
    const scalars = (ref: TypeRef): string[] => (ref.kind === "union" ? ref.members : [ref]).map(scalarOf);
    // Any quantity can be written as a string.
    const taken = takesQuantity(core) ? ["integer", "string"] : scalars(core);
    const isNarrower =
      type.kind === "primitive" && type.format === "int64" && core.kind === "primitive" && core.format === "int32";
    const fits =
      isScalar(type) && isScalar(core) && !isNarrower && scalars(type).every((scalar) => taken.includes(scalar));
    return fits ? undefined : "it has another type";
  }

  /** Whether two types have the same fields at all depths, and require the same. Kubernetes' own list no enum values. */
  isSameShape(a: ObjectType, b: ObjectType): boolean {
    const isSame = (one: Property, other: Property | undefined): boolean => {
      if (one.input !== other?.input || describeType(one.type) !== describeType(other.type)) return false;
      const [x, y] = [elementOf(one.type), elementOf(other.type)];
      return x.kind === "object" && y.kind === "object"
        ? this.isSameShape(lookUp(this.types, x.id), lookUp(this.types, y.id))
        : x.kind === y.kind && x.kind !== "enum";
    };
    return (
      a === b ||
      (Boolean(a.open) === Boolean(b.open) &&
        a.properties.length === b.properties.length &&
        a.properties.every((property) => isSame(property, findProperty(b, property.wireName))))
    );
  }

  /** Sizes up a safe match at all depths. A map of quantities is rare outside Kubernetes, and weighs as three fields. */
  private measure(type: ObjectType, core: ObjectType): { weight: number; missing: number; leastCoverage: number } {
    const size = type.properties.length;
    // Embedded metadata lists only the few fields that matter there.
    const own = {
      weight: size,
      missing: core.properties.length - size,
      leastCoverage: core.id === OBJECT_META ? 1 : size / core.properties.length,
    };
    for (const property of type.properties) {
      const { element, layers } = unwrap(property.type);
      const twin = unwrap((findProperty(core, property.wireName) ?? property).type).element;
      if (layers.length > 0 && element.kind === "union" && takesQuantity(twin)) own.weight += 2;
      if (element.kind !== "object" || twin.kind !== "object") continue;
      const inner = this.measure(lookUp(this.types, element.id), lookUp(this.types, twin.id));
      own.weight += inner.weight;
      own.missing += inner.missing;
      own.leastCoverage = Math.min(own.leastCoverage, inner.leastCoverage);
    }
    return own;
  }

  /** The type of Kubernetes that `type` is a copy of, if there is one. */
  find(type: ObjectType): { core: ObjectType; reason: CoreTypeMatch["reason"] } | undefined {
    const size = type.properties.length;
    const gist = ({ description = "" }: Property): string => this.gistOf(description);
    const ranked = (this.withField.get(type.properties[0]?.wireName ?? "") ?? [])
      .filter(({ type: core }) => size >= MIN_COVERAGE * core.properties.length && !this.whyUnsafe(type, core))
      .map(({ type: core }) => {
        const described = type.properties.filter(
          (one) => gist(one) !== "" && gist(one) === gist(findProperty(core, one.wireName) ?? one),
        ).length;
        const { weight, missing, leastCoverage } = this.measure(type, core);
        const holders = this.holders(core.id);
        const rank = [described, Number(holders.includes(type.path.at(-1) ?? "")), holders.length, -missing];
        return { core, described, rank, leastCoverage, isLarge: weight >= MIN_WEIGHT };
      })
      .filter(
        ({ isLarge, described, leastCoverage }) =>
          leastCoverage >= MIN_INNER_COVERAGE && (isLarge || described > size / 2),
      )
      .sort((a, b) => a.rank.map((score, index) => (b.rank[index] ?? 0) - score).find(Boolean) ?? 0);
    const [best] = ranked;
    return best && { core: best.core, reason: best.isLarge ? "structure" : "descriptions" };
  }
}
