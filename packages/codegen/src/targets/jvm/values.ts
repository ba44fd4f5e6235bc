// What the Java and Kotlin programs of `convert` have in common.
import type { ObjectType, Resource, TypeRef } from "../../ir/model.ts";
import { type Value, allComments, toData } from "../../ir/value.ts";
import { portableEnum } from "../shared/program.ts";
import type { JvmFile } from "./jvm-file.ts";
import { jvmConstants } from "./naming.ts";

type ScalarValue = Extract<Value, { kind: "scalar" }>;

export const fitsInt = (value: number): boolean => Number.isInteger(value) && Math.abs(value) < 2 ** 31;

/** The JVM's SDKs type an integer as `Integer`, and take a `Long` too unless the schema says 32 bits. */
export const takesLong = (type: TypeRef): boolean =>
  type.kind === "primitive" && type.primitive === "integer" && type.format !== "int32";

export function doubleLiteral(value: number): string {
  return /[.e]/.test(String(value)) ? String(value) : `${value}.0`;
}

/** A collection or a union holds an integer that is too large for its `Integer`, so it has to go untyped. */
export function holdsLong(value: Value): boolean {
  const hasLong = (item: Value): boolean => (item.kind === "scalar" ? isLong(item) : holdsLong(item));
  if (value.kind === "list") return value.items.some(hasLong);
  if (value.kind === "map") return value.entries.some(([, item]) => hasLong(item));
  return value.kind === "member" && hasLong(value.value);
}

const isIntegerType = (type: TypeRef): boolean =>
  (type.kind === "primitive" || type.kind === "enum") && type.primitive === "integer";

export const isLong = ({ type, value }: ScalarValue): boolean =>
  typeof value === "number" && isIntegerType(type) && !fitsInt(value);

/** A number where the schema asks for a `Double`, which neither language makes of `1`. */
export const asDouble = ({ type, value }: ScalarValue): string | undefined =>
  typeof value === "number" && !isIntegerType(type) ? doubleLiteral(value) : undefined;

/** The argument for a setter's overload that takes an enum's constant or a `Long`, if the value is one. */
export function overloadArgument(file: JvmFile, scalar: ScalarValue): string | undefined {
  const { type, value } = scalar;
  const declared = portableEnum(file.naming.pkg, type);
  const constant = declared && jvmConstants(declared).get(value as string | number);
  if (constant) return `${file.enumName(declared.id)}.${constant}`;
  return isLong(scalar) ? `${value}L` : undefined;
}

/** Splits an object's fields into those that its class has, and those that go through `otherFields`. */
export function splitFields(
  owner: ObjectType | Resource,
  value: Extract<Value, { kind: "object" }>,
): { fields: typeof value.fields; others: Record<string, unknown>; comment: string[] } {
  const declared = new Set(owner.properties.map(({ wireName }) => wireName));
  const fields = value.fields.filter(([{ wireName }]) => declared.has(wireName));
  const rest = { ...value, comment: [], fields: value.fields.filter((field) => !fields.includes(field)) };
  return { fields, others: toData(rest) as Record<string, unknown>, comment: allComments(rest) };
}

/** A class file's string constant holds 65,535 bytes. */
export function splitLongText(text: string): string[] {
  return text.length <= 20_000 ? [text] : (text.match(/.{1,10000}/gsu) ?? []);
}

export const holdsNullItem = (value: Value): boolean =>
  value.kind === "list" && value.items.some((item) => item.kind === "data" && item.value === null);

/** The comments above a setter. A list of one is written as its item, and untyped data has no place for any. */
export function setterComment(value: Value): readonly string[] {
  if (holdsLong(value) || holdsNullItem(value)) return allComments(value);
  const [only, second] =
    value.kind === "list" && ["object", "primitive", "enum"].includes(value.type.element.kind) ? value.items : [];
  return [...(value.comment ?? []), ...((!second && only?.comment) || [])];
}
