import type { SchemaNode, SchemaType } from "../../schema/ir/schema.ts";

export function typeOf(value: unknown): SchemaType {
  if (value === null) return "null";
  if (Array.isArray(value)) return "array";
  return Number.isInteger(value) && Math.abs(value as number) <= 2 ** 63 ? "integer" : (typeof value as SchemaType);
}

export const allowedBy = ({ intOrString, types }: SchemaNode): readonly SchemaType[] =>
  intOrString ? ["integer", "string"] : types;

export function hasType(value: unknown, schema: SchemaNode): boolean {
  const [allowed, found] = [allowedBy(schema), typeOf(value)];
  if (allowed.length === 0 || allowed.includes(found)) return true;
  return found === "null" ? Boolean(schema.nullable) : found === "integer" && allowed.includes("number");
}
