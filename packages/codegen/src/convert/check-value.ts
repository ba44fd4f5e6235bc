import type { Reporter } from "../diagnostics/reporter.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { lookUp } from "../ir/collections.ts";
import { type JsonObject, describeValue, isObject } from "../ir/document.ts";
import type { ObjectType, Origin, Package, Primitive, Property, Resource, TypeId, TypeRef } from "../ir/model.ts";
import { ANY, OBJECT_META, childId, describeType, findProperty, within } from "../ir/types.ts";
import type { Entry, Scalar, Value } from "../ir/value.ts";
import type { Comments } from "./comments.ts";
import { whyNotSent } from "../passes/reserved-names.ts";

/** Where a value is: in its file, and as a path for messages. */
interface Place {
  readonly origin: Origin;
  readonly path: string;
  /** The id that the object type here would have if it were not shared. */
  readonly at: TypeId;
  /** The server decodes this into a Go struct, as it does built-in kinds and all metadata. */
  readonly isStruct?: boolean | undefined;
}

/** Any value of a manifest may be a credential, so a message gives only its type. */
export const describeKind = (value: unknown): string =>
  typeof value === "object" || value === undefined ? describeValue(value) : `a ${typeof value}`;

const below = ({ origin, path, ...rest }: Place, key: string | number): Place => ({
  ...rest,
  origin: within(origin, key),
  path: typeof key === "number" ? `${path}[${key}]` : `${path}.${key}`,
});

const isPrimitive = (value: unknown, primitive: Primitive): boolean =>
  primitive === "integer" ? Number.isInteger(value) : typeof value === primitive;

/** Checks a manifest against its schema, reports every fault, and pairs each value with its type. */
export class ValueChecker {
  private readonly pkg: Package;
  private readonly reporter: Reporter;
  private readonly strictEnums: boolean;
  private readonly comments: Comments;

  constructor(pkg: Package, reporter: Reporter, strictEnums: boolean, comments: Comments) {
    this.comments = comments;
    this.pkg = pkg;
    this.reporter = reporter;
    this.strictEnums = strictEnums;
  }

  resource(resource: Resource, fields: JsonObject, origin: Origin): Extract<Value, { kind: "object" }> {
    const { status, ...rest } = fields;
    const takesStatus = (findProperty(resource, "status")?.input ?? "never") !== "never";
    if (status !== undefined && !takesStatus)
      this.reporter.report("left-out", "left out status, which the server writes", within(origin, "status"));
    return this.object(resource, takesStatus ? fields : rest, {
      origin,
      path: resource.path.join("."),
      at: resource.id,
    });
  }

  /** A chart's values, which are not at a key of their file. */
  values(values: JsonObject, type: TypeRef, origin: Origin): Value {
    return this.value(values, type, { origin, path: "values", at: "" });
  }

  private object(owner: ObjectType | Resource, given: JsonObject, place: Place): Extract<Value, { kind: "object" }> {
    const fields: [Property, Value][] = [];
    const others: Entry[] = [];
    const at = owner.path.length === 1 ? owner.id : place.at;
    const { properties } = owner;
    const names = properties.map(({ wireName }) => wireName);
    const isStruct =
      "role" in owner ? lookUp(this.pkg.modules, owner.module).builtIn : place.isStruct || owner.id === OBJECT_META;
    const keepsNull = (key: string): boolean =>
      !isStruct && (findProperty({ properties }, key)?.nullable ?? Boolean(owner.open));
    for (const [key, value] of this.sendable(given, place, keepsNull, "role" in owner)) {
      const property = findProperty({ properties }, key);
      if (property)
        fields.push([
          property,
          this.value(value, property.type, { ...below(place, key), at: childId(at, key), isStruct }),
        ]);
      else if (owner.open) others.push([key, this.value(value, ANY, below(place, key))]);
      else
        this.reporter.report(
          "unknown-field",
          `${place.path} has no field "${key}"${didYouMean(key, names) || `; it has ${listed(names)}`}`,
          within(place.origin, key),
        );
    }
    for (const { wireName, input, type } of owner.properties) {
      if (
        input !== "required" ||
        type.kind === "constant" ||
        (Object.hasOwn(given, wireName) && given[wireName] !== null)
      )
        continue;
      this.reporter.report(
        "missing-field",
        `${place.path} needs the field "${wireName}"; add it, as ${article(describeType(type))}`,
        place.origin,
      );
    }
    return { kind: "object", id: owner.id, fields, others };
  }

  /** The entries that Pulumi can send. It drops a null, which the server takes for an absent field unless `keepsNull`. */
  private sendable(
    given: JsonObject,
    place: Place,
    keepsNull: (key: string) => boolean,
    topLevel = false,
  ): [string, unknown][] {
    return Object.entries(given).filter(([key, value]) => {
      const reason = whyNotSent(key, topLevel);
      if (reason)
        this.reporter.report(
          "not-carried",
          `${below(place, key).path} is left out: ${reason}`,
          within(place.origin, key),
        );
      else if (value === null && keepsNull(key))
        this.reporter.report(
          "changed-value",
          `${below(place, key).path} is left out: the server would store this null, but Pulumi can't send it`,
          within(place.origin, key),
        );
      else if (value === null)
        this.reporter.report(
          "left-out",
          `left out ${below(place, key).path}, which is null`,
          within(place.origin, key),
        );
      return !reason && value !== null;
    });
  }

  private data(value: unknown, place: Place): unknown {
    if (Array.isArray(value)) return value.map((item, index) => this.data(item, below(place, index)));
    if (isObject(value))
      return Object.fromEntries(
        this.sendable(value, place, () => true).map(([key, item]) => [key, this.data(item, below(place, key))]),
      );
    if (Number.isInteger(value) && !Number.isSafeInteger(value)) {
      this.reporter.report(
        "changed-value",
        `${place.path} is rounded: Pulumi sends integers exactly only up to 2^53`,
        place.origin,
      );
    }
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
    const value = this.typed(given === null && place.isStruct ? zeroOf(type) : given, type, place);
    const comment = value.kind === "data" ? this.comments.takeAll(place.origin) : this.comments.take(place.origin);
    return comment?.length ? { ...value, comment } : value;
  }

  private typed(value: unknown, type: TypeRef, place: Place): Value {
    // A list of any values may hold a null.
    if (value === null && type.kind === "any") return { kind: "data", type, value };
    if (type.kind === "primitive" && type.format === "quantity" && typeof value === "number") {
      this.reporter.report(
        "left-out",
        `wrote ${place.path} as the string "${value}", which is the same quantity`,
        place.origin,
      );
      return { kind: "scalar", type, value: String(value) };
    }
    if (!this.fits(value, type)) {
      const wanted = value === null ? "a value" : article(describeType(type));
      this.reporter.report(
        "wrong-type",
        `${place.path} must be ${wanted}, but is ${describeKind(value)}${fixFor(value, type)}`,
        place.origin,
      );
      return { kind: "data", type, value };
    }
    switch (type.kind) {
      case "array":
        return {
          kind: "list",
          type,
          items: (value as unknown[]).map((item, index) => this.value(item, type.element, below(place, index))),
        };
      case "map": {
        const filled = Object.entries(value as JsonObject).map(([key, item]) => [
          key,
          item ?? (place.isStruct ? zeroOf(type.element) : null),
        ]);
        const entries = this.sendable(Object.fromEntries(filled), place, () => type.element.kind === "any");
        return {
          kind: "map",
          type,
          entries: entries.map(([key, item]) => [key, this.value(item, type.element, below(place, key))]),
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
        this.checkListed(value, type.id, place);
        return { kind: "scalar", type, value: value as Scalar };
      case "primitive":
      case "constant":
        return { kind: "scalar", type, value: this.data(value, place) as Scalar };
      default:
        return { kind: "data", type, value: this.data(value, place) };
    }
  }

  private isListed(value: unknown, enumId: string): boolean {
    return lookUp(this.pkg.enums, enumId).values.includes(value as string);
  }

  private checkListed(value: unknown, enumId: string, place: Place): void {
    if (this.isListed(value, enumId)) return;
    const values = lookUp(this.pkg.enums, enumId).values.map(String);
    const message = `${place.path} is ${JSON.stringify(value)}, which its schema does not list${didYouMean(String(value), values) || `; it lists ${listed(values)}`}`;
    this.reporter.report(this.strictEnums ? "wrong-type" : "unlisted-value", message, place.origin);
  }
}

/** What Go makes of a null in a list or a map. */
function zeroOf(type: TypeRef): unknown {
  if (type.kind === "array") return [];
  if (type.kind === "object" || type.kind === "map") return {};
  if (type.kind !== "primitive" && type.kind !== "enum") return null;
  if (type.kind === "primitive" && type.format === "quantity") return "0";
  return { string: "", integer: 0, number: 0, boolean: false }[type.primitive];
}

const article = (noun: string): string => `${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`;

const listed = (names: readonly string[]): string =>
  names.length > 12 ? `${names.slice(0, 12).join(", ")} and more` : names.join(", ") || "none";

function fixFor(value: unknown, type: TypeRef): string {
  const wanted = describeType(type);
  if (value === null) return "; remove it";
  if (type.kind === "array") return '; start each item with "- "';
  if (wanted.includes("string") && !wanted.startsWith("map") && typeof value !== "object") return "; put it in quotes";
  return typeof value === "string" &&
    /^(?:-?[\d.]+|true|false)$/.test(value) &&
    type.kind !== "object" &&
    type.kind !== "map"
    ? "; remove the quotes"
    : "";
}
