import { lookUp } from "../../ir/collections.ts";
import type { Package, Property, Resource, TypeRef } from "../../ir/model.ts";
import { STRING, unwrap } from "../../ir/types.ts";
import { lowerFirst } from "../shared/identifiers.ts";
import type { Templates, Views } from "../shared/templates.ts";
import { jsDoc, quote } from "../shared/text.ts";
import { attributeType, isSingleItem, referenceClass, tokenRead } from "./attribute-type.ts";
import { type ProviderNaming, memberNames, wrapperSuffix } from "./naming.ts";
import type { TerraformProviderSettings } from "./settings.ts";

export interface ProviderContext {
  readonly pkg: Package;
  readonly naming: ProviderNaming;
  readonly templates: Templates;
  readonly runtime: string;
  readonly provider: TerraformProviderSettings;
}

const BASE_CLASSES: Readonly<Record<string, string>> = {
  provider: "TerraformProvider",
  "data-source": "TerraformDataSource",
};

/** Terraform gives every provider block this argument, so no schema lists it. */
const ALIAS: Property = {
  wireName: "alias",
  type: STRING,
  input: "optional",
  output: "maybe",
  description: "Tells this configuration of the provider from others.",
};

interface Members {
  /** The members of the interface. */
  readonly inputs: Views["cdktf/struct"]["inputs"];
  /** The rows of the table that drives synthesis. */
  readonly fields: string[];
  /** The accessors of the class, rendered. */
  readonly accessors: string;
}

/** A provider's settings are never computed, so its getters return what was set. */
function membersOf(
  { naming, templates }: ProviderContext,
  properties: readonly Property[],
  isResource: boolean,
  isProvider: boolean,
): Members {
  const names = memberNames(properties, isResource);
  const inputs: Members["inputs"][number][] = [];
  const fields: string[] = [];
  const attributes = properties.map((property, index) => {
    const { name, put, reset, input } = names[index] as (typeof names)[number];
    const type = attributeType(naming, property);
    const key = quote(property.wireName);
    const stored = isProvider ? undefined : referenceClass(naming, property, type);
    const assignable = property.input !== "never";
    const description = property.secret
      ? `${property.description ?? ""}\n\nSensitive: Terraform hides it in plans, but keeps it in the state.`
      : property.description;
    if (assignable) {
      inputs.push({
        doc: jsDoc({ description, deprecated: property.deprecated }, "  "),
        name,
        optional: property.input === "optional" ? "?" : "",
        type: type.input,
      });
      fields.push(
        `["${name}", ${key}, ${type.toTerraform}, ${type.toHcl}, "${type.model}", "${type.storage}", ${type.holdsStruct}]`,
      );
    }
    const token = tokenRead(type, key);
    const takesToken = type.model === "struct" && assignable && !isProvider;
    return {
      doc: jsDoc({ description: assignable ? undefined : description, deprecated: property.deprecated }, "  "),
      name,
      put,
      reset: property.input === "optional" ? reset : "",
      input,
      key,
      assignable,
      stored: stored?.name ?? "",
      extra: stored?.extra ?? "",
      type: type.input,
      storedType: takesToken ? `${type.input} | cdktf.IResolvable` : type.input,
      returns: isProvider ? `${type.input} | undefined` : assignable ? type.input : token.type,
      value: isProvider ? (assignable ? `this._${name}` : "undefined") : token.value,
    };
  });
  return { inputs, fields, accessors: templates("cdktf/accessors", { attributes }) };
}

/** The collections around an object, innermost first, with whether each is a set. */
function layersOf(type: TypeRef): { isList: boolean; isSet: boolean }[] {
  if (type.kind !== "array" && type.kind !== "map") return [];
  return [
    ...layersOf(type.element),
    { isList: type.kind === "array", isSet: type.kind === "array" && Boolean(type.set) },
  ];
}

function renderStruct(context: ProviderContext, holder: Property, id: string, isProvider: boolean): string {
  const { naming, templates, pkg } = context;
  const type = lookUp(pkg.types, id);
  const name = lookUp(naming.structs, id);
  const single = isSingleItem(holder);
  const layers = single ? [] : layersOf(holder.type);
  const [innermost] = layers;
  const resolvable = single || holder.input === "never" ? "" : " | cdktf.IResolvable";
  let text = templates("cdktf/struct", {
    doc: jsDoc(type, ""),
    name,
    function: lowerFirst(name),
    accepted: (single && !isProvider ? `${name}OutputReference | ` : "") + name + resolvable,
    resolvable,
    hasClass: !isProvider,
    parameters: innermost
      ? innermost.isList
        ? ", complexObjectIndex: number, complexObjectIsFromSet: boolean"
        : ", complexObjectKey: string"
      : "",
    arguments: innermost
      ? innermost.isList
        ? "complexObjectIsFromSet, complexObjectIndex"
        : "false, complexObjectKey"
      : single
        ? "false, 0"
        : "false",
    ...membersOf(context, type.properties, false, isProvider),
  });
  if (isProvider) return text;

  const kinds = unwrap(holder.type).layers;
  let value = name;
  for (const [depth, layer] of layers.entries()) {
    const inner = layers[depth - 1];
    value = layer.isList
      ? `${value.includes(" | ") ? `(${value})` : value}[] | cdktf.IResolvable`
      : `{ [key: string]: ${value} } | cdktf.IResolvable`;
    const own = layer.isList
      ? "this.terraformResource, this.terraformAttribute, index, this.wrapsSet"
      : 'bindings.elementOf(this, key, `[${key}]`), "", key';
    text += templates("cdktf/collection", {
      name: name + wrapperSuffix(kinds.slice(0, depth + 1)),
      base: layer.isList ? (inner ? "MapList" : "ComplexList") : "ComplexMap",
      isList: layer.isList,
      value: holder.input === "never" && type.properties.every(({ input }) => input === "never") ? "" : value,
      element: inner ? name + wrapperSuffix(kinds.slice(0, depth)) : `${name}OutputReference`,
      arguments: inner
        ? `bindings.elementOf(this, ${layer.isList ? "index" : "key"}), ""${inner.isList ? `, ${inner.isSet}` : ""}`
        : own,
    });
  }
  return text;
}

/** The module of one resource, data source or provider: its structs, then its class. */
export function renderResource(context: ProviderContext, resource: Resource): string {
  const { naming, templates, pkg, provider } = context;
  const { className, configName, structs } = lookUp(naming.resources, resource.id);
  const isProvider = resource.role === "provider";
  const isAttribute = ({ block }: Property): boolean => block === undefined;
  const own = resource.properties.filter(({ wireName }) => !isProvider || wireName !== ALIAS.wireName);
  const properties = isProvider
    ? [...own.filter(isAttribute), ALIAS, ...own.filter((property) => !isAttribute(property))]
    : own;

  const holders = new Map<string, Property>();
  for (const owner of [resource, ...structs.map((id) => lookUp(pkg.types, id))]) {
    for (const property of owner.properties) {
      const { element } = unwrap(property.type);
      if (element.kind === "object") holders.set(element.id, property);
    }
  }
  const metadata = {
    providerName: lookUp(pkg.modules, resource.module).group,
    providerVersion: provider.providerVersion,
    providerVersionConstraint: provider.constraint,
  };
  return templates("cdktf/resource", {
    runtime: context.runtime,
    structs: structs.reduce((text, id) => text + renderStruct(context, lookUp(holders, id), id, isProvider), ""),
    doc: jsDoc(resource, ""),
    name: className,
    configName,
    base: BASE_CLASSES[resource.role] ?? "TerraformResource",
    isProvider,
    type: quote(resource.token),
    source: quote(provider.source),
    defaultConfig: properties.some(({ input }) => input === "required") ? "" : " = {}",
    metadata: Object.entries(metadata)
      .filter(([, value]) => value !== "")
      .map(([key, value]) => `${key}: ${quote(value)}`)
      .join(", "),
    ...membersOf(context, properties, true, isProvider),
  });
}
