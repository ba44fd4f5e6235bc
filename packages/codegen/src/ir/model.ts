// The SDK IR: plain, read-only data that says what an SDK declares. Lowering and the passes make it from the schema IR.
// No name here is a name in a language; each target chooses its own identifiers.
import type { Origin } from "./origin.ts";
import type { ChartReference, KindScope } from "./schema.ts";
import type { Nesting } from "./terraform-schema.ts";

export type { Nesting, Origin };

/** `GROUP/VERSION`, where the core group is `core`; a provider's address for Terraform; empty for the root. */
export type ModuleId = string;

/** `MODULE:Name`, then `/field` for each level of inline nesting, then `#patch` for a Patch variant. */
export type TypeId = string;

export type Primitive = "string" | "integer" | "number" | "boolean";

export type TypeRef =
  | { readonly kind: "primitive"; readonly primitive: Primitive; readonly format?: string }
  | { readonly kind: "constant"; readonly value: string }
  | { readonly kind: "enum"; readonly id: TypeId; readonly primitive: Primitive }
  | { readonly kind: "array"; readonly element: TypeRef; readonly set?: boolean }
  | { readonly kind: "tuple"; readonly elements: readonly TypeRef[] }
  /** `takesNull` is set among a chart's values, where a null entry removes a default one. */
  | { readonly kind: "map"; readonly element: TypeRef; readonly takesNull?: boolean }
  | { readonly kind: "object"; readonly id: TypeId }
  | { readonly kind: "union"; readonly members: readonly TypeRef[] }
  /** A JSON document that Kubernetes names as such, like RawExtension. */
  | { readonly kind: "json" }
  /** A value that the schema leaves open. */
  | { readonly kind: "any" }
  /** A Pulumi asset or archive. */
  | { readonly kind: "asset" };

export interface Docs {
  readonly description?: string | undefined;
  /** What the schema says besides its description, in sentences: a default, bounds, rules, or a kind's scope. */
  readonly notes?: string | undefined;
  /** Where the paths of a shared type disagree: each description and note with its paths. It stands in for both. */
  readonly docsByPath?: string | undefined;
}

/** The name that a lock file gives to something. A key other than `name` is a language in which it differs. */
export type LockedName = Readonly<Record<string, string>>;

/** One entry of a lock file. */
export interface LockedPath {
  readonly names: LockedName;
  /** Set if the path shares a type that is not named after it: the id of the path that it is named after, or a pinned name. */
  readonly sharedAs?: string | undefined;
  /** What `sharedAs` was until the shapes came to differ. */
  readonly partedFrom?: string | undefined;
  /** The type of Kubernetes that the path had before it got one of its own. */
  readonly formerCoreType?: TypeId | undefined;
}

/** The names that a lock file has, by id. It also lists what the package no longer declares. */
export interface NameTable {
  readonly resources: ReadonlyMap<TypeId, LockedPath>;
  readonly types: ReadonlyMap<TypeId, LockedPath>;
  readonly enums: ReadonlyMap<TypeId, LockedPath>;
  /** By `childId` of the enum and the value. */
  readonly values: ReadonlyMap<string, LockedPath>;
}

export interface Property extends Docs {
  readonly wireName: string;
  readonly type: TypeRef;
  /** Whether the property is a required input, an optional one, or no input. */
  readonly input: "required" | "optional" | "never";
  /** Whether it is an output that is always present, one that may be absent, or no output. */
  readonly output: "always" | "maybe" | "never";
  /** The schema requires it, but the server fills in a default first. So it is an optional input. */
  readonly requiredWithDefault?: boolean | undefined;
  readonly default?: unknown;
  /** The environment variable that supplies a missing value. */
  readonly environment?: string | undefined;
  readonly nullable?: boolean | undefined;
  readonly secret?: boolean | undefined;
  /** The deprecation message. */
  readonly deprecated?: string | undefined;
  /** Set when Terraform writes the property as a block. */
  readonly block?: { readonly nesting: Nesting; readonly min: number; readonly max: number | undefined };
  readonly origin?: Origin | undefined;
}

/** `path` starts with a name from the schema, such as a kind. For an inline type, the fields that lead to it follow. */
export interface TypeName {
  readonly id: TypeId;
  readonly path: readonly string[];
}

export type Collection = "array" | "map";

/** Collections around an element, innermost first: `["array", "map"]` is a map of arrays. */
export type Layers = readonly Collection[];

/** The typed wrappers that a language without generic outputs has to declare for an object type. */
export interface Wrappers {
  readonly pointer: boolean;
  /** Each entry comes after the entries that it wraps. */
  readonly collections: readonly Layers[];
}

interface Declaration extends TypeName, Docs {
  readonly module: ModuleId;
  readonly deprecated?: string | undefined;
  readonly origin?: Origin | undefined;
  /** Set if a lock file knows the declaration: the names that it has for fields or values, present or removed. */
  readonly lockedMembers?: ReadonlyMap<string, LockedName> | undefined;
}

interface Shareable extends Declaration {
  /** The other inline types that have this shape. Each `description` and `default` here is that of `path`. */
  readonly sharedBy?: readonly TypeName[] | undefined;
  /** A name for the shape that none of its paths gives. Its own path is then among `sharedBy`. */
  readonly pinnedName?: string | undefined;
  /** Set if `pinnedName` is not the user's choice, but the locked name of this removed path. */
  readonly namedAfter?: TypeId | undefined;
}

export interface ObjectType extends Shareable {
  readonly properties: readonly Property[];
  /** Keys other than the properties are accepted too. */
  readonly open?: boolean | undefined;
  /** Set for Terraform's `object` type, whose values must have every key. */
  readonly needsEveryKey?: boolean | undefined;
  /** The schema has a `required` list, which replaces an earlier one in a merge. */
  readonly listsRequired?: boolean | undefined;
  /** Set on the top-level schema of a Kubernetes kind. */
  readonly apiKind?: ApiKind | undefined;
  /** Set on a Patch variant: the type that it derives from. */
  readonly patchOf?: TypeId | undefined;
  /** Set on an extension's own copy of a type of its base SDK. */
  readonly copyOf?: TypeId | undefined;
  readonly wrappers?: Wrappers | undefined;
}

export interface ApiKind {
  readonly apiVersion: string;
  readonly kind: string;
  /** The server keeps a `status` that a user sends, because the kind has no status subresource. */
  readonly statusIsInput?: boolean;
  readonly scope?: KindScope | undefined;
}

export interface EnumType extends Shareable {
  readonly primitive: Primitive;
  readonly values: readonly (string | number)[];
  /** It is declared for its constants, though no field has it as its type. */
  readonly isUnreferenced?: boolean | undefined;
}

export type ResourceRole =
  /** A Kubernetes kind, a list of one, or a partial update of one. */
  | "object"
  | "list"
  | "patch"
  /** A resource of the provider that is no Kubernetes kind, such as a Helm release, or any Terraform resource. */
  | "managed"
  /** A group of resources that the provider constructs. */
  | "component"
  /** A Kubernetes object whose kind the caller gives. */
  | "untyped"
  | "untyped-patch"
  | "data-source"
  /** A Terraform resource that is kept in neither plan nor state. Only a package for the `cdktn` runtime has these. */
  | "ephemeral"
  | "provider";

export interface Resource extends Declaration {
  readonly role: ResourceRole;
  /** The Pulumi type token, or the Terraform type name. Empty for the untyped roles. */
  readonly token: string;
  readonly properties: readonly Property[];
  readonly open?: boolean | undefined;
  /** Other tokens under which a stack may know the same object. */
  readonly aliases: readonly string[];
  /** Set for the roles `object`, `list` and `patch`. */
  readonly apiKind?: ApiKind | undefined;
  readonly patchOf?: TypeId | undefined;
  /** Set on the typed `Chart` and `Release` of a Helm chart. They have the tokens of the provider's untyped ones. */
  readonly chart?: ChartReference | undefined;
}

export interface FunctionParameter {
  readonly name: string;
  readonly description: string | undefined;
  /** An object is `any` here. */
  readonly type: TypeRef;
  readonly isNullable: boolean;
  /** It is the last, and takes any number of values. */
  readonly isVariadic: boolean;
}

/** A function that a Terraform provider defines. */
export interface ProviderFunction extends Docs {
  readonly name: string;
  readonly deprecated: string | undefined;
  readonly parameters: readonly FunctionParameter[];
  readonly returns: TypeRef;
}

export interface Module {
  readonly id: ModuleId;
  readonly group: string;
  /** Empty for a module that holds a group's unversioned members. */
  readonly version: string;
  /** The short form of the group that is unique in the package. */
  readonly label: string;
  /** Kubernetes or its Pulumi provider defines the group. */
  readonly builtIn: boolean;
  /** The module is one of those that `Package.base` declares. */
  readonly external?: boolean;
  /** The module's part of a lock file. */
  readonly names?: NameTable | undefined;
  /** Set for the module of a Helm chart, `charts/NAME`. */
  readonly chart?: ChartReference | undefined;
  /** A Terraform provider's functions, in a package for the `cdktn` runtime. */
  readonly functions?: readonly ProviderFunction[] | undefined;
  /** The collections of scalars that the module's properties use, each after those that it wraps. */
  readonly scalarCollections?: readonly { readonly element: Primitive | "any" | "asset"; readonly layers: Layers }[];
}

/** One type of a base SDK. Go declares every type, and the other languages only those that a resource reaches. */
export interface BaseType {
  readonly isInput: boolean;
  readonly isOutput: boolean;
  readonly wrappers: Wrappers;
  /** Whether each field is required. It is set for the types that an extension's own fields commonly have. */
  readonly fields?: Readonly<Record<string, boolean>> | undefined;
}

/** The SDK that an extension builds on. Each target's settings say where to find it in that language. */
export interface BasePackage {
  /** The name of its Pulumi package. */
  readonly name: string;
  /** The modules that an extension takes from it. */
  readonly modules: readonly ModuleId[];
  readonly types: ReadonlyMap<TypeId, BaseType>;
}

/** A type that a CRD spells inline, and the type of Kubernetes that stands for it. */
export interface CoreTypeMatch {
  /** The id that the inline type would have. */
  readonly id: TypeId;
  /** `GROUP/VERSION/Kind.field.field`. */
  readonly path: string;
  readonly type: TypeId;
  readonly reason: "structure" | "descriptions" | "lock" | "config";
}

export interface Package {
  /** A base SDK holds the provider, an extension builds on a base SDK, and `terraform` holds Terraform providers. */
  readonly flavor: "base" | "extension" | "terraform";
  /** Set for an extension. */
  readonly base?: BasePackage | undefined;
  readonly modules: ReadonlyMap<ModuleId, Module>;
  readonly resources: readonly Resource[];
  readonly types: ReadonlyMap<TypeId, ObjectType>;
  readonly enums: ReadonlyMap<TypeId, EnumType>;
  /** The provider's stack configuration. */
  readonly config: readonly Property[];
  /** Resources that the selection left out. Their names stay reserved, so that a subset has the names of the whole. */
  readonly omitted: readonly Resource[];
  /** Set with `coreTypes`. */
  readonly coreTypes?: readonly CoreTypeMatch[] | undefined;
}

/** What lowering makes of one document, before the fragments are merged. */
export interface Fragment {
  readonly modules: readonly Omit<Module, "label">[];
  readonly types: readonly ObjectType[];
  readonly enums: readonly EnumType[];
  readonly resources?: readonly Resource[];
}
