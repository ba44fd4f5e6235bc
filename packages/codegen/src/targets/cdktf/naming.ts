// The names are those of CDKTF's own generator, so that these bindings replace the published ones.
import camelCase from "camelcase";
import { compareText, lookUp, memoized } from "../../ir/collections.ts";
import type { Package, Property, Resource, TypeId } from "../../ir/model.ts";
import { unwrap } from "../../ir/types.ts";
import { DEVICE_NAMES, pascalWords, shorten, upperFirst, words } from "../shared/identifiers.ts";
import { JS_RESERVED } from "../shared/npm.ts";
import { Scope } from "../shared/scope.ts";

/** A resource with one of these names gets `_resource` after it. */
const RESERVED_NAMES = new Set(
  words(
    "string object function implements interface let package private protected public static yield await license version provider",
  ),
);

const ROLE_ORDER: readonly string[] = ["managed", "data-source", "provider"];

export interface ResourceNames {
  readonly className: string;
  readonly configName: string;
  readonly folder: string;
  readonly namespace: string;
  /** The object types below the resource, each after those that it holds. */
  readonly structs: readonly TypeId[];
}

const isPlainName = (text: string): boolean => /^[A-Za-z][\w-]*$/.test(text);

const camel = memoized((text: string) => camelCase(isPlainName(text) ? text : pascalWords(text).replace(/^\d/, "n$&")));

const accessorName = memoized((wireName: string) =>
  camel(wireName)
    .replace(/^get(?=[A-Za-z])/, "fetch")
    .replace(/^equals$/, "equalTo"),
);

/** The names of one provider's classes and structs, which share a scope. */
export class ProviderNaming {
  readonly resources: Map<TypeId, ResourceNames> = new Map();
  readonly structs: Map<TypeId, string> = new Map();
  private readonly classes = new Scope(["Construct", "Error", "Array"]);
  private readonly folders = new Scope(["bindings", "lazy-index", ...DEVICE_NAMES]);
  private readonly namespaces = new Scope([...JS_RESERVED]);
  private readonly pkg: Package;

  constructor(pkg: Package, module: string) {
    this.pkg = pkg;
    const provider = lookUp(pkg.modules, module).group;
    // What a selection leaves out is named too, so that a subset agrees with the whole.
    const all = [...pkg.resources, ...pkg.omitted].filter((resource) => resource.module === module);
    all.sort((a, b) => ROLE_ORDER.indexOf(a.role) - ROLE_ORDER.indexOf(b.role) || compareText(a.token, b.token));
    for (const resource of all) this.assignNames(resource, baseName(resource, provider));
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
    const structs: TypeId[] = [];
    const visit = (properties: readonly Property[], stem: string): void => {
      for (const { wireName, type } of properties) {
        const { element, layers } = unwrap(type);
        if (element.kind !== "object") continue;
        const name = stem + upperFirst(camel(wireName));
        visit(lookUp(this.pkg.types, element.id).properties, name);
        const wrappers = layers.map((_, index) => wrapperSuffix(layers.slice(0, index + 1)));
        this.structs.set(
          element.id,
          claim(/list$/i.test(name) ? `${name}Struct` : name, ["OutputReference", ...wrappers]),
        );
        structs.push(element.id);
      }
    };
    visit(resource.properties, upperFirst(camel(base)));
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

export const wrapperSuffix = (layers: readonly string[]): string =>
  layers.map((layer) => (layer === "array" ? "List" : "Map")).join("");

function baseName({ role, token }: Resource, provider: string): string {
  if (role === "provider") return `${provider}_provider`;
  if (role === "data-source") return `data_${token}`;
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

/** The accessor names of an object's attributes, in their order. */
export function memberNames(properties: readonly Property[], isResource: boolean): MemberNames[] {
  const inherited = isResource ? RESOURCE_INHERITED : STRUCT_INHERITED;
  const scope = new Scope();
  const names = properties.map(({ wireName }) => {
    const name = accessorName(wireName);
    return scope.claim(inherited.has(name) ? `${name}Attribute` : name, "Attribute");
  });
  return names.map((name) => ({
    name,
    put: scope.claim("put", "Tf", upperFirst(name)),
    reset: scope.claim("reset", "Tf", upperFirst(name)),
    input: scope.claim(name, "Tf", "Input"),
  }));
}
