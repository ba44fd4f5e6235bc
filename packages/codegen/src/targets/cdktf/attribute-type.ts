import { lookUp } from "../../ir/collections.ts";
import type { Property, TypeRef } from "../../ir/model.ts";
import { unwrap } from "../../ir/types.ts";
import { lowerFirst, upperFirst } from "../shared/identifiers.ts";
import type { ProviderNaming } from "./naming.ts";

/** How the bindings take, return and synthesize a value of one type. */
export interface AttributeType {
  /** The `type` that the runtime expects for it in HCL synthesis. */
  readonly model: "simple" | "struct" | "list" | "set" | "map";
  /** The runtime's name for it, such as `stringList`; for structs also the name of its class. */
  readonly storage: string;
  readonly input: string;
  readonly holdsStruct: boolean;
  readonly toTerraform: string;
  readonly toHcl: string;
}

const RESOLVABLE = "cdktf.IResolvable";

function simple(name: string): AttributeType {
  const input = name === "boolean" ? `boolean | ${RESOLVABLE}` : name;
  return {
    model: "simple",
    storage: name,
    input,
    holdsStruct: false,
    toTerraform: `cdktf.${name}ToTerraform`,
    toHcl: `cdktf.${name}ToHclTerraform`,
  };
}

/** A block that may occur once is an object, though Terraform keeps it in a list. */
export const isSingleItem = ({ block }: Property): boolean =>
  block?.max === 1 && (block.nesting === "list" || block.nesting === "set");

export function attributeType(naming: ProviderNaming, property: Property): AttributeType {
  function describe(type: TypeRef): AttributeType {
    if (type.kind === "primitive") return simple(type.primitive);
    if (type.kind === "object") {
      const name = lookUp(naming.structs, type.id);
      return {
        model: "struct",
        storage: name,
        input: name,
        holdsStruct: true,
        toTerraform: `${lowerFirst(name)}ToTerraform`,
        toHcl: `${lowerFirst(name)}ToHclTerraform`,
      };
    }
    // A tuple's elements are passed on as they are, under Terraform's own names.
    if (type.kind === "tuple") return list("list", simple("any"));
    if (type.kind === "array") return list(type.set ? "set" : "list", describe(type.element));
    // The published bindings take a dynamic value as a map.
    const element = type.kind === "map" ? describe(type.element) : simple("any");
    return {
      model: "map",
      storage: `${element.storage}Map`,
      input: `{ [key: string]: ${element.input} }${element.model === "simple" ? "" : ` | ${RESOLVABLE}`}`,
      holdsStruct: element.holdsStruct,
      toTerraform: `cdktf.hashMapper(${element.toTerraform})`,
      toHcl: `cdktf.hashMapperHcl(${element.toHcl})`,
    };
  }

  function list(model: "list" | "set", element: AttributeType): AttributeType {
    const storage = `${element.storage}List`;
    if (isSingleItem(property)) return { ...element, model, storage };
    const isBlock = property.block !== undefined;
    const items = element.input.includes(" | ") ? `(${element.input})[]` : `${element.input}[]`;
    return {
      model,
      storage,
      input: element.storage === "string" || element.storage === "number" ? items : `${items} | ${RESOLVABLE}`,
      holdsStruct: element.holdsStruct,
      toTerraform: `cdktf.listMapper(${element.toTerraform}, ${isBlock})`,
      toHcl: `cdktf.listMapperHcl(${element.toHcl}, ${isBlock})`,
    };
  }
  return describe(property.type);
}

/** The classes that the runtime has for computed collections of scalars. */
const RUNTIME_CLASS = /^(?:booleanList|(?:string|number|boolean|any)(?:Map|ListList|MapList|ListMap))$/;

/** The class through which a program reads an attribute, and the arguments that follow its parent and its name. */
export function referenceClass(
  naming: ProviderNaming,
  property: Property,
  type: AttributeType,
): { name: string; extra: string } | undefined {
  const extra = type.model === "list" || type.model === "set" ? `, ${type.model === "set"}` : "";
  const { element } = unwrap(property.type);
  if (element.kind === "object") {
    const isObject = type.model === "struct" || isSingleItem(property);
    return isObject
      ? { name: `${lookUp(naming.structs, element.id)}OutputReference`, extra: "" }
      : { name: type.storage, extra };
  }
  return property.input === "never" && RUNTIME_CLASS.test(type.storage)
    ? { name: `cdktf.${upperFirst(type.storage)}`, extra }
    : undefined;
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
