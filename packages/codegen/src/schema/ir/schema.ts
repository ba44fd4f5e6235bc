// The schema IR: all that the inputs say, each fact at its own path. Nothing is merged, folded or left out here.
// Lowering makes the model from it.
import type { Origin } from "../../common/origin.ts";
import type { ChartSchema } from "./chart.ts";
import type { PulumiPackage } from "./pulumi.ts";
import type { TerraformModule, TerraformProvider } from "./terraform.ts";

export type SchemaType = "string" | "integer" | "number" | "boolean" | "array" | "object" | "null";

/** One entry of `x-kubernetes-validations`. */
export interface CelRule {
  readonly rule: string;
  readonly message?: string;
  readonly messageExpression?: string;
  readonly reason?: string;
  readonly fieldPath?: string;
  readonly optionalOldSelf?: boolean;
}

export interface GroupVersionKind {
  /** Empty for the core group. */
  readonly group: string;
  readonly version: string;
  readonly kind: string;
}

/** The schema of one value. A keyword is absent here if it is absent in the input. */
export interface SchemaNode {
  readonly origin: Origin;
  /** `type`, as a list. It is empty if the schema names no type. */
  readonly types: readonly SchemaType[];
  /** `$ref`, as it is written. */
  readonly reference?: string;
  /** Among a chart's values, which have no references left: the definition that its schema refers to here. */
  readonly definedAs?: string;
  /** There too: its `types` are those of the branches of a `oneOf` or an `anyOf`. */
  readonly isChoice?: boolean;
  /** There too: its schema names its `types`, so Helm refuses others. With none, it takes only null. */
  readonly hasDeclaredTypes?: boolean;
  readonly title?: string;
  readonly description?: string;
  readonly deprecated?: boolean;
  readonly default?: unknown;
  readonly nullable?: boolean;
  readonly enum?: readonly unknown[];
  readonly format?: string;

  readonly minimum?: number;
  readonly exclusiveMinimum?: boolean;
  readonly maximum?: number;
  readonly exclusiveMaximum?: boolean;
  readonly multipleOf?: number;
  readonly minLength?: number;
  readonly maxLength?: number;
  readonly pattern?: string;

  readonly items?: SchemaNode;
  readonly minItems?: number;
  readonly maxItems?: number;
  readonly uniqueItems?: boolean;

  /** Sorted by name. */
  readonly properties?: ReadonlyMap<string, SchemaNode>;
  /** The names of `properties` as the input lists them, if that is not in their sorted order. */
  readonly fieldOrder?: readonly string[];
  readonly required?: readonly string[];
  readonly additionalProperties?: SchemaNode | boolean;
  readonly minProperties?: number;
  readonly maxProperties?: number;

  readonly allOf?: readonly SchemaNode[];
  readonly anyOf?: readonly SchemaNode[];
  readonly oneOf?: readonly SchemaNode[];
  readonly not?: SchemaNode;

  // Kubernetes' extensions, without their `x-kubernetes-` prefix.
  readonly intOrString?: boolean;
  readonly embeddedResource?: boolean;
  readonly preserveUnknownFields?: boolean;
  readonly listType?: string;
  readonly listMapKeys?: readonly string[];
  readonly mapType?: string;
  readonly patchStrategy?: string;
  readonly patchMergeKey?: string;
  readonly validations?: readonly CelRule[];
  readonly groupVersionKinds?: readonly GroupVersionKind[];

  /** Every other keyword, and any of those above whose value has the wrong form, as it is written. */
  readonly otherKeywords?: ReadonlyMap<string, unknown>;
}

/** A swagger gives a kind's scope only in its `paths`, so it is often unknown. */
export type KindScope = "namespaced" | "cluster" | "unknown";

/** One version of one kind. What the input does not tell is undefined. */
export interface KindSchema extends GroupVersionKind {
  readonly origin: Origin;
  readonly schema: SchemaNode;
  /** In an OpenAPI document, the name of the definition that `schema` is. */
  readonly definition?: string | undefined;
  readonly scope: KindScope;
  readonly plural?: string | undefined;
  readonly listKind?: string | undefined;
  readonly served: boolean;
  /** Whether objects are stored in this version. */
  readonly storage?: boolean | undefined;
  /** Set if a CRD that was read from a cluster lists this version in `status.storedVersions`. */
  readonly wasStored?: boolean | undefined;
  /** Each subresource, such as `status` or `scale`, with the settings that a CRD gives it. */
  readonly subresources?: ReadonlyMap<string, Readonly<Record<string, unknown>>> | undefined;
  /** The warning of a deprecated version. */
  readonly deprecated?: string | undefined;
  /** The server keeps unknown fields at every depth, as it does by default for a v1beta1 CRD. */
  readonly preserveUnknownFields?: boolean | undefined;
  /** A CRD's other settings for this version, such as `shortNames`, `conversion` and `selectableFields`. */
  readonly otherSettings?: Readonly<Record<string, unknown>> | undefined;
}

/** One swagger, OpenAPI 3 document or CustomResourceDefinition. */
export interface SchemaDocument {
  readonly origin: Origin;
  /** Set for a Swagger 2 document, from which Kubernetes strips defaults and some other keywords. */
  readonly isSwagger?: boolean | undefined;
  /** What a `$ref` can name. A CRD has none. */
  readonly definitions: ReadonlyMap<string, SchemaNode>;
  readonly kinds: readonly KindSchema[];
}

/** The output of one `terraform providers schema -json`. */
export interface TerraformDocument {
  readonly origin: Origin;
  readonly providers: readonly TerraformProvider[];
}

/** The schemas of a run's inputs, each sort in the order given. */
export interface Schemas {
  readonly openapi: readonly SchemaDocument[];
  readonly crd: readonly SchemaDocument[];
  readonly terraform: readonly TerraformDocument[];
  readonly terraformModules: readonly TerraformModule[];
  readonly pulumi: readonly PulumiPackage[];
  readonly charts: readonly ChartSchema[];
}
