import type { Property, TypeRef } from "./model.ts";

export type Scalar = string | number | boolean;

/** A manifest's value, checked against the type that its schema gives it. */
export type Value =
  | { readonly kind: "scalar"; readonly type: TypeRef; readonly value: Scalar }
  | { readonly kind: "list"; readonly type: Extract<TypeRef, { kind: "array" }>; readonly items: readonly Value[] }
  | { readonly kind: "map"; readonly type: Extract<TypeRef, { kind: "map" }>; readonly entries: readonly Entry[] }
  /** One member of a union, by its index. */
  | {
      readonly kind: "member";
      readonly type: Extract<TypeRef, { kind: "union" }>;
      readonly index: number;
      readonly value: Value;
    }
  /** Data where the schema allows any. */
  | { readonly kind: "data"; readonly type: TypeRef; readonly value: unknown }
  | {
      readonly kind: "object";
      /** The id of the object type, or of the resource for its top-level arguments. */
      readonly id: string;
      readonly fields: readonly (readonly [Property, Value])[];
      /** The keys of an open object that its schema does not list. */
      readonly others: readonly Entry[];
    };

export type Entry = readonly [key: string, value: Value];
