// The names are those of CDKTF's own generator, so that these bindings replace the published ones.
import camelCase from "camelcase";
import { compareText, lookUp, memoized } from "../../../common/collections.ts";
import { DEVICE_NAMES, pascalWords, shorten, upperFirst, words } from "../../../languages/shared/identifiers.ts";
import { Scope } from "../../../languages/shared/scope.ts";
import { JS_RESERVED } from "../../../languages/typescript/text.ts";
import type { Package, Property, Resource, TypeId } from "../../../model/ir/model.ts";
import { unwrap } from "../../../model/ir/types.ts";
import { type Struct, structsOf } from "./structs.ts";

/** A resource with one of these names gets `_resource` after it. */
const RESERVED_NAMES = new Set(
  words(
    "string object function implements interface let package private protected public static yield await license version provider",
  ),
);

const MAX_DEEP_NAME = 80;

const ROLE_ORDER: readonly string[] = ["managed", "data-source", "provider", "ephemeral"];

export interface ResourceNames {
  readonly className: string;
  readonly configName: string;
  readonly folder: string;
  readonly namespace: string;
  /** The object types below the resource, each after those that it holds. */
  readonly structs: readonly Struct[];
}

const isPlainName = (text: string): boolean => /^[A-Za-z][\w-]*$/.test(text);

export const camel = memoized((text: string) =>
  camelCase(isPlainName(text) ? text : pascalWords(text).replace(/^\d/, "n$&")),
);

const accessorName = memoized((wireName: string) =>
  camel(wireName)
    .replace(/^get(?=[A-Za-z])/, "fetch")
    .replace(/^equals$/, "equalTo"),
);

/** The names of one provider's classes and structs, which share a scope. */
export class ProviderNaming {
  readonly resources: Map<TypeId, ResourceNames> = new Map();
  /** Deep in a very large module, only the originals have names. */
  readonly structs: Map<Struct, string> = new Map();
  /** The class of the provider's functions, if it has any. */
  readonly functions: string | undefined;
  private readonly classes = new Scope(["Construct", "Error", "Array"]);
  private readonly folders = new Scope(["bindings", "lazy-index", "provider-functions", ...DEVICE_NAMES]);
  private readonly namespaces = new Scope([...JS_RESERVED]);
  private readonly pkg: Package;

  constructor(pkg: Package, module: string) {
    this.pkg = pkg;
    const provider = lookUp(pkg.modules, module).group;
    // What a selection leaves out is named too, so that a subset agrees with the whole.
    const all = [...pkg.resources, ...pkg.omitted].filter((resource) => resource.module === module);
    all.sort((a, b) => ROLE_ORDER.indexOf(a.role) - ROLE_ORDER.indexOf(b.role) || compareText(a.token, b.token));
    for (const resource of all) this.assignNames(resource, baseName(resource, provider));
    if (lookUp(pkg.modules, module).functions)
      this.functions = this.classes.claim(`${upperFirst(camel(provider))}ProviderFunctions`, "A");
  }

  private assignNames(resource: Resource, base: string): void {
    const claim = (name: string, derived: readonly string[]): string =>
      name +
      this.classes.claimFamily("A", (suffix) => [
        name + suffix,
        ...["", ...derived].map((ending) => `${resource.id} ${name}${suffix}${ending}`),
      ]);
    const className = claim(upperFirst(camel(base)), []);
    const configName = claim(`${className}Config`, []);
    const structs = structsOf(this.pkg, resource);
    const stemOf = (struct: Struct | undefined): string =>
      struct ? stemOf(struct.parent) + upperFirst(camel(struct.holder.wireName)) : upperFirst(camel(base));
    for (const struct of structs.filter((one) => one.hasName || one.original === one)) {
      const name = struct.hasName ? stemOf(struct) : shorten(stemOf(struct), MAX_DEEP_NAME);
      const derived = ["OutputReference", ...wrapperSuffixes(struct.holder)];
      this.structs.set(struct, claim(/list$/i.test(name) ? `${name}Struct` : name, derived));
    }
    const wanted = resource.role === "provider" ? "provider" : base === "index" ? "index-resource" : base;
    const folder = this.folders.claim(shorten(wanted.toLowerCase().replace(/[^a-z\d]+/g, "-"), 120), "-resource");
    this.resources.set(resource.id, {
      className,
      configName,
      folder,
      namespace: this.namespaces.claim(camel(folder), "Resource"),
      structs,
    });
  }
}

/** The endings of the classes for the collections around a struct, innermost first. */
export function wrapperSuffixes(holder: Property): string[] {
  const layers = unwrap(holder.type).layers.map((layer) => (layer === "array" ? "List" : "Map"));
  return layers.map((_, depth) => layers.slice(0, depth + 1).join(""));
}

function baseName({ role, token }: Resource, provider: string): string {
  if (role === "provider") return `${provider}_provider`;
  if (role === "data-source") return `data_${token}`;
  if (role === "ephemeral") return `ephemeral_${token}`;
  const name = token.startsWith(`${provider}_`) ? token.slice(provider.length + 1) : token;
  return RESERVED_NAMES.has(name.toLowerCase()) ? `${name}_resource` : name;
}

export interface MemberNames {
  readonly name: string;
  readonly put: string;
  readonly reset: string;
  readonly input: string;
}

/** The members that every generated class inherits. Structs and resources each inherit more, listed below. */
const INHERITED = words(`
  constructor toString toLocaleString valueOf hasOwnProperty isPrototypeOf propertyIsEnumerable fqn interpolationForAttribute
  self build node system tfResourceType importFrom moveTo software`);
const STRUCT_INHERITED = new Set([
  ...INHERITED,
  ...words(`
  internalValue resolve creationStack computeFqn terraformResource terraformAttribute complexObjectIndex complexObjectIsFromSet
  interpolationAsList`),
]);
const RESOURCE_INHERITED = new Set([
  ...INHERITED,
  ...words(`
  provider count dependsOn forEach lifecycle connection provisioners terraformResourceType terraformGeneratorMetadata
  terraformMetaArguments terraformProviderSource metaAttributes friendlyUniqueId cdktfStack rawOverrides addOverride
  overrideLogicalId resetOverrideLogicalId toTerraform toHclTerraform toMetadata synthesizeAttributes synthesizeHclAttributes
  hasResourceMove addMoveTarget moveToId moveFromId constructNodeMetadata with imported hasMoved movedByTarget movedById
  elementType logicalIdOverride fqnToken`),
]);

const usualNames = memoized((wireName: string): MemberNames => {
  const name = accessorName(wireName);
  return { name, put: `put${upperFirst(name)}`, reset: `reset${upperFirst(name)}`, input: `${name}Input` };
});

/** Whether all have their usual names, as in nearly every object. One that looks like a derived name could be another's. */
function canKeep(usual: readonly MemberNames[], inherited: ReadonlySet<string>): boolean {
  const own = new Set<string>();
  for (const { name, put, reset, input } of usual) {
    if (own.has(name) || /^(?:put|reset)|Input$|^[^a-z]/.test(name)) return false;
    if (inherited.has(name) || inherited.has(put) || inherited.has(reset) || inherited.has(input)) return false;
    own.add(name);
  }
  return true;
}

/**
 * The accessor names of an object's attributes, in their order. Of two that want one name, the one that is spelt that
 * way keeps it: `node_attribute` before `node`, and `a1` before `a_1`.
 */
export function memberNames(properties: readonly Property[], isResource: boolean): MemberNames[] {
  const inherited = isResource ? RESOURCE_INHERITED : STRUCT_INHERITED;
  const usual = properties.map(({ wireName }) => usualNames(wireName));
  if (canKeep(usual, inherited)) return usual;
  const scope = new Scope(inherited);
  const claims = properties.map(({ wireName }, index) => {
    const accessor = accessorName(wireName);
    const name = inherited.has(accessor) ? `${accessor}Attribute` : accessor;
    return { index, name, isRespelt: name !== camel(wireName) || !isPlainName(wireName), length: wireName.length };
  });
  claims.sort((a, b) => Number(a.isRespelt) - Number(b.isRespelt) || a.length - b.length);
  const names: string[] = [];
  const losers = claims.filter(({ index, name }) => !(scope.claimExactly([name]) && (names[index] = name)));
  for (const { index, name } of losers) names[index] = scope.claim(name, "Attribute");
  return names.map((name) => ({
    name,
    put: scope.claim("put", "Tf", upperFirst(name)),
    reset: scope.claim("reset", "Tf", upperFirst(name)),
    input: scope.claim(name, "Tf", "Input"),
  }));
}
