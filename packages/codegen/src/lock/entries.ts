// The names that a package has in every language, under the keys of the lock file.
import { type NameSection, fieldOwner, isPlainField, pathId } from "../ir/lock.ts";
import type { EnumType, ObjectType, Package, Resource } from "../ir/model.ts";
import { childId } from "../ir/types.ts";
import { namesIn } from "../render.ts";
import { type Language, type SettingsOptions, TARGETS } from "../targets/index.ts";
import { pathsOf } from "../targets/shared/naming.ts";
import { withoutSuffix } from "../targets/shared/scope.ts";
import { languagesOf } from "./languages.ts";

export interface Entry {
  readonly section: NameSection;
  readonly key: string;
  /** Each language that has a name for it. */
  readonly names: readonly (readonly [language: Language, name: string])[];
  readonly sharedAs?: string | undefined;
  /** The config chose the name of the type that it shares. */
  readonly isPinned?: boolean;
  /** A field that has the name that it would have anyway, and that nothing can take from it. */
  readonly isPlain?: boolean;
}

/** `hasEntries` says whether the lock has fields of an owner. The plain fields of other owners are left out. */
export async function entriesOf(
  pkg: Package,
  options: SettingsOptions,
  hasEntries: (owner: string) => boolean,
): Promise<Iterable<Entry>> {
  const tables = new Map<Language, Map<string, string>>();
  for (const language of new Set([...languagesOf("types"), ...languagesOf("fields")]))
    tables.set(language, await namesIn(language, pkg, options));
  /** Looks up a key of `Target.names`, and drops each name's module. */
  const finder = (section: NameSection): ((key: string) => Entry["names"]) => {
    const languages = languagesOf(section);
    return (key) =>
      languages.flatMap((language) => {
        const name = tables.get(language)?.get(key);
        return name === undefined ? [] : [[language, name.slice(name.lastIndexOf(".") + 1)] as const];
      });
  };
  const [namesOf, fieldNamesOf] = [finder("types"), finder("fields")];
  const idsOf = (type: ObjectType | EnumType): string[] => [...new Set(pathsOf(type).map(({ id }) => pathId(id)))];

  function* fields(owner: ObjectType | Resource, what: string, ids: readonly string[]): Iterable<Entry> {
    const owners = ids.map((id) => fieldOwner(owner, id));
    const withEntries = owners.filter(hasEntries);
    for (const { wireName } of owner.properties) {
      const names = fieldNamesOf(`field "${wireName}" of ${what} ${owner.id}`);
      const isPlain = isPlainField(wireName) && names.every(([, name]) => name === withoutSuffix(name));
      for (const id of isPlain ? withEntries : owners)
        yield { section: "fields", key: childId(id, wireName), names, isPlain };
    }
  }
  function* paths(type: ObjectType | EnumType, what: "type" | "enum"): Iterable<Entry> {
    const namesake = type.namedAfter ?? type.pinnedName ?? type.id;
    const isPinned = type.pinnedName !== undefined && type.namedAfter === undefined;
    for (const id of idsOf(type)) {
      // In a language without aliases, a path that shares another's type has no name of its own.
      const names = namesOf(`${what} ${id}`).filter(([language]) => id === namesake || TARGETS[language].hasAliases);
      yield { section: `${what}s`, key: id, names, sharedAs: id === namesake ? undefined : namesake, isPinned };
    }
  }
  function* values(type: EnumType, id: string): Iterable<Entry> {
    const enumNames = new Map(namesOf(`enum ${id}`));
    for (const value of type.values) {
      const key = `"${value}" of enum ${id}`;
      // Where a constant stands beside the types, its name is the enum's and then the value's.
      const names = namesOf(`value ${key}`).map(([language, name]) => {
        const constant = tables.get(language)?.get(`constant ${key}`);
        return [language, constant?.slice(enumNames.get(language)?.length) ?? name] as const;
      });
      yield { section: "values", key: childId(id, String(value)), names };
    }
  }
  /** Some languages declare their own copy of a base SDK's type, which can compete for a name. */
  function* copies(): Iterable<Entry> {
    const keys = [...tables.values()].flatMap((names) =>
      [...names.keys()].filter((key) => /^type .*#copy$/s.test(key)),
    );
    for (const key of new Set(keys)) yield { section: "types", key: key.slice("type ".length), names: namesOf(key) };
  }

  function* all(): Iterable<Entry> {
    const isOwn = ({ module }: { module: string }): boolean => !pkg.modules.get(module)?.external;
    for (const resource of pkg.resources.filter(({ patchOf }) => !patchOf)) {
      yield { section: "resources", key: resource.id, names: namesOf(`resource ${resource.id}`) };
      yield* fields(resource, "resource", [resource.id]);
    }
    for (const type of [...pkg.types.values()].filter((one) => isOwn(one) && !one.patchOf)) {
      yield* paths(type, "type");
      yield* fields(type, "type", idsOf(type));
    }
    for (const type of [...pkg.enums.values()].filter(isOwn)) {
      yield* paths(type, "enum");
      for (const id of idsOf(type)) yield* values(type, id);
    }
    yield* copies();
  }
  return all();
}
