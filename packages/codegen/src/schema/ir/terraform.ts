// The schema IR of a Terraform provider.
import type { Origin } from "../../common/origin.ts";

export type Nesting = "single" | "group" | "list" | "set" | "map";

/** A type constraint. */
export type TerraformType =
  | { readonly kind: "string" | "number" | "bool" | "dynamic" }
  | { readonly kind: "list" | "set" | "map"; readonly element: TerraformType }
  | { readonly kind: "tuple"; readonly elements: readonly TerraformType[] }
  | {
      readonly kind: "object";
      readonly origin: Origin;
      readonly attributes: ReadonlyMap<string, TerraformType>;
      readonly optional: readonly string[];
    }
  /** Nested attributes, each with its own description and flags. */
  | { readonly kind: "nested"; readonly nesting: Nesting; readonly block: TerraformBlock };

interface Described {
  readonly origin: Origin;
  readonly description: string | undefined;
  readonly isMarkdown: boolean;
  readonly deprecated: boolean;
  readonly deprecationMessage: string | undefined;
}

export interface TerraformAttribute extends Described {
  readonly type: TerraformType;
  readonly required: boolean;
  readonly optional: boolean;
  readonly computed: boolean;
  readonly sensitive: boolean;
  readonly writeOnly: boolean;
}

export interface NestedBlock {
  readonly origin: Origin;
  readonly nesting: Nesting;
  readonly minItems: number;
  readonly maxItems: number | undefined;
  readonly block: TerraformBlock;
}

export interface TerraformBlock extends Described {
  readonly attributes: ReadonlyMap<string, TerraformAttribute>;
  readonly blocks: ReadonlyMap<string, NestedBlock>;
}

/** The top-level block of a resource, of a data source, or of the provider's configuration. */
export interface VersionedBlock {
  readonly version: number | undefined;
  readonly block: TerraformBlock;
}

export interface TerraformParameter {
  readonly name: string;
  readonly description: string | undefined;
  readonly type: TerraformType;
  readonly isNullable: boolean;
}

export interface TerraformFunction {
  readonly description: string | undefined;
  readonly deprecationMessage: string | undefined;
  readonly parameters: readonly TerraformParameter[];
  readonly variadic: TerraformParameter | undefined;
  readonly returns: TerraformType;
}

export interface TerraformProvider {
  /** Such as `registry.terraform.io/hashicorp/kubernetes`. */
  readonly address: string;
  readonly configuration: VersionedBlock;
  readonly resources: ReadonlyMap<string, VersionedBlock>;
  readonly dataSources: ReadonlyMap<string, VersionedBlock>;
  readonly ephemeralResources: ReadonlyMap<string, VersionedBlock>;
  readonly functions: ReadonlyMap<string, TerraformFunction>;
  /** The sections that nothing is generated from, such as `action_schemas`, as they are written. */
  readonly otherSections: Readonly<Record<string, unknown>>;
}
