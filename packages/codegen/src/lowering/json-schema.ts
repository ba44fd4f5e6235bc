import type { Reporter } from "../diagnostics/reporter.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { describeValue } from "../ir/document.ts";
import type { EnumType, ObjectType, Origin, Primitive, Property, TypeRef } from "../ir/model.ts";
import { typesOf } from "../ir/schema-nodes.ts";
import type { SchemaNode } from "../ir/schema.ts";
import {
  ANY,
  BOOLEAN,
  INTEGER,
  INT_OR_STRING,
  NUMBER,
  OBJECT_META,
  STRING,
  arrayOf,
  mapOf,
  objectRef,
  within,
} from "../ir/types.ts";
import { withObjectHeader } from "./object-header.ts";
import { type TypeLocation, fieldLocation } from "./type-location.ts";

/** Most schemas declare no type, so a location is worked out only when one does. */
type LazyLocation = () => TypeLocation;

const PRIMITIVES: Readonly<Record<Primitive, TypeRef>> = {
  string: STRING,
  integer: INTEGER,
  number: NUMBER,
  boolean: BOOLEAN,
};
const TYPES: readonly string[] = [...Object.keys(PRIMITIVES), "array", "object"];

/**
 * Turns schema nodes into SDK types, by the structural rules that swaggers and CRDs share.
 * `oneOf`, `anyOf`, `allOf` and `not` only constrain what is declared beside them, so they add no fields.
 */
export class SchemaLowering {
  readonly types: ObjectType[] = [];
  readonly enums: EnumType[] = [];
  /** Makes every object open, as a CRD's `preserveUnknownFields` does. */
  keepsUnknownFields = false;
  private readonly reporter: Reporter;
  private readonly resolve: (reference: string, origin: Origin) => TypeRef;

  constructor(reporter: Reporter, resolve: (reference: string, origin: Origin) => TypeRef) {
    this.reporter = reporter;
    this.resolve = resolve;
  }

  /** Lowers a schema's properties. The inline types below it are added to `types` and `enums`; the result is not. */
  lowerObject(schema: SchemaNode, location: TypeLocation): ObjectType {
    this.checkForm(schema, "required", "a list");
    this.checkForm(schema, "properties", "an object");
    const required = new Set(schema.required);
    const properties: Property[] = [];
    schema.properties?.forEach((field, wireName) => {
      properties.push(this.lowerProperty(wireName, field, required.has(wireName), location));
    });
    return {
      // Every key is spelt out, even those that later stages set, because V8 is slow to add one to a spread copy.
      module: location.module,
      id: location.id,
      path: location.path,
      description: schema.description,
      deprecated: schema.deprecated ? "The schema marks this type as deprecated." : undefined,
      properties,
      open: this.keepsUnknownFields || Boolean(schema.preserveUnknownFields || schema.additionalProperties),
      listsRequired: schema.required !== undefined,
      apiKind: undefined,
      patchOf: undefined,
      sharedBy: undefined,
      wrappers: undefined,
      origin: schema.origin,
    };
  }

  lowerType(schema: SchemaNode, location: LazyLocation): TypeRef {
    if (schema.reference !== undefined) return this.resolve(schema.reference, schema.origin);
    if (schema.intOrString || schema.format === "int-or-string") return INT_OR_STRING;

    const type = this.typeKeyword(schema);
    if (type === "array") return arrayOf(schema.items ? this.lowerType(schema.items, location) : ANY);
    if (type === "object") return this.lowerObjectType(schema, location());
    if (type !== undefined) return this.lowerScalar(schema, type as Primitive, location);
    // OpenAPI 3 wraps a reference in `allOf` to give it a description.
    const [wrapped, second] = schema.allOf ?? [];
    if (wrapped?.reference !== undefined && !second) return this.lowerType(wrapped, location);
    return isIntOrString(schema.oneOf ?? schema.anyOf) ? INT_OR_STRING : ANY;
  }

  private lowerProperty(wireName: string, schema: SchemaNode, required: boolean, parent: TypeLocation): Property {
    const nullable = schema.nullable === true;
    return {
      wireName,
      type: this.lowerType(schema, () => fieldLocation(parent, wireName)),
      input: required ? "required" : "optional",
      output: required && !nullable ? "always" : "maybe",
      description: schema.description,
      default: schema.default,
      nullable,
      deprecated: schema.deprecated ? "The schema marks this field as deprecated." : undefined,
      origin: schema.origin,
    };
  }

  private typeKeyword(schema: SchemaNode): string | undefined {
    const [type, second] = typesOf(schema);
    const unknown = schema.otherKeywords?.get("type") ?? (second || type === "null" ? schema.types : undefined);
    if (unknown === undefined) return type;
    const hint = didYouMean(String(unknown), TYPES) || `; it must be one of ${TYPES.join(", ")}`;
    const message = `unknown type ${JSON.stringify(unknown)}${hint}`;
    this.reporter.report("invalid-schema", message, within(schema.origin, "type"));
    return undefined;
  }

  private lowerObjectType(schema: SchemaNode, location: TypeLocation): TypeRef {
    const type = this.lowerObject(schema, location);
    if (type.properties.length === 0) {
      const values = schema.additionalProperties;
      return mapOf(typeof values === "object" ? this.lowerType(values, () => location) : ANY);
    }
    this.types.push(schema.embeddedResource ? withObjectHeader(type, OBJECT_META) : type);
    return objectRef(location.id);
  }

  private lowerScalar(schema: SchemaNode, primitive: Primitive, location: LazyLocation): TypeRef {
    this.checkForm(schema, "enum", "a list");
    const { format, description, origin } = schema;
    const values = schema.enum && enumValues(schema.enum, primitive);
    if (!values?.length) return format === undefined ? PRIMITIVES[primitive] : { kind: "primitive", primitive, format };
    const { module, id, path } = location();
    this.enums.push({ module, id, path, primitive, values, description, origin });
    return { kind: "enum", id, primitive };
  }

  /** Reports a keyword that a type depends on, if the frontend could not read its value. */
  private checkForm({ otherKeywords, origin }: SchemaNode, keyword: string, wanted: string): void {
    if (!otherKeywords?.has(keyword)) return;
    const message = `"${keyword}" must be ${wanted}, but is ${describeValue(otherKeywords.get(keyword))}`;
    this.reporter.report("invalid-schema", message, within(origin, keyword));
  }
}

function enumValues(listed: readonly unknown[], primitive: Primitive): (string | number)[] {
  if (primitive === "boolean") return [];
  const fits = primitive === "integer" ? Number.isSafeInteger : (value: unknown): boolean => typeof value === primitive;
  return [...new Set(listed.filter(fits) as (string | number)[])];
}

function isIntOrString(branches: readonly SchemaNode[] = []): boolean {
  const types = branches.map((branch) => branch.types.join());
  return types.length === 2 && types.includes("integer") && types.includes("string");
}
