import { lookUp } from "../../common/collections.ts";
import { type JsonObject, isObject } from "../../common/document.ts";
import { type Origin, within } from "../../common/origin.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import type { ObjectType, Package, Primitive, Property, Resource, TypeRef } from "../../model/ir/model.ts";
import { ANY, OBJECT_META, describeType, findProperty } from "../../model/ir/types.ts";
import type { ConfigSecret, Entry, Scalar, Value } from "../../model/ir/value.ts";
import { allowsNull } from "../../schema/ir/nodes.ts";
import type { SchemaNode } from "../../schema/ir/schema.ts";
import type { Losses } from "./losses.ts";
import type { Comments } from "../manifests/comments.ts";
import { noteRoutine } from "../manifests/notes.ts";
import type { KubernetesObject } from "../manifests/objects.ts";
import type { SchemaIndex } from "../manifests/schema-index.ts";

/** Where a value is: in its file, and as a path for messages. */
interface Place {
  readonly origin: Origin;
  readonly path: string;
  readonly schema?: SchemaNode | undefined;
  /** The server drops what the schema does not list, and has dropped this. Unset if it keeps all. */
  readonly isPruned?: boolean | undefined;
  /** The server decodes this into a Go struct, as it does built-in kinds and all metadata. */
  readonly isStruct?: boolean | undefined;
}

export interface Typing {
  readonly pkg: Package;
  readonly index: SchemaIndex;
  /** The SDK takes only the values that an enum lists. */
  readonly strictEnums: boolean;
  readonly comments: Comments;
  /** The values that the program reads from the stack's config, by their pointers. */
  readonly secrets: ReadonlyMap<string, ConfigSecret>;
  readonly losses: Losses;
  readonly reporter: Reporter;
  /** Hears of each value that the SDK's types have no room for. */
  readonly misfits: Reporter;
}

const isPrimitive = (value: unknown, primitive: Primitive): boolean =>
  primitive === "integer" ? Number.isInteger(value) : typeof value === primitive;

/** Pairs each value of a manifest with its type in the SDK. Whether the manifest is valid is for the validator to say. */
export class ValueTyper {
  private readonly typing: Typing;
  private readonly pkg: Package;
  private readonly reporter: Reporter;
  /** Helm reads every number of a chart's values as a double itself, and their nulls travel in a file. */
  private isChart = false;

  constructor(typing: Typing) {
    this.typing = typing;
    this.pkg = typing.pkg;
    this.reporter = typing.reporter;
  }

  resource(resource: Resource, object: KubernetesObject): Extract<Value, { kind: "object" }> {
    const { fields, origin } = object;
    const { status, ...rest } = fields;
    const takesStatus = (findProperty(resource, "status")?.input ?? "never") !== "never";
    if (status !== undefined && !takesStatus)
      noteRoutine(this.reporter, "serverField", "left out status, which the server writes", within(origin, "status"));
    return this.object(resource, takesStatus ? fields : rest, {
      origin,
      path: resource.path.join("."),
      schema: this.typing.index.of(object),
      isPruned: this.typing.index.prunes(object) ? false : undefined,
    });
  }

  /** A chart's values, which are not at a key of their file. */
  values(values: JsonObject, type: TypeRef, origin: Origin): Value {
    this.isChart = true;
    return this.value(values, type, { origin, path: "values" });
  }

  /** The same for those that have no type. */
  extraValues(values: JsonObject, type: TypeRef, origin: Origin): Value {
    this.isChart = true;
    return { kind: "data", type, value: this.data(values, { origin, path: "values" }) };
  }

  private below({ origin, path, schema, isPruned, ...rest }: Place, key: string | number): Place {
    const inner = this.typing.index.below(schema, key);
    const isClosed =
      schema && !schema.preserveUnknownFields && !schema.additionalProperties && !schema.embeddedResource;
    return {
      ...rest,
      isPruned: isPruned === false ? Boolean(isClosed && !inner && typeof key === "string") : isPruned,
      origin: within(origin, key),
      path: typeof key === "number" ? `${path}[${key}]` : `${path}.${key}`,
      schema: inner,
    };
  }

  private object(owner: ObjectType | Resource, given: JsonObject, place: Place): Extract<Value, { kind: "object" }> {
    const fields: [Property, Value][] = [];
    const others: Entry[] = [];
    const isStruct =
      "role" in owner
        ? this.pkg.modules.get(owner.module)?.builtIn === true
        : place.isStruct || owner.id === OBJECT_META;
    for (const [key, value] of this.sendable(given, { ...place, isStruct }, "role" in owner)) {
      const [property, inner] = [findProperty(owner, key), this.below(place, key)];
      if (property)
        fields.push([property, this.value(value, value === null ? ANY : property.type, { ...inner, isStruct })]);
      else if (owner.open) others.push([key, this.value(value, ANY, inner)]);
      else this.misfit(inner, "has no such field");
    }
    for (const { wireName, input, type } of owner.properties) {
      if (input !== "required" || type.kind === "constant" || fields.some(([one]) => one.wireName === wireName))
        continue;
      this.misfit(this.below(place, wireName), "requires it; add it");
    }
    return { kind: "object", id: owner.id, fields, others };
  }

  private misfit({ path, origin }: Place, reason: string): void {
    this.typing.misfits.report("untypable-value", `the schema allows ${path} as it is, but the SDK ${reason}`, origin);
  }

  /** The entries that are sent. A null that the server would take for an absent field is not. */
  private sendable(given: JsonObject, place: Place, topLevel = false): [string, unknown][] {
    const { losses } = this.typing;
    return Object.entries(given).filter(([key, value]) => {
      const reason = losses.carrier.whyNotSent(key, topLevel);
      if (!reason && value !== null) return true;
      const inner = this.below(place, key);
      if (reason) losses.ofField(inner, reason);
      else if (this.isChart) return losses.sendsChartNull(inner);
      else if (storesNull(inner)) return losses.sendsNull(inner, topLevel, this.holdsSecret(place));
      else noteRoutine(this.reporter, "null", `left out ${inner.path}, which is null`, inner.origin);
      return false;
    });
  }

  private holdsSecret({ origin }: Place): boolean {
    return [...this.typing.secrets.keys()].some((pointer) => pointer.startsWith(`${origin.pointer}/`));
  }

  private data(value: unknown, given: Place): unknown {
    // A struct keeps such data as the JSON that it was given.
    const place = { ...given, isStruct: false };
    if (Array.isArray(value)) return value.map((item, index) => this.data(item, this.below(place, index)));
    if (!isObject(value)) return this.typing.secrets.get(place.origin.pointer) ?? this.exact(value, place);
    const entries = this.sendable(value, place);
    return Object.fromEntries(entries.map(([key, item]) => [key, this.data(item, this.below(place, key))]));
  }

  private exact<T>(value: T, place: Place): T {
    if (typeof value === "number" && !this.isChart) this.typing.losses.checkNumber(place, value);
    return value;
  }

  private fits(value: unknown, type: TypeRef): boolean {
    switch (type.kind) {
      case "primitive":
      case "enum":
        return isPrimitive(value, type.primitive);
      case "constant":
        return typeof value === "string";
      case "array":
        return Array.isArray(value);
      case "map":
      case "object":
        return isObject(value);
      case "union":
        return type.members.some((member) => this.fits(value, member));
      default:
        return value !== null;
    }
  }

  private value(given: unknown, type: TypeRef, place: Place): Value {
    const value = this.typed(given ?? inPlaceOfNull(type, place), type, place);
    const comment =
      value.kind === "data" ? this.typing.comments.takeAll(place.origin) : this.typing.comments.take(place.origin);
    return comment?.length ? { ...value, comment } : value;
  }

  private typed(value: unknown, type: TypeRef, place: Place): Value {
    if (value === null && (type.kind === "any" || (place.schema && storesNull(place))))
      return { kind: "data", type, value };
    if (type.kind === "primitive" && type.format === "quantity" && typeof value === "number") {
      noteRoutine(
        this.reporter,
        "quantity",
        `wrote ${place.path} as a string, which is the same quantity`,
        place.origin,
      );
      return { kind: "scalar", type, value: String(this.exact(value, place)) };
    }
    if (!this.fits(value, type)) {
      this.misfit(place, `takes only the type ${describeType(type)}`);
      return { kind: "data", type, value };
    }
    switch (type.kind) {
      case "array":
        return {
          kind: "list",
          type,
          items: (value as unknown[]).map((item, index) => this.value(item, type.element, this.below(place, index))),
        };
      case "map": {
        const filled = Object.entries(value as JsonObject).map(([key, item]) => [
          key,
          item ?? inPlaceOfNull(type.element, this.below(place, key)),
        ]);
        const entries = this.sendable(Object.fromEntries(filled), { ...place, isStruct: false });
        return {
          kind: "map",
          type,
          entries: entries.map(([key, item]) => [key, this.value(item, type.element, this.below(place, key))]),
        };
      }
      case "object":
        return this.object(lookUp(this.pkg.types, type.id), value as JsonObject, place);
      case "union": {
        // An enum comes after its primitive, and takes the values that it lists.
        const index = type.members.findLastIndex(
          (member) => this.fits(value, member) && (member.kind !== "enum" || this.isListed(value, member.id)),
        );
        return { kind: "member", type, index, value: this.typed(value, type.members[index] ?? ANY, place) };
      }
      case "enum":
        // A secret can't be given to an enum, so one that is not listed has no place.
        if (
          !this.isListed(value, type.id) &&
          (this.typing.strictEnums || this.typing.secrets.has(place.origin.pointer))
        )
          this.misfit(place, "takes only the values that it lists");
        return { kind: "scalar", type, value: value as Scalar };
      case "primitive": {
        const secret = this.typing.secrets.get(place.origin.pointer);
        if (secret && type.primitive === "string") return { kind: "secret", type, value: secret };
        // A struct's field of this type is a double on the server too.
        const isDouble = place.isStruct && type.primitive === "number";
        return { kind: "scalar", type, value: (isDouble ? value : this.exact(value, place)) as Scalar };
      }
      case "constant":
        return { kind: "scalar", type, value: value as Scalar };
      default:
        return { kind: "data", type, value: this.data(value, place) };
    }
  }

  private isListed(value: unknown, enumId: string): boolean {
    return lookUp(this.pkg.enums, enumId).values.includes(value as string);
  }
}

/** In a custom kind, the server drops a null unless the schema allows one there, or has nothing to say of the field. */
const storesNull = ({ isStruct, isPruned, schema }: Place): boolean =>
  !isStruct && !isPruned && (!schema || allowsNull(schema));

/** What the server stores for a null in a list or a map. */
const inPlaceOfNull = (type: TypeRef, place: Place): unknown =>
  place.isStruct ? zeroOf(type) : storesNull(place) ? null : (place.schema?.default ?? null);

/** What Go makes of a null in a list or a map. */
function zeroOf(type: TypeRef): unknown {
  if (type.kind === "array") return [];
  if (type.kind === "object" || type.kind === "map") return {};
  if (type.kind !== "primitive" && type.kind !== "enum") return null;
  if (type.kind === "primitive" && type.format === "quantity") return "0";
  return { string: "", integer: 0, number: 0, boolean: false }[type.primitive];
}
