// What a lock file says, and the keys by which it is looked up.
import type { LockedName, ObjectType, Resource, TypeId } from "./model.ts";
import { childId } from "./types.ts";

export interface LockedPath {
  readonly names: LockedName;
  /** The name of the type that this path shares, if that is not its own. */
  readonly sharedAs?: string | undefined;
  /** The name of the type that it shared until their shapes could no longer be one. */
  readonly partedFrom?: string | undefined;
}

export interface Lock {
  /** Module names, by API group. */
  readonly modules: ReadonlyMap<string, string>;
  readonly resources: ReadonlyMap<TypeId, LockedPath>;
  readonly types: ReadonlyMap<TypeId, LockedPath>;
  readonly enums: ReadonlyMap<TypeId, LockedPath>;
  /** The fields whose identifier another could claim, by their owner's id and their own name. */
  readonly fields: ReadonlyMap<string, LockedPath>;
  /** The values of enums, in the same way. */
  readonly values: ReadonlyMap<string, LockedPath>;
  /** The type of Kubernetes that stands for an inline one. Unset until a run has `coreTypes` on. */
  readonly coreTypes?: ReadonlyMap<TypeId, TypeId> | undefined;
}

export const NAME_SECTIONS = ["resources", "types", "enums", "fields", "values"] as const;

/** A kind's resource has the id of its object type, but reserves more names, so their fields are listed apart. */
export const fieldKey = (owner: ObjectType | Resource, id: TypeId, wireName: string): string =>
  childId("role" in owner ? `${id}#resource` : id, wireName);

export const lockedName = (locked: LockedName | undefined, language: string): string | undefined =>
  locked && (locked[language] ?? locked["name"]);

/** The name that a path's type has in a language without aliases. Paths with the same one share a type. */
export const groupName = ({ names, sharedAs }: LockedPath): string => sharedAs ?? names["name"] ?? "";

/** No two names in plain camel case give one identifier in any language, so a lock need not list them. */
export const isPlainField = (wireName: string): boolean => /^[a-z][a-z\d]*(?:[A-Z][a-z][a-z\d]*)*$/.test(wireName);
