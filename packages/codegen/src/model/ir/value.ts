import type { Property, TypeRef } from "./model.ts";

export type Scalar = string | number | boolean;

/** Stands in data for a value that the program reads from the stack's secret config. */
export class ConfigSecret {
  readonly key: string;
  readonly isNumber: boolean;

  constructor(key: string, isNumber: boolean) {
    this.key = key;
    this.isNumber = isNumber;
  }
}

/** A manifest's value, checked against the type that its schema gives it. */
export type Value = Form & {
  /** The lines of the manifest's comments on it. */
  readonly comment?: readonly string[] | undefined;
};

type Form =
  /** Long text, which the program reads from a file. */
  | { readonly kind: "text-file"; readonly type: TypeRef; readonly path: string }
  /** A large field of an object. It is the `key` of a JSON file, or else JSON text in the program. */
  | {
      readonly kind: "json";
      readonly type: TypeRef;
      readonly source: { readonly path: string; readonly key: string } | { readonly text: string };
    }
  | { readonly kind: "scalar"; readonly type: TypeRef; readonly value: Scalar }
  | { readonly kind: "secret"; readonly type: TypeRef; readonly value: ConfigSecret }
  | { readonly kind: "list"; readonly type: Extract<TypeRef, { kind: "array" }>; readonly items: readonly Value[] }
  | { readonly kind: "map"; readonly type: Extract<TypeRef, { kind: "map" }>; readonly entries: readonly Entry[] }
  /** One member of a union, by its index. */
  | {
      readonly kind: "member";
      readonly type: Extract<TypeRef, { kind: "union" }>;
      readonly index: number;
      readonly value: Value;
    }
  /** Data where the schema allows any, or a null. */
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

/** A value as plain data, without its types. */
export function toData(value: Value): unknown {
  const fromEntries = (entries: readonly Entry[]): object =>
    Object.fromEntries(entries.map(([key, item]) => [key, toData(item)]));
  switch (value.kind) {
    case "list":
      return value.items.map(toData);
    case "map":
      return fromEntries(value.entries);
    case "member":
      return toData(value.value);
    case "object":
      return fromEntries([...value.fields.map(([{ wireName }, field]): Entry => [wireName, field]), ...value.others]);
    case "text-file":
    case "json":
      throw new Error("a value that was moved out of the program has no data");
    default:
      return value.value;
  }
}

export function childrenOf(value: Value): Value[] {
  if (value.kind === "list") return [...value.items];
  if (value.kind === "map") return value.entries.map(([, item]) => item);
  if (value.kind === "object") return [...value.fields, ...value.others].map(([, item]) => item);
  return value.kind === "member" ? [value.value] : [];
}

/** The comments on a value and on all that is in it. */
export const allComments = (value: Value): string[] => [
  ...(value.comment ?? []),
  ...childrenOf(value).flatMap(allComments),
];

/** Every scalar, null and secret of some data. */
export const scalarsIn = (data: unknown): unknown[] =>
  typeof data === "object" && data !== null && !(data instanceof ConfigSecret)
    ? Object.values(data).flatMap(scalarsIn)
    : [data];
export function secretsIn(value: Value): ConfigSecret[] {
  if (value.kind !== "secret" && value.kind !== "data") return childrenOf(value).flatMap(secretsIn);
  return scalarsIn(value.value).filter((scalar) => scalar instanceof ConfigSecret);
}

export const isNull = (value: Value): boolean => value.kind === "data" && value.value === null;
