// Changes to the types of a chart's values that comparing the SDKs can't judge, since an SDK has `any` there.
import { isCollection } from "../../schema/ir/nodes.ts";
import type { SchemaNode } from "../../schema/ir/schema.ts";
import { type Finding, transition } from "./change.ts";
import { validation } from "./keywords.ts";

/** An SDK has no type for a value that may be a collection or something else, nor for what lies in it. */
export const isAnyInSdk = ({ types }: SchemaNode): boolean =>
  types.length === 0 || (types.length > 1 && types.some(isCollection));

export const takesOnlyNull = ({ hasDeclaredTypes, types }: SchemaNode): boolean =>
  Boolean(hasDeclaredTypes) && types.length === 0;

/** No SDK declares a type or a constant for it, which a program could name. */
export function isPlain(node: SchemaNode): boolean {
  const inner = [node.items, node.additionalProperties].filter((one) => typeof one === "object");
  return !(node.reference || node.properties?.size || node.enum || node.isChoice) && inner.every(isPlain);
}

/** Only a schema's own types count, since Helm refuses nothing by those that codegen infers. */
export function compareDeclaredTypes(old: SchemaNode, now: SchemaNode): Finding[] {
  const [before, after] = [old, now].map(({ hasDeclaredTypes, types }) => (hasDeclaredTypes ? types : undefined));
  const [was, is] = [before, after].map((types) => types && (types.join(" or ") || "null"));
  if (was === is) return [];
  const isKept = before?.every((type) => after?.includes(type) || (type === "integer" && after?.includes("number")));
  return [validation(after !== undefined && !isKept, "type", transition("type", was, is))];
}
