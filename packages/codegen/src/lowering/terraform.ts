import { compareText } from "../ir/collections.ts";
import type { Fragment, Nesting, ObjectType, Property, Resource, ResourceRole, TypeRef } from "../ir/model.ts";
import type { TerraformDocument } from "../ir/schema.ts";
import type {
  NestedBlock,
  TerraformAttribute,
  TerraformBlock,
  TerraformType,
  VersionedBlock,
} from "../ir/terraform-schema.ts";
import { ANY, BOOLEAN, NUMBER, STRING, byWireName, mapOf, objectRef } from "../ir/types.ts";
import { type TypeLocation, fieldLocation } from "./type-location.ts";

const SCALARS = { string: STRING, number: NUMBER, bool: BOOLEAN, dynamic: ANY } as const;

type Access = Pick<Property, "input" | "output">;

/** Makes a module of each provider. */
export function lowerTerraform({ providers }: TerraformDocument): Fragment {
  const lowering = new BlockLowering();
  const resources = providers.flatMap(({ address: module, configuration, resources: managed, dataSources }) => {
    const lower = (role: ResourceRole, token: string, { block }: VersionedBlock): Resource => ({
      ...lowering.block(block, { module, id: `${module}:${role}/${token}`, path: [token] }),
      role,
      token,
      aliases: [],
    });
    return [
      lower("provider", nameOf(module), configuration),
      ...[...managed].map(([token, schema]) => lower("managed", token, schema)),
      ...[...dataSources].map(([token, schema]) => lower("data-source", token, schema)),
    ];
  });
  const modules = providers.map(({ address }) => ({
    id: address,
    group: nameOf(address),
    version: "",
    builtIn: false,
  }));
  return { modules, resources, types: lowering.types, enums: [] };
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
    const attributes = [...block.attributes].map(([name, attribute]) => this.attribute(name, attribute, location));
    const blocks = [...block.blocks].map(([name, nested]) => this.nestedBlock(name, nested, location));
    return {
      description: block.description,
      deprecated: deprecationOf(block),
      properties: [...attributes.sort(byWireName), ...blocks.sort(byWireName)],
      origin: block.origin,
      ...location,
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
        return this.declare({ ...location(), properties, origin: type.origin });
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
