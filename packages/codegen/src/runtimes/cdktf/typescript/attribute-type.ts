import { upperFirst } from "../../../languages/shared/identifiers.ts";
import type { Property, TypeId, TypeRef } from "../../../model/ir/model.ts";
import { elementOf } from "../../../model/ir/types.ts";

/** How the bindings take and return a value of one type. */
export interface AttributeType {
  readonly model: "simple" | "struct" | "list" | "set" | "map";
  /** The runtime's name for it, such as `stringList`; for structs also the name of its class. */
  readonly storage: string;
  readonly input: string;
}

const RESOLVABLE = "cdktf.IResolvable";

function simple(name: string): AttributeType {
  const input = name === "boolean" ? `boolean | ${RESOLVABLE}` : name;
  return { model: "simple", storage: name, input };
}

/** A block that may occur once is an object, though Terraform keeps it in a list. */
export const isSingleItem = ({ block }: Pick<Property, "block">): boolean =>
  block?.max === 1 && (block.nesting === "list" || block.nesting === "set");

/** `structOf` names an object type. */
export function attributeType(
  structOf: (id: TypeId) => string,
  property: Pick<Property, "type" | "block">,
): AttributeType {
  function describe(type: TypeRef): AttributeType {
    if (type.kind === "primitive") return simple(type.primitive);
    if (type.kind === "object") return { model: "struct", storage: structOf(type.id), input: structOf(type.id) };
    // A tuple's elements are passed on as they are, under Terraform's own names.
    if (type.kind === "tuple") return list("list", simple("any"));
    if (type.kind === "array") return list(type.set ? "set" : "list", describe(type.element));
    // As in the published bindings, a dynamic value is read through the classes for maps.
    if (type.kind !== "map") return { model: "map", storage: "anyMap", input: "any" };
    const element = describe(type.element);
    return {
      model: "map",
      storage: `${element.storage}Map`,
      input: `{ [key: string]: ${element.input} }${element.model === "simple" ? "" : ` | ${RESOLVABLE}`}`,
    };
  }

  function list(model: "list" | "set", element: AttributeType): AttributeType {
    const storage = `${element.storage}List`;
    if (isSingleItem(property)) return { model, storage, input: element.input };
    const items = element.input.includes(" | ") ? `(${element.input})[]` : `${element.input}[]`;
    const isPlain = element.storage === "string" || element.storage === "number";
    return { model, storage, input: isPlain ? items : `${items} | ${RESOLVABLE}` };
  }
  return describe(property.type);
}

/** The classes that the runtime has for computed collections of scalars. */
const RUNTIME_CLASS = /^(string|number|boolean|any)((?<=boolean)List|Map|ListList|MapList|ListMap)$/;

export interface ReferenceClass {
  readonly name: string;
  /** The arguments that follow its parent and its attribute's name. */
  readonly extra: string;
  /** For one of the runtime's classes, the arguments that `bindings.scalars` needs. */
  readonly scalars: string;
}

/** The class through which a program reads an attribute. */
export function referenceClass(property: Property, type: AttributeType): ReferenceClass | undefined {
  const extra = type.model === "list" || type.model === "set" ? `, ${type.model === "set"}` : "";
  if (type.model === "struct" || isSingleItem(property))
    return { name: `${type.input}OutputReference`, extra: "", scalars: "" };
  if (elementOf(property.type).kind === "object") return { name: type.storage, extra, scalars: "" };
  const [, scalar, layers] = (property.input === "never" && RUNTIME_CLASS.exec(type.storage)) || [];
  if (!scalar) return undefined;
  const element = "element" in property.type ? property.type.element : undefined;
  const list = element?.kind === "array" && element.set ? "set" : "list";
  const inner = layers === "MapList" ? ', "map"' : layers === "Map" || layers === "List" ? "" : `, "${list}"`;
  return { name: `cdktf.${upperFirst(type.storage)}`, extra, scalars: `"${scalar}"${inner}` };
}

/** The token that stands for an attribute that has no class, and its type. */
export function tokenRead({ model, storage }: AttributeType, key: string): { value: string; type: string } {
  const get = (what: string): string => `this.get${what}Attribute(${key})`;
  if (model === "simple")
    return { value: get(upperFirst(storage)), type: storage === "boolean" ? RESOLVABLE : storage };
  if (storage === "stringList")
    return { value: model === "set" ? `cdktf.Fn.tolist(${get("List")})` : get("List"), type: "string[]" };
  if (storage === "numberList") {
    return {
      value: model === "set" ? `cdktf.Token.asNumberList(cdktf.Fn.tolist(${get("NumberList")}))` : get("NumberList"),
      type: "number[]",
    };
  }
  if (/^(?:string|number|boolean|any)Map$/.test(storage))
    return { value: get(upperFirst(storage)), type: `{ [key: string]: ${storage.slice(0, -3)} }` };
  const reference = `this.interpolationForAttribute(${key})`;
  return { value: model === "set" ? `cdktf.Token.asAny(cdktf.Fn.tolist(${reference}))` : reference, type: RESOLVABLE };
}
