import { describeValue } from "../../common/document.ts";
import { type Origin, within } from "../../common/origin.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import { didYouMean } from "../../diagnostics/suggest.ts";
import { allowsNull, typesOf } from "../../schema/ir/nodes.ts";
import type { SchemaNode, SchemaType } from "../../schema/ir/schema.ts";
import type { EnumType, ObjectType, Primitive, Property, TypeRef } from "../ir/model.ts";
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
} from "../ir/types.ts";
import { isComposed, typedBranches } from "./compositions.ts";
import { notesOf } from "./notes.ts";
import { withObjectHeader } from "./object-header.ts";
import { warnOfOtherKeywords } from "./other-keywords.ts";
import { type TypeLocation, fieldLocation } from "./type-location.ts";

/** Most schemas declare no type, so a location is worked out only when one does. */
export type LazyLocation = () => TypeLocation;

export const PRIMITIVES: Readonly<Record<Primitive, TypeRef>> = {
  string: STRING,
  integer: INTEGER,
  number: NUMBER,
  boolean: BOOLEAN,
};
const TYPES: readonly string[] = [...Object.keys(PRIMITIVES), "array", "object"];

/** What differs between an OpenAPI document and a CRD. */
export interface Dialect {
  resolve(reference: string, origin: Origin): TypeRef;
  /** Set if `allOf`, `oneOf` and `anyOf` can declare fields and types. */
  withBranchFields?(schema: SchemaNode): SchemaNode;
  /** The scalar, list or map definition that a schema refers to. */
  readonly aliased?: (schema: SchemaNode) => SchemaNode | undefined;
  /** Whether the server fills in the `default` of a field. */
  appliesDefault(field: SchemaNode, parent: TypeLocation): boolean;
  /** Whether a required field with a default may be left out. The published SDKs demand it. */
  mayOmitDefaults(parent: TypeLocation): boolean;
}

/** Where a runtime's own generator reads schemas differently, so that its users' programs expect other types. */
export interface Reading {
  /** The type of a schema that is no reference, or nothing for the usual one. */
  typeOf(schema: SchemaNode, location: LazyLocation, lowering: SchemaLowering): TypeRef | undefined;
  /** The same for one of Kubernetes' definitions, by its name. */
  typeOfDefinition(name: string): TypeRef | undefined;
  readonly keepsFieldOrder: boolean;
  /** It has the versions that a CRD does not serve, and the kinds that the server does not store. */
  readonly hasEveryKind: boolean;
}

/** Turns schema nodes into SDK types, by the structural rules that swaggers and CRDs share. */
export class SchemaLowering {
  readonly types: ObjectType[] = [];
  readonly enums: EnumType[] = [];
  /** Makes every object open, as a CRD's `preserveUnknownFields` does. */
  keepsUnknownFields = false;
  /** The composed schemas that are being lowered. One of them can contain itself through a reference. */
  private readonly expanding = new Set<SchemaNode>();
  private readonly reporter: Reporter;
  private readonly dialect: Dialect;
  private readonly reading: Reading | undefined;

  constructor(reporter: Reporter, dialect: Dialect, reading: Reading | undefined) {
    this.reading = reading;
    this.reporter = reporter;
    this.dialect = dialect;
  }

  /** Lowers a schema's properties. The inline types below it are added to `types` and `enums`; the result is not. */
  lowerObject(schema: SchemaNode, location: TypeLocation): ObjectType {
    this.checkForm(schema, "required", "a list");
    this.checkForm(schema, "properties", "an object");
    warnOfOtherKeywords(schema, this.reporter);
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
      // The field that holds an inline type has its notes.
      notes: location.path.length === 1 ? notesOf(schema, false) : undefined,
      deprecated: schema.deprecated ? "The schema marks this type as deprecated." : undefined,
      properties,
      fieldOrder: this.reading?.keepsFieldOrder ? schema.fieldOrder : undefined,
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
    const type = this.typeOf(schema, location);
    warnOfOtherKeywords(schema, this.reporter);
    return type;
  }

  private typeOf(schema: SchemaNode, location: LazyLocation): TypeRef {
    if (schema.reference !== undefined) return this.dialect.resolve(schema.reference, schema.origin);
    const own = this.reading?.typeOf(schema, location, this);
    if (own) return own;
    if (schema.intOrString || schema.format === "int-or-string") return INT_OR_STRING;
    this.checkTypeKeyword(schema);
    const types = typesOf(schema).filter((type) => type !== "null");
    const [type] = types;
    if (types.length > 1) return this.lowerUnion(schema, types);
    if (type === "array") return arrayOf(schema.items ? this.lowerType(schema.items, location) : ANY);
    if (type !== undefined && type !== "object") return this.lowerScalar(schema, type, location);
    if (isComposed(schema)) return this.lowerComposed(schema, type === "object", location);
    return type === "object" ? this.lowerObjectType(schema, location()) : ANY;
  }

  private lowerComposed(schema: SchemaNode, isObject: boolean, location: LazyLocation): TypeRef {
    if (!isObject && isIntOrString(schema.oneOf ?? schema.anyOf)) return INT_OR_STRING;
    if (!this.dialect.withBranchFields) return isObject ? this.lowerObjectType(schema, location()) : ANY;
    // OpenAPI 3 wraps a reference in `allOf` to give it a description, or in `oneOf` to allow null.
    const branches = typedBranches([schema.allOf, schema.oneOf, schema.anyOf].flatMap((list = []) => list));
    const [only] = branches;
    if (only && branches.length === 1 && !schema.properties && (only.reference !== undefined || !isObject))
      return this.lowerType(only, location);
    if (this.expanding.has(schema)) return this.weakened(schema, "this schema contains itself");
    const whole = this.dialect.withBranchFields(schema);
    if (whole === schema && !isObject) return this.lowerAlternatives(schema, branches);
    this.expanding.add(schema);
    const type = this.lowerObjectType(whole, location());
    this.expanding.delete(schema);
    return type;
  }

  /** Branches that are not objects. Those of one scalar type, such as each with its own pattern, give that type. */
  private lowerAlternatives(schema: SchemaNode, branches: readonly SchemaNode[]): TypeRef {
    if (branches.length === 0) return ANY;
    const [type = "", other] = new Set(branches.map(({ types }) => types.join()));
    if (other === undefined && type in PRIMITIVES) return PRIMITIVES[type as Primitive];
    return this.weakened(schema, "the branches of this schema have no one type");
  }

  /** A number includes the integers. The order of the members is the one that the JVM's `Either` is read in. */
  private lowerUnion(schema: SchemaNode, types: readonly SchemaType[]): TypeRef {
    if (types.includes("object") || types.includes("array"))
      return this.weakened(schema, `no SDK type is ${types.join(" or ")}`);
    const members = ([types.includes("number") ? "number" : "integer", "boolean", "string"] as const)
      .filter((primitive) => types.includes(primitive))
      .map((primitive) => PRIMITIVES[primitive]);
    return members.length > 1 ? { kind: "union", members } : NUMBER;
  }

  private weakened({ origin }: SchemaNode, reason: string): TypeRef {
    this.reporter.report("weakened-type", `${reason}, so this field takes any value`, origin);
    return ANY;
  }

  private lowerProperty(wireName: string, schema: SchemaNode, required: boolean, parent: TypeLocation): Property {
    const nullable = allowsNull(schema);
    const hasDefault = (schema.default ?? null) !== null && this.dialect.appliesDefault(schema, parent);
    const requiredWithDefault = required && hasDefault && this.dialect.mayOmitDefaults(parent);
    return {
      wireName,
      type: this.lowerType(schema, () => fieldLocation(parent, wireName)),
      input: required && !requiredWithDefault ? "required" : "optional",
      output: required && !nullable ? "always" : "maybe",
      description: schema.description,
      notes: notesOf(schema, hasDefault, this.dialect.aliased),
      requiredWithDefault,
      default: schema.default,
      nullable,
      deprecated: schema.deprecated ? "The schema marks this field as deprecated." : undefined,
      origin: schema.origin,
    };
  }

  private checkTypeKeyword({ otherKeywords, origin }: SchemaNode): void {
    const unknown = otherKeywords?.get("type");
    if (unknown === undefined) return;
    const hint = didYouMean(String(unknown), TYPES) || `; it must be one of ${TYPES.join(", ")}`;
    this.reporter.report("invalid-schema", `unknown type ${JSON.stringify(unknown)}${hint}`, within(origin, "type"));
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

export function enumValues(listed: readonly unknown[], primitive: Primitive): (string | number)[] {
  if (primitive === "boolean") return [];
  const fits = primitive === "integer" ? Number.isSafeInteger : (value: unknown): boolean => typeof value === primitive;
  return [...new Set(listed.filter(fits) as (string | number)[])];
}

function isIntOrString(branches: readonly SchemaNode[] = []): boolean {
  const types = branches.map((branch) => branch.types.join());
  return types.length === 2 && types.includes("integer") && types.includes("string");
}
