// What a lock file says, and the keys by which it is looked up.
import type { LockedName, LockedPath, NameTable, ObjectType, Resource, TypeId } from "./model.ts";

export interface Lock extends NameTable {
  /** Module names, by API group. */
  readonly modules: ReadonlyMap<string, string>;
  /** The fields whose identifier another could claim, by `childId` of `fieldOwner` and their own name. */
  readonly fields: ReadonlyMap<string, LockedPath>;
  /** The type of Kubernetes whose name a path goes by. Unset until a run has `coreTypes` on. */
  readonly coreTypes?: ReadonlyMap<TypeId, TypeId> | undefined;
}

export const NAME_SECTIONS = ["resources", "types", "enums", "fields", "values"] as const;

export type NameSection = (typeof NAME_SECTIONS)[number];

/** A kind's resource has the id of its object type, but reserves more names, so their fields are listed apart. */
export const fieldOwner = (owner: ObjectType | Resource, id: TypeId): string =>
  "role" in owner ? `${id}#resource` : id;

export const lockedName = (locked: LockedName | undefined, language: string): string | undefined =>
  locked && (locked[language] ?? locked["name"]);

/** A type with a pinned name lists its own path as an alias, under an id of its own. */
export const ownPathId = (id: TypeId): TypeId => `${id}#path`;
export const pathId = (id: TypeId): TypeId => id.replace("#path", "");

/** Tells a path from a pinned name, in `sharedAs` and `partedFrom`. */
export const isPathId = (target: string): boolean => target.includes("/");

/** What a locked path's type is named after: its own id, another path's, or a pinned name. */
export function namesakeOf(section: ReadonlyMap<TypeId, LockedPath>, id: TypeId): string | undefined {
  const entry = section.get(id);
  if (entry?.sharedAs === undefined) return entry && id;
  // A Set visits what is added while it is iterated, and so ends a circle that an edit has made.
  const chain = new Set([id]);
  for (const link of chain) chain.add(section.get(link)?.sharedAs ?? link);
  return [...chain].at(-1);
}

/**
 * No two names in plain camel case give one identifier in any language, so a lock need not list them. The exception
 * is the name of the member that an object gains when it starts to take unknown fields.
 */
export const isPlainField = (wireName: string): boolean =>
  /^[a-z][a-z\d]*(?:[A-Z][a-z][a-z\d]*)*$/.test(wireName) && wireName !== "otherFields";
