// Takes out of a live object the fields that only controllers own.
import { type JsonObject, asObject, isObject } from "../../../common/document.ts";
import type { SchemaNode } from "../../../schema/ir/schema.ts";
import type { SchemaIndex } from "../../manifests/schema-index.ts";
import { type FieldSet, ownsWhole, setsOfField, setsOfItems } from "./field-sets.ts";
import type { Ownership } from "./managers.ts";

export type Path = readonly (string | number)[];

interface Place {
  readonly path: Path;
  readonly schema: SchemaNode | undefined;
  readonly users: readonly FieldSet[];
  readonly controllers: readonly FieldSet[];
}

export interface OwnFields {
  readonly fields: JsonObject;
  readonly leftOut: readonly Path[];
  /** A controller's fields that stay, since the schema requires them. */
  readonly required: readonly Path[];
}

const isEmpty = (value: unknown): boolean =>
  (isObject(value) || Array.isArray(value)) && Object.keys(value).length === 0;

export function withoutForeignFields(
  fields: JsonObject,
  ownership: Ownership,
  schema: SchemaNode | undefined,
  index: SchemaIndex,
): OwnFields {
  const [leftOut, required]: [Path[], Path[]] = [[], []];

  function ownItems(list: readonly unknown[], place: Place): unknown[] {
    const [usersOf, controllersOf] = [setsOfItems(place.users), setsOfItems(place.controllers)];
    const itemSchema = index.below(place.schema, 0);
    return list.flatMap((item, position) => {
      const [path, users, controllers] = [[...place.path, position], usersOf(item), controllersOf(item)];
      if (users.length > 0 || controllers.length === 0)
        return [own(item, { path, schema: itemSchema, users, controllers })];
      leftOut.push(path);
      return [];
    });
  }

  function ownEntries(object: JsonObject, place: Place): JsonObject {
    const entries = Object.entries(object).flatMap(([key, item]) => {
      const [users, controllers] = [setsOfField(place.users, key), setsOfField(place.controllers, key)];
      const inner = { path: [...place.path, key], schema: index.below(place.schema, key), users, controllers };
      if (users.length > 0 || controllers.length === 0) return [[key, own(item, inner)]];
      // Nothing is required of an object that is left out itself.
      if (place.users.length > 0 && index.parts(place.schema).some((part) => part.required?.includes(key))) {
        required.push(inner.path);
        return [[key, item]];
      }
      if (controllers.some(ownsWhole)) {
        leftOut.push(inner.path);
        return [];
      }
      const rest = own(item, inner);
      return isEmpty(rest) ? [] : [[key, rest]];
    });
    return Object.fromEntries(entries);
  }

  function own(value: unknown, place: Place): unknown {
    if (place.controllers.length === 0) return value;
    return Array.isArray(value) ? ownItems(value, place) : isObject(value) ? ownEntries(value, place) : value;
  }

  const [users, controllers] = [ownership.users, ownership.controllers].map((some) => some.map((one) => one.fields));
  const root = { path: [], schema, users: users ?? [], controllers: controllers ?? [] };
  return { fields: asObject(own(fields, root)), leftOut, required };
}
