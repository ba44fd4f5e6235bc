import type { Reporter } from "../diagnostics/reporter.ts";
import { compareText } from "../ir/collections.ts";
import { type Document, type JsonObject, asObject, asText, describeValue, isObject } from "../ir/document.ts";
import type { Fragment, Nesting, ObjectType, Origin, Property, Resource, ResourceRole, TypeRef } from "../ir/model.ts";
import { ANY, BOOLEAN, NUMBER, STRING, byWireName, mapOf, objectRef, within } from "../ir/types.ts";
import { type Site, childSite } from "./site.ts";

const SCALARS: ReadonlyMap<unknown, TypeRef> = new Map([
  ["string", STRING],
  ["number", NUMBER],
  ["bool", BOOLEAN],
  ["dynamic", ANY],
]);

const NESTINGS: readonly unknown[] = ["single", "group", "list", "set", "map"];

type Access = Pick<Property, "input" | "output">;

/** Reads the output of `terraform providers schema -json`, a module for each provider. */
export function readTerraform({ value, origin }: Document, reporter: Reporter): Fragment {
  const { format_version: formatVersion, provider_schemas: providers } = asObject(value);
  if (typeof formatVersion === "string" && !/^[01]\./.test(formatVersion)) {
    reporter.report(
      "invalid-schema",
      `format version ${formatVersion} is not supported; 0.x and 1.x are`,
      within(origin, "format_version"),
    );
  }
  const reader = new BlockReader(reporter);
  const resources = Object.entries(asObject(providers)).flatMap(([module, provider]) => {
    const at = within(origin, "provider_schemas", module);
    const read = (role: ResourceRole, token: string, schema: unknown, from: Origin): Resource => {
      const site = { module, id: `${module}:${role}/${token}`, path: [token] };
      return {
        ...reader.readBlock(asObject(asObject(schema)["block"]), site, within(from, "block")),
        role,
        token,
        aliases: [],
      };
    };
    const readAll = (role: ResourceRole, key: string): Resource[] =>
      Object.entries(asObject(asObject(provider)[key])).map(([token, schema]) =>
        read(role, token, schema, within(at, key, token)),
      );
    return [
      read("provider", nameOf(module), asObject(provider)["provider"], within(at, "provider")),
      ...readAll("managed", "resource_schemas"),
      ...readAll("data-source", "data_source_schemas"),
    ];
  });
  const modules = Object.keys(asObject(providers)).map((id) => ({
    id,
    group: nameOf(id),
    version: "",
    builtIn: false,
  }));
  return { modules, resources, types: reader.types, enums: [] };
}

const nameOf = (address: string): string => address.slice(address.lastIndexOf("/") + 1);

function nest(nesting: Nesting, element: TypeRef): TypeRef {
  if (nesting === "map") return mapOf(element);
  return nesting === "list" || nesting === "set" ? { kind: "array", element, set: nesting === "set" } : element;
}

const deprecationOf = (node: JsonObject): string | undefined =>
  node["deprecated"] === true
    ? (asText(node["deprecation_message"]) ?? "The provider marks this as deprecated.")
    : undefined;

class BlockReader {
  readonly types: ObjectType[] = [];
  private readonly reporter: Reporter;

  constructor(reporter: Reporter) {
    this.reporter = reporter;
  }

  /** Attributes come before blocks, each sorted by name, which is the order that HCL output has. */
  readBlock(block: JsonObject, site: Site, origin: Origin): ObjectType {
    const attributes = Object.entries(asObject(block["attributes"])).map(([name, attribute]) =>
      this.readAttribute(name, asObject(attribute), childSite(site, name), within(origin, "attributes", name)),
    );
    const blocks = Object.entries(asObject(block["block_types"])).map(([name, nested]) =>
      this.readNestedBlock(name, asObject(nested), childSite(site, name), within(origin, "block_types", name)),
    );
    return {
      description: asText(block["description"]),
      deprecated: deprecationOf(block),
      properties: [...attributes.sort(byWireName), ...blocks.sort(byWireName)],
      origin,
      ...site,
    };
  }

  private readAttribute(wireName: string, attribute: JsonObject, site: Site, origin: Origin): Property {
    const required = attribute["required"] === true;
    const access: Access = {
      input: required ? "required" : attribute["optional"] === true ? "optional" : "never",
      output: required || attribute["computed"] === true ? "always" : "maybe",
    };
    const nested = attribute["nested_type"];
    const at = within(origin, "nested_type");
    return {
      wireName,
      type: isObject(nested)
        ? nest(this.nestingOf(nested, at), this.declare(this.readBlock(nested, site, at)))
        : this.readType(attribute["type"], access, site, within(origin, "type")),
      ...access,
      description: asText(attribute["description"]),
      secret: attribute["sensitive"] === true,
      deprecated: deprecationOf(attribute),
      origin,
    };
  }

  private readNestedBlock(wireName: string, nested: JsonObject, site: Site, origin: Origin): Property {
    const nesting = this.nestingOf(nested, origin);
    const type = this.readBlock(asObject(nested["block"]), site, within(origin, "block"));
    const min = this.countOf(nested, "min_items", origin);
    return {
      wireName,
      type: nest(nesting, this.declare(type)),
      input: min > 0 ? "required" : "optional",
      output: min > 0 || nesting === "group" ? "always" : "maybe",
      description: type.description,
      deprecated: type.deprecated,
      block: { nesting, min, max: this.countOf(nested, "max_items", origin) || undefined },
      origin,
    };
  }

  private countOf(nested: JsonObject, key: string, origin: Origin): number {
    const count = nested[key] ?? 0;
    if (typeof count === "number" && Number.isInteger(count) && count >= 0) return count;
    const message = `${key} must be a whole number, but is ${describeValue(count)}`;
    this.reporter.report("invalid-schema", message, within(origin, key));
    return 0;
  }

  /** Reads a type constraint. The fields of an object are taken and returned as the attribute that holds it is. */
  private readType(type: unknown, access: Access, site: Site, origin: Origin): TypeRef {
    const scalar = SCALARS.get(type);
    if (scalar) return scalar;
    const [kind, inner, optional] = Array.isArray(type) ? (type as unknown[]) : [];
    if (kind === "list" || kind === "set" || kind === "map")
      return nest(kind, this.readType(inner, access, site, within(origin, 1)));
    if (kind === "tuple" && Array.isArray(inner)) {
      const elements = inner.map((element, index) =>
        this.readType(element, access, childSite(site, String(index)), within(origin, 1, index)),
      );
      return { kind: "tuple", elements };
    }
    if (kind === "object" && isObject(inner)) {
      const properties = Object.keys(inner)
        .sort(compareText)
        .map((wireName): Property => {
          const mayOmit = access.input === "required" && Array.isArray(optional) && optional.includes(wireName);
          const own: Access = mayOmit ? { input: "optional", output: "maybe" } : access;
          return {
            wireName,
            ...own,
            type: this.readType(inner[wireName], own, childSite(site, wireName), within(origin, 1, wireName)),
          };
        });
      return this.declare({ ...site, properties, origin });
    }
    this.reporter.report("invalid-schema", `${JSON.stringify(type) ?? "nothing"} is not a Terraform type`, origin);
    return ANY;
  }

  private nestingOf(node: JsonObject, origin: Origin): Nesting {
    const mode = node["nesting_mode"];
    if (NESTINGS.includes(mode)) return mode as Nesting;
    this.reporter.report(
      "invalid-schema",
      `nesting_mode must be one of ${NESTINGS.join(", ")}`,
      within(origin, "nesting_mode"),
    );
    return "single";
  }

  private declare(type: ObjectType): TypeRef {
    this.types.push(type);
    return objectRef(type.id);
  }
}
