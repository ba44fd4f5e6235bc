import type { OpenAPIV3 } from "openapi-types";
import { didYouMean } from "../diagnostics/suggest.ts";
import type { Reporter } from "../diagnostics/reporter.ts";
import { asText, describeValue, isObject } from "../ir/document.ts";
import type { EnumType, ObjectType, Origin, Primitive, Property, TypeRef } from "../ir/model.ts";
import {
  ANY,
  BOOLEAN,
  INTEGER,
  INT_OR_STRING,
  NUMBER,
  OBJECT_META,
  STRING,
  arrayOf,
  byWireName,
  mapOf,
  objectRef,
  within,
} from "../ir/types.ts";
import { type Site, childSite } from "./site.ts";

/** A schema as a document holds it. Its keywords are OpenAPI's, and no value is trusted until it is checked. */
export type Schema = {
  readonly [Keyword in keyof OpenAPIV3.ArraySchemaObject | "$ref" | `x-kubernetes-${string}`]?: unknown;
};

/** Most schemas declare no type, so a site is worked out only when one does. */
type SiteOf = () => Site;

const PRIMITIVES: Readonly<Record<Primitive, TypeRef>> = {
  string: STRING,
  integer: INTEGER,
  number: NUMBER,
  boolean: BOOLEAN,
};
const TYPES: readonly string[] = [...Object.keys(PRIMITIVES), "array", "object"];

export function optionalProperty(wireName: string, type: TypeRef, description?: string): Property {
  return { wireName, type, input: "optional", output: "maybe", description };
}

/**
 * Turns schemas into IR types, by the structural rules that swaggers and CRDs share.
 * `oneOf`, `anyOf`, `allOf` and `not` only constrain what is declared beside them, so they add no fields.
 */
export class SchemaReader {
  readonly types: ObjectType[] = [];
  readonly enums: EnumType[] = [];
  /** Makes every object that is read open, as a CRD's `preserveUnknownFields` does. */
  keepsUnknownFields = false;
  private readonly reporter: Reporter;
  private readonly resolve: (reference: string, origin: Origin) => TypeRef;

  constructor(reporter: Reporter, resolve: (reference: string, origin: Origin) => TypeRef) {
    this.reporter = reporter;
    this.resolve = resolve;
  }

  /** Reads a schema's properties. The inline types below it are added to `types` and `enums`; the result is not. */
  readObject(schema: Schema, site: Site, origin: Origin): ObjectType {
    const required = new Set(this.expect(schema, "required", Array.isArray, "a list", origin));
    const at = within(origin, "properties");
    const declared = this.expect(schema, "properties", isObject, "an object", origin) ?? {};
    const properties = Object.keys(declared)
      .sort()
      .map((wireName) => {
        const child: SiteOf = () => childSite(site, wireName);
        return this.readProperty(wireName, declared[wireName], required.has(wireName), child, within(at, wireName));
      });
    return {
      // Every key is spelt out, even those that later stages set, because V8 is slow to add one to a spread copy.
      module: site.module,
      id: site.id,
      path: site.path,
      description: asText(schema.description),
      deprecated: schema.deprecated === true ? "The schema marks this type as deprecated." : undefined,
      properties,
      open:
        this.keepsUnknownFields ||
        schema["x-kubernetes-preserve-unknown-fields"] === true ||
        Boolean(schema.additionalProperties),
      listsRequired: Array.isArray(schema.required),
      apiKind: undefined,
      patchOf: undefined,
      sharedBy: undefined,
      wrappers: undefined,
      origin,
    };
  }

  readType(value: unknown, site: SiteOf, origin: Origin): TypeRef {
    if (value === null || value === true) return ANY;
    if (!isObject(value)) {
      this.reporter.report("invalid-schema", `expected a schema, but found ${describeValue(value)}`, origin);
      return ANY;
    }
    const schema: Schema = value;
    if (typeof schema.$ref === "string") return this.resolve(schema.$ref, origin);
    if (schema["x-kubernetes-int-or-string"] === true || schema.format === "int-or-string") return INT_OR_STRING;

    const type = this.typeKeyword(schema, origin);
    if (type === "array") {
      const single = isObject(schema.items);
      return arrayOf(single ? this.readType(schema.items, site, within(origin, "items")) : ANY);
    }
    if (type === "object") return this.readObjectType(schema, site(), origin);
    if (type !== undefined) return this.readScalar(schema, type as Primitive, site, origin);
    // OpenAPI 3 wraps a reference in `allOf` to give it a description.
    if (
      Array.isArray(schema.allOf) &&
      schema.allOf.length === 1 &&
      isObject(schema.allOf[0]) &&
      "$ref" in schema.allOf[0]
    ) {
      return this.readType(schema.allOf[0], site, within(origin, "allOf", 0));
    }
    return isIntOrString(schema.oneOf ?? schema.anyOf) ? INT_OR_STRING : ANY;
  }

  private readProperty(wireName: string, value: unknown, required: boolean, site: SiteOf, origin: Origin): Property {
    const schema: Schema = isObject(value) ? value : {};
    const nullable = schema.nullable === true;
    return {
      wireName,
      type: this.readType(value, site, origin),
      input: required ? "required" : "optional",
      output: required && !nullable ? "always" : "maybe",
      description: asText(schema.description),
      default: schema.default,
      nullable,
      deprecated: schema.deprecated === true ? "The schema marks this field as deprecated." : undefined,
      origin,
    };
  }

  /** The `type`, or the one that other keywords imply where a v1beta1 CRD leaves it out. */
  private typeKeyword(schema: Schema, origin: Origin): string | undefined {
    const { type } = schema;
    if (type === undefined || type === null || type === "") {
      if (schema.properties ?? schema.additionalProperties) return "object";
      return schema.items ? "array" : undefined;
    }
    if (typeof type === "string" && TYPES.includes(type)) return type;
    const hint = didYouMean(String(type), TYPES) || `; it must be one of ${TYPES.join(", ")}`;
    this.reporter.report("invalid-schema", `unknown type ${JSON.stringify(type)}${hint}`, within(origin, "type"));
    return undefined;
  }

  private readObjectType(schema: Schema, site: Site, origin: Origin): TypeRef {
    const type = this.readObject(schema, site, origin);
    if (type.properties.length === 0) {
      const values = schema.additionalProperties;
      return mapOf(isObject(values) ? this.readType(values, () => site, within(origin, "additionalProperties")) : ANY);
    }
    const embedded = schema["x-kubernetes-embedded-resource"] === true;
    this.types.push(embedded ? withObjectHeader(type, OBJECT_META) : type);
    return objectRef(site.id);
  }

  private readScalar(schema: Schema, primitive: Primitive, site: SiteOf, origin: Origin): TypeRef {
    const listed = this.expect(schema, "enum", Array.isArray, "a list", origin);
    const values = listed && enumValues(listed, primitive);
    if (!values?.length) {
      const { format } = schema;
      return typeof format === "string" ? { kind: "primitive", primitive, format } : PRIMITIVES[primitive];
    }
    const { module, id, path } = site();
    this.enums.push({ module, id, path, primitive, values, description: asText(schema.description), origin });
    return { kind: "enum", id, primitive };
  }

  private expect<T>(
    schema: Schema,
    keyword: keyof Schema,
    test: (value: unknown) => value is T,
    wanted: string,
    origin: Origin,
  ): T | undefined {
    const value = schema[keyword];
    if (value === undefined || value === null) return undefined;
    if (test(value)) return value;
    this.reporter.report(
      "invalid-schema",
      `"${keyword}" must be ${wanted}, but is ${describeValue(value)}`,
      within(origin, keyword),
    );
    return undefined;
  }
}

function enumValues(listed: readonly unknown[], primitive: Primitive): (string | number)[] {
  if (primitive === "boolean") return [];
  const fits = primitive === "integer" ? Number.isSafeInteger : (value: unknown): boolean => typeof value === primitive;
  return [...new Set(listed.filter(fits) as (string | number)[])];
}

function isIntOrString(branches: unknown): boolean {
  if (!Array.isArray(branches)) return false;
  const types = branches.map((branch: Schema | null) => branch?.type);
  return types.length === 2 && types.includes("integer") && types.includes("string");
}

/** The server gives every object `apiVersion`, `kind` and full metadata, whatever its schema says of them. */
export function withObjectHeader(type: ObjectType, metadata: string): ObjectType {
  const declared = new Map(type.properties.map((property) => [property.wireName, property]));
  const header = [
    optionalProperty("apiVersion", STRING, "The API group and version of the object."),
    optionalProperty("kind", STRING, "The kind of the object."),
    optionalProperty("metadata", objectRef(metadata), "The standard metadata."),
  ];
  for (const standard of header) {
    const own = declared.get(standard.wireName);
    declared.set(standard.wireName, {
      ...standard,
      ...own,
      type: standard.type,
      description: own?.description ?? standard.description,
    });
  }
  return { ...type, properties: [...declared.values()].sort(byWireName) };
}
