// Data as TypeScript's literals. Prettier lays them out afterwards.
import { type Code, type KeyedCode, type ListStyle, pairCodes, printList } from "../shared/layout.ts";
import { literal, suitsRawLiteral } from "../shared/text.ts";
import { propertyKey } from "./text.ts";

type Scalar = string | number | boolean;

const OBJECT: ListStyle = { open: "{", close: "}", step: "    ", trailingComma: true, padding: " " };
const ARRAY: ListStyle = { open: "[", close: "]", step: "    ", trailingComma: true };

export function printScalar(value: Scalar | null): string {
  if (value === null) return "null";
  return typeof value === "string" && suitsRawLiteral(value)
    ? `\`${value.replace(/[\\`]|\$\{/g, "\\$&")}\``
    : literal(value);
}

export const printItems = (items: readonly Code[], indent: string): string => printList(items, ARRAY, indent);

export const printEntries = (entries: readonly KeyedCode[], indent: string): string =>
  printList(
    pairCodes(entries, (key, value) => `${propertyKey(key)}: ${value}`),
    OBJECT,
    indent,
  );
