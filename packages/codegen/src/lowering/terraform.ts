import type { Reporter } from "../diagnostics/reporter.ts";
import { asObject } from "../ir/document.ts";
import { compareText } from "../ir/collections.ts";
import type {
  Fragment,
  Nesting,
  ObjectType,
  Property,
  ProviderFunction,
  Resource,
  ResourceRole,
  TypeRef,
} from "../ir/model.ts";
import type { TerraformDocument } from "../ir/schema.ts";
import type {
  NestedBlock,
  TerraformAttribute,
  TerraformBlock,
  TerraformFunction,
  TerraformProvider,
  TerraformType,
  VersionedBlock,
} from "../ir/terraform-schema.ts";
import { ANY, BOOLEAN, NUMBER, STRING, byWireName, mapOf, objectRef, wholeFile } from "../ir/types.ts";
import { type TypeLocation, fieldLocation } from "./type-location.ts";

const SCALARS = { string: STRING, number: NUMBER, bool: BOOLEAN, dynamic: ANY } as const;

type Access = Pick<Property, "input" | "output">;

/**
 * Makes a module of each provider. A provider's schema is whole, so a later one replaces an earlier one.
 * Only the `cdktn` runtime has ephemeral resources and functions.
 */
export function lowerTerraform(
  documents: readonly TerraformDocument[],
  isCdktn: boolean,
  reporter: Reporter,
): Fragment[] {
  const latest = new Map(
    documents.flatMap(({ providers, origin }) => providers.map((one) => [one.address, { one, origin }] as const)),
  );
  return [...latest.values()].map(({ one, origin }) => {
    warnOfLeftOut(one, isCdktn, origin.file, reporter);
    return lowerProvider(isCdktn ? one : { ...one, ephemeralResources: new Map(), functions: new Map() });
  });
}

function warnOfLeftOut(provider: TerraformProvider, isCdktn: boolean, file: string, reporter: Reporter): void {
  const warn = (names: readonly string[], what: string, why: string): void => {
    if (names.length === 0) return;
    const listed = `${names.slice(0, 3).join(", ")}${names.length > 3 ? ` and ${names.length - 3} more` : ""}`;
    reporter.report(
      "not-carried",
      `the ${what} of ${provider.address} are left out (${listed}): ${why}`,
      wholeFile(file),
    );
  };
  if (!isCdktn) {
    const why = "cdktf has no support for them, and --runtime cdktn has";
    warn([...provider.ephemeralResources.keys()], "ephemeral resources", why);
    warn([...provider.functions.keys()], "functions", why);
  }
  for (const [section, entries] of Object.entries(provider.otherSections))
    warn(Object.keys(asObject(entries)), `"${section}"`, "no bindings are generated for that section");
}

function lowerProvider(provider: TerraformProvider): Fragment {
  const { address: module, configuration } = provider;
  const lowering = new BlockLowering();
  const lower = (role: ResourceRole, token: string, { block }: VersionedBlock): Resource => ({
    ...lowering.block(block, { module, id: `${module}:${role}/${token}`, path: [token] }),
    role,
    token,
    aliases: [],
  });
  const resources = [
    lower("provider", nameOf(module), configuration),
    ...[...provider.resources].map(([token, schema]) => lower("managed", token, schema)),
    ...[...provider.dataSources].map(([token, schema]) => lower("data-source", token, schema)),
    ...[...provider.ephemeralResources].map(([token, schema]) => lower("ephemeral", token, schema)),
  ];
  const functions = [...provider.functions].map(lowerFunction).sort((a, b) => compareText(a.name, b.name));
  const own = { id: module, group: nameOf(module), version: "", builtIn: false };
  return { modules: [functions.length > 0 ? { ...own, functions } : own], resources, types: lowering.types, enums: [] };
}

function lowerFunction([name, given]: readonly [string, TerraformFunction]): ProviderFunction {
  const plain = (type: TerraformType): TypeRef => {
    if ("element" in type) return nest(type.kind, plain(type.element));
    return type.kind === "object" || type.kind === "tuple" || type.kind === "nested" ? ANY : SCALARS[type.kind];
  };
  return {
    name,
    description: given.description,
    deprecated: given.deprecationMessage,
    parameters: [...given.parameters, ...(given.variadic ? [given.variadic] : [])].map((parameter) => ({
      ...parameter,
      type: plain(parameter.type),
      isVariadic: parameter === given.variadic,
    })),
    returns: plain(given.returns),
  };
}

const nameOf = (address: string): string => address.slice(address.lastIndexOf("/") + 1);

function nest(nesting: Nesting, element: TypeRef): TypeRef {
  if (nesting === "map") return mapOf(element);
  return nesting === "list" || nesting === "set" ? { kind: "array", element, set: nesting === "set" } : element;
}

const deprecationOf = ({ deprecated, deprecationMessage }: TerraformAttribute | TerraformBlock): string | undefined =>
  deprecated ? (deprecationMessage ?? "The provider marks this as deprecated.") : undefined;

class BlockLowering {
  readonly types: ObjectType[] = [];

  /** Attributes come before blocks, each sorted by name, which is the order that HCL output has. */
  block(block: TerraformBlock, location: TypeLocation): ObjectType {
    const [attributes, blocks]: [Property[], Property[]] = [[], []];
    block.attributes.forEach((attribute, name) => attributes.push(this.attribute(name, attribute, location)));
    block.blocks.forEach((nested, name) => blocks.push(this.nestedBlock(name, nested, location)));
    return {
      description: block.description,
      deprecated: deprecationOf(block),
      properties: attributes.sort(byWireName).concat(blocks.sort(byWireName)),
      origin: block.origin,
      module: location.module,
      id: location.id,
      path: location.path,
    };
  }

  private attribute(wireName: string, attribute: TerraformAttribute, parent: TypeLocation): Property {
    const { required, optional, computed, type } = attribute;
    const input = required ? "required" : optional ? "optional" : "never";
    const output = required || computed ? "always" : "maybe";
    return {
      wireName,
      type: this.type(type, { input, output }, () => fieldLocation(parent, wireName)),
      input,
      output,
      description: attribute.description,
      secret: attribute.sensitive,
      deprecated: deprecationOf(attribute),
      origin: attribute.origin,
    };
  }

  private nestedBlock(wireName: string, nested: NestedBlock, parent: TypeLocation): Property {
    const { nesting, minItems: min, maxItems: max } = nested;
    const type = this.block(nested.block, fieldLocation(parent, wireName));
    return {
      wireName,
      type: nest(nesting, this.declare(type)),
      input: min > 0 ? "required" : "optional",
      output: min > 0 || nesting === "group" ? "always" : "maybe",
      description: type.description,
      deprecated: type.deprecated,
      block: { nesting, min, max },
      origin: nested.origin,
    };
  }

  /** The fields of an object type are inputs and outputs exactly as the attribute that holds the object is. */
  private type(type: TerraformType, access: Access, location: () => TypeLocation): TypeRef {
    switch (type.kind) {
      case "list":
      case "set":
      case "map":
        return nest(type.kind, this.type(type.element, access, location));
      case "nested":
        return nest(type.nesting, this.declare(this.block(type.block, location())));
      case "tuple": {
        const elements = type.elements.map((element, index) =>
          this.type(element, access, () => fieldLocation(location(), String(index))),
        );
        return { kind: "tuple", elements };
      }
      case "object": {
        const properties = [...type.attributes]
          .sort(([a], [b]) => compareText(a, b))
          .map(([wireName, field]): Property => {
            const mayOmit = access.input === "required" && type.optional.includes(wireName);
            const own: Access = mayOmit ? { input: "optional", output: "maybe" } : access;
            return { wireName, ...own, type: this.type(field, own, () => fieldLocation(location(), wireName)) };
          });
        return this.declare({ ...location(), properties, needsEveryKey: true, origin: type.origin });
      }
      default:
        return SCALARS[type.kind];
    }
  }

  private declare(type: ObjectType): TypeRef {
    this.types.push(type);
    return objectRef(type.id);
  }
}
