import { lookUp } from "../../../common/collections.ts";
import { lowerFirst } from "../../../languages/shared/identifiers.ts";
import { quote } from "../../../languages/shared/text.ts";
import { jsDoc } from "../../../languages/typescript/text.ts";
import type { Package, Property, Resource, TypeId, TypeRef } from "../../../model/ir/model.ts";
import { STRING, unwrap } from "../../../model/ir/types.ts";
import type { Templates, Views } from "../../../targets/templates.ts";
import { attributeType, isSingleItem, referenceClass, tokenRead } from "./attribute-type.ts";
import { type ProviderNaming, memberNames, wrapperSuffixes } from "./naming.ts";
import type { TerraformProviderSettings } from "./settings.ts";
import type { Struct } from "./structs.ts";

export interface ProviderContext {
  readonly pkg: Package;
  readonly naming: ProviderNaming;
  readonly templates: Templates;
  readonly runtime: string;
  readonly provider: TerraformProviderSettings;
}

interface ModuleContext extends ProviderContext {
  /** The name of the struct whose code serves for an object type. */
  readonly structOf: (id: TypeId) => string;
}

const BASE_CLASSES: Readonly<Record<string, string>> = {
  provider: "TerraformProvider",
  "data-source": "TerraformDataSource",
  ephemeral: "TerraformEphemeralResource",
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

/** One row of a `Fields` table. */
function fieldRow({ pkg, structOf }: ModuleContext, property: Property, name: string): string {
  const row = [`"${name}"`, quote(property.wireName)];
  const { element, layers } = unwrap(property.type);
  if (element.kind === "object") {
    const form = property.block ? "block" : lookUp(pkg.types, element.id).needsEveryKey ? "object" : "attributes";
    const outermostFirst = isSingleItem(property)
      ? ["one"]
      : layers.map((layer) => (layer === "array" ? "list" : "map")).reverse();
    row.push(`${lowerFirst(structOf(element.id))}Fields`, ...[form, ...outermostFirst].map(quote));
  }
  return `[${row.join(", ")}]`;
}

/** An object's key need not be an identifier, and a reference then needs brackets. */
const pathOf = ({ wireName }: Property, isResource: boolean): string =>
  quote(isResource || /^[A-Za-z_][\w-]*$/.test(wireName) ? wireName : `[${JSON.stringify(wireName)}]`);

/** A provider's settings are never computed, so its getters return what was set. */
function membersOf(
  context: ModuleContext,
  properties: readonly Property[],
  isResource: boolean,
  isProvider: boolean,
): Members {
  const names = memberNames(properties, isResource);
  const inputs: Members["inputs"][number][] = [];
  const fields: string[] = [];
  const attributes = properties.map((property, index) => {
    const { name, put, reset, input } = names[index] as (typeof names)[number];
    const type = attributeType(context.structOf, property);
    const key = pathOf(property, isResource);
    const stored = isProvider ? undefined : referenceClass(property, type);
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
      fields.push(fieldRow(context, property, name));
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
      scalars: stored?.scalars ?? "",
      type: type.input,
      storedType: takesToken ? `${type.input} | cdktf.IResolvable` : type.input,
      returns: isProvider ? `${type.input} | undefined` : assignable ? type.input : token.type,
      value: isProvider ? (assignable ? `this._${name}` : "undefined") : token.value,
    };
  });
  return { inputs, fields, accessors: context.templates("cdktf/accessors", { attributes }) };
}

/** The collections around an object, innermost first, with whether each is a set. */
function layersOf(type: TypeRef): { isList: boolean; isSet: boolean }[] {
  if (type.kind !== "array" && type.kind !== "map") return [];
  return [
    ...layersOf(type.element),
    { isList: type.kind === "array", isSet: type.kind === "array" && Boolean(type.set) },
  ];
}

function renderStruct(context: ModuleContext, { type, holder }: Struct, isProvider: boolean): string {
  const { templates } = context;
  const name = context.structOf(type.id);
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
    isWhole: Boolean(type.needsEveryKey),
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
        ? `${holder.block?.nesting === "set"}, 0`
        : "false",
    ...membersOf(context, type.properties, false, isProvider),
  });
  if (isProvider) return text;

  const suffixes = wrapperSuffixes(holder);
  let value = name;
  for (const [depth, layer] of layers.entries()) {
    const inner = layers[depth - 1];
    value = layer.isList
      ? `${value.includes(" | ") ? `(${value})` : value}[] | cdktf.IResolvable`
      : `{ [key: string]: ${value} } | cdktf.IResolvable`;
    const own = layer.isList
      ? "this.terraformResource, this.terraformAttribute, index, this.wrapsSet"
      : "this.terraformResource, this.terraformAttribute, key";
    text += templates("cdktf/collection", {
      name: name + suffixes[depth],
      base: layer.isList ? (inner ? "MapList" : "ComplexList") : "ComplexMap",
      isList: layer.isList,
      value: holder.input === "never" && type.properties.every(({ input }) => input === "never") ? "" : value,
      element: inner ? name + suffixes[depth - 1] : `${name}OutputReference`,
      arguments: inner
        ? `bindings.elementOf(this, ${layer.isList ? "index" : "key"}), ""${inner.isList ? `, ${inner.isSet}` : ""}`
        : own,
    });
  }
  return text;
}

/** The exports by which a struct that shares another's code keeps its names. */
function aliasOf(naming: ProviderNaming, struct: Struct, isProvider: boolean): string {
  const [original, alias] = [lookUp(naming.structs, struct.original), lookUp(naming.structs, struct)];
  const classes = isProvider
    ? []
    : ["OutputReference", ...(isSingleItem(struct.holder) ? [] : wrapperSuffixes(struct.holder))];
  return [
    ...["", ...classes].map((ending) => `${original}${ending} as ${alias}${ending}`),
    ...["ToTerraform", "ToHclTerraform"].map(
      (ending) => `${lowerFirst(original)}${ending} as ${lowerFirst(alias)}${ending}`,
    ),
  ].join(", ");
}

/** The module of one resource, data source or provider: its structs, then its class. */
export function renderResource(common: ProviderContext, resource: Resource): string {
  const { naming, templates, pkg, provider } = common;
  const { className, configName, structs } = lookUp(naming.resources, resource.id);
  const isProvider = resource.role === "provider";
  const isAttribute = ({ block }: Property): boolean => block === undefined;
  const own = resource.properties.filter(({ wireName }) => !isProvider || wireName !== ALIAS.wireName);
  const properties = isProvider
    ? [...own.filter(isAttribute), ALIAS, ...own.filter((property) => !isAttribute(property))]
    : own;

  const originals = new Map<TypeId, Struct>();
  for (const { type, original } of structs) originals.set(type.id, original);
  const context = { ...common, structOf: (id: TypeId) => lookUp(naming.structs, lookUp(originals, id)) };
  // A shape comes where it is first met, which is after the shapes that it holds.
  const declared = [...new Set(originals.values())];
  const hasOwnFunctions = properties.some(({ wireName }) => wireName === "functions");
  const metadata = {
    providerName: lookUp(pkg.modules, resource.module).group,
    providerVersion: provider.providerVersion,
    providerVersionConstraint: provider.constraint,
  };
  return templates("cdktf/resource", {
    runtime: context.runtime,
    structs: declared.reduce((text, struct) => text + renderStruct(context, struct, isProvider), ""),
    aliases: structs
      .filter((one) => one.hasName && one.original !== one)
      .map((one) => aliasOf(naming, one, isProvider)),
    functions: (isProvider && !hasOwnFunctions && naming.functions) || "",
    isEphemeral: resource.role === "ephemeral",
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
