// Changes to the types of a chart's values that comparing the SDKs can't judge, since an SDK has `any` there.
import { mixesCollection } from "../../schema/ir/nodes.ts";
import type { SchemaNode } from "../../schema/ir/schema.ts";
import { type Finding, transition } from "./change.ts";
import { keepsTypes, validation } from "./keywords.ts";

export const isAnyInSdk = ({ types }: SchemaNode): boolean => types.length === 0 || mixesCollection(types);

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
  return [
    validation(after !== undefined && !(before && keepsTypes(before, after)), "type", transition("type", was, is)),
  ];
}
