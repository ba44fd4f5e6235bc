// Whether two parts of a Terraform schema say the same, wherever they stand.
import type { NestedBlock, TerraformAttribute, TerraformBlock, TerraformType } from "./terraform.ts";

function hasSameEntries<K, T>(a: ReadonlyMap<K, T>, b: ReadonlyMap<K, T>, isSame: (a: T, b: T) => boolean): boolean {
  if (a.size !== b.size) return false;
  for (const [name, entry] of a) {
    const other = b.get(name);
    if (other === undefined || !isSame(entry, other)) return false;
  }
  return true;
}

const hasSameDocs = (a: TerraformBlock | TerraformAttribute, b: TerraformBlock | TerraformAttribute): boolean =>
  a.description === b.description &&
  a.isMarkdown === b.isMarkdown &&
  a.deprecated === b.deprecated &&
  a.deprecationMessage === b.deprecationMessage;

export function isSameTerraformType(a: TerraformType, b: TerraformType): boolean {
  if (a === b || a.kind !== b.kind) return a === b;
  if ("element" in a && "element" in b) return isSameTerraformType(a.element, b.element);
  if (a.kind === "nested" && b.kind === "nested") return a.nesting === b.nesting && isSameBlock(a.block, b.block);
  if (a.kind === "object" && b.kind === "object")
    return (
      a.optional.length === b.optional.length &&
      a.optional.every((name) => b.optional.includes(name)) &&
      hasSameEntries(a.attributes, b.attributes, isSameTerraformType)
    );
  if (a.kind !== "tuple" || b.kind !== "tuple") return true;
  return hasSameEntries(new Map(a.elements.entries()), new Map(b.elements.entries()), isSameTerraformType);
}

export const isSameAttribute = (a: TerraformAttribute, b: TerraformAttribute): boolean =>
  a.required === b.required &&
  a.optional === b.optional &&
  a.computed === b.computed &&
  a.sensitive === b.sensitive &&
  a.writeOnly === b.writeOnly &&
  isSameTerraformType(a.type, b.type) &&
  hasSameDocs(a, b);

const isSameBlock = (a: TerraformBlock, b: TerraformBlock): boolean =>
  hasSameDocs(a, b) &&
  hasSameEntries(a.attributes, b.attributes, isSameAttribute) &&
  hasSameEntries(a.blocks, b.blocks, isSameNestedBlock);

export const isSameNestedBlock = (a: NestedBlock, b: NestedBlock): boolean =>
  a.nesting === b.nesting && a.minItems === b.minItems && a.maxItems === b.maxItems && isSameBlock(a.block, b.block);
