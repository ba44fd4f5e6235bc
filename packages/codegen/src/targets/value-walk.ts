// The walk over a converted value. A language supplies only the syntax of each form.
import { lookUp } from "../common/collections.ts";
import { type JsonObject, isObject } from "../common/document.ts";
import { type Code, type KeyedCode, commented } from "../languages/shared/layout.ts";
import type { ObjectType, Property, Resource, TypeId } from "../model/ir/model.ts";
import { childId } from "../model/ir/types.ts";
import { ConfigSecret, type Entry, type Scalar, type Value } from "../model/ir/value.ts";
import type { Naming } from "./naming/naming.ts";

export type ValueOf<Kind extends Value["kind"]> = Extract<Value, { kind: Kind }>;

/** How a language writes data that has no type in the SDK. */
export interface DataSyntax {
  scalar(value: Scalar | null, indent: string): string;
  list(items: readonly Code[], hasNull: boolean, indent: string): string;
  map(entries: readonly KeyedCode[], indent: string): string;
  secret(secret: ConfigSecret, indent: string): string;
  /** A map that has a null entry, if that takes another form. */
  readonly mapWithNull?: ((map: JsonObject, indent: string) => string) | undefined;
  /** A null in a map, if that is not written as `scalar` writes it. */
  nullEntry?(): string;
}

export function dataCode(syntax: DataSyntax, value: unknown): Code {
  if (value instanceof ConfigSecret) return (indent) => syntax.secret(value, indent);
  if (Array.isArray(value)) {
    const items = value.map((item) => dataCode(syntax, item));
    return (indent) => syntax.list(items, value.includes(null), indent);
  }
  if (!isObject(value)) return (indent) => syntax.scalar(value as Scalar | null, indent);
  const { mapWithNull } = syntax;
  if (mapWithNull && Object.values(value).includes(null)) return (indent) => mapWithNull(value, indent);
  const entries = Object.entries(value).map(([key, item]): KeyedCode => [
    key,
    (item === null && syntax.nullEntry) || dataCode(syntax, item),
  ]);
  return (indent) => syntax.map(entries, indent);
}

/** An object's parts. `id` is the id under which its type is named at this place. */
export interface ObjectCode {
  readonly id: TypeId;
  readonly owner: ObjectType | Resource;
  readonly fields: readonly { readonly property: Property; readonly value: Value; readonly code: Code }[];
  readonly others: readonly KeyedCode[];
}

/** How a language writes typed values. `at` is the id of the field that holds the value, which picks a shared type's alias. */
export interface ValueSyntax {
  readonly naming: Pick<Naming, "pkg" | "aliasAt">;
  scalar(value: ValueOf<"scalar">, indent: string, at: TypeId): string;
  list(value: ValueOf<"list">, items: readonly Code[], indent: string, at: TypeId): string;
  map(value: ValueOf<"map">, entries: readonly KeyedCode[], indent: string, at: TypeId): string;
  /** Without this, a member of a union is written as itself. */
  member?(value: ValueOf<"member">, member: Code, indent: string, at: TypeId): string;
  data(value: ValueOf<"data" | "secret">, indent: string): string;
  moved(value: ValueOf<"text-file" | "json">, indent: string): string;
  object(value: ValueOf<"object">, parts: ObjectCode, indent: string): string;
}

const entryCodes = (syntax: ValueSyntax, entries: readonly Entry[], at: TypeId): KeyedCode[] =>
  entries.map(([key, item]) => [key, valueCode(syntax, item, at)]);

/** The parts of a nested object, or of a resource's arguments. */
export function objectCode(
  syntax: ValueSyntax,
  owner: ObjectType | Resource,
  value: ValueOf<"object">,
  at: TypeId = owner.id,
): ObjectCode {
  const id = syntax.naming.aliasAt(owner.id, at);
  const fields = value.fields.map(([property, field]) => ({
    property,
    value: field,
    code: valueCode(syntax, field, childId(id, property.wireName)),
  }));
  return { id, owner, fields, others: entryCodes(syntax, value.others, id) };
}

/** A language without aliases has no need to pass `at`. */
export function valueCode(syntax: ValueSyntax, value: Value, at: TypeId = ""): Code {
  return commented((indent) => {
    switch (value.kind) {
      case "scalar":
        return syntax.scalar(value, indent, at);
      case "list": {
        const items = value.items.map((item) => valueCode(syntax, item, at));
        return syntax.list(value, items, indent, at);
      }
      case "map":
        return syntax.map(value, entryCodes(syntax, value.entries, at), indent, at);
      case "member": {
        const member = valueCode(syntax, value.value, at);
        return syntax.member?.(value, member, indent, at) ?? member(indent);
      }
      case "data":
      case "secret":
        return syntax.data(value, indent);
      case "text-file":
      case "json":
        return syntax.moved(value, indent);
      case "object":
        return syntax.object(value, objectCode(syntax, lookUp(syntax.naming.pkg.types, value.id), value, at), indent);
    }
  }, value.comment);
}
