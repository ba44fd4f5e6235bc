import { type Lock, type LockedPath, fieldKey, groupName, isPlainField } from "../ir/lock.ts";
import type { EnumType, LockedName, ObjectType, Package, Resource } from "../ir/model.ts";
import { childId } from "../ir/types.ts";
import { namesIn } from "../render.ts";
import { LANGUAGES, type Language, type SettingsOptions, TARGETS } from "../targets/index.ts";
import { pathsOf } from "../targets/shared/naming.ts";

/** The language whose names are written as `name`. It gives every path a name of its own. */
const MAIN_LANGUAGE = "ts";

/** A name that had to give way to another. It is locked even if its field is plain. */
const hasSuffix = (name: string): boolean => /_\d*$/.test(name);

/**
 * Adds a package's names to a lock. They are those of every language, so that the file does not depend on `--lang`.
 * No entry is removed, since a run may select only some kinds, and a field may come back.
 */
export async function recordNames(pkg: Package, earlier: Lock, options: SettingsOptions): Promise<Lock> {
  const tables: [language: Language, names: Map<string, string>][] = [];
  for (const language of LANGUAGES.filter((name) => TARGETS[name].takes.includes(pkg.flavor)))
    tables.push([language, await namesIn(language, pkg, options)]);
  /** Each language's name for a key of `Target.names`, without its module. */
  const byLanguage = (key: string): [Language, string][] =>
    tables.flatMap(([language, names]) => {
      const name = names.get(key);
      return name === undefined ? [] : [[language, name.slice(name.lastIndexOf(".") + 1)]];
    });
  const mainName = (key: string): string => byLanguage(key).find(([language]) => language === MAIN_LANGUAGE)?.[1] ?? "";
  /** In a language without aliases, a path that shares another's type has no name of its own. */
  const namesOf = (key: string, isAlias = false): LockedName => {
    const name = mainName(key);
    const own = byLanguage(key).filter(
      ([language, other]) => other !== name && (!isAlias || TARGETS[language].hasAliases),
    );
    return { name, ...Object.fromEntries(own) };
  };

  const lock = {
    modules: new Map(earlier.modules),
    resources: new Map(earlier.resources),
    types: new Map(earlier.types),
    enums: new Map(earlier.enums),
    fields: new Map(earlier.fields),
    values: new Map(earlier.values),
    coreTypes: pkg.coreTypes
      ? new Map([...(earlier.coreTypes ?? []), ...pkg.coreTypes.map(({ id, type }) => [id, type] as const)])
      : earlier.coreTypes,
  };
  function recordFields(owner: ObjectType | Resource, id: string, ownerKey: string): void {
    for (const { wireName, onlyAt } of owner.properties) {
      const names = byLanguage(`field "${wireName}" of ${ownerKey}`);
      const isListed = !isPlainField(wireName) || names.some(([, name]) => hasSuffix(name));
      if (isListed && names.length > 0 && (onlyAt?.includes(id) ?? true))
        lock.fields.set(fieldKey(owner, id, wireName), { names: Object.fromEntries(names) });
    }
  }
  function recordPaths(type: ObjectType | EnumType, section: Map<string, LockedPath>, what: "type" | "enum"): string[] {
    const ids = [...new Set(pathsOf(type).map(({ id }) => id.replace("#path", "")))];
    const shared = type.pinnedName ?? mainName(`${what} ${type.id}`);
    for (const id of ids) {
      const isOwner = id === type.id && type.pinnedName === undefined;
      const names = namesOf(`${what} ${id}`, !isOwner);
      const before = section.get(id);
      const hasParted = before?.sharedAs !== undefined && groupName(before) !== shared;
      section.set(id, {
        names,
        sharedAs: isOwner ? undefined : shared,
        partedFrom: hasParted ? before.sharedAs : before?.partedFrom,
      });
    }
    return ids;
  }

  const isOwn = ({ module }: { module: string }): boolean => !pkg.modules.get(module)?.external;
  for (const { group, label, builtIn } of pkg.modules.values()) if (!builtIn) lock.modules.set(group, label);
  for (const resource of pkg.resources.filter(({ patchOf }) => !patchOf)) {
    lock.resources.set(resource.id, { names: namesOf(`resource ${resource.id}`) });
    recordFields(resource, resource.id, `resource ${resource.id}`);
  }
  for (const type of [...pkg.types.values()].filter((one) => isOwn(one) && !one.patchOf)) {
    for (const id of recordPaths(type, lock.types, "type")) recordFields(type, id, `type ${id}`);
  }
  for (const type of [...pkg.enums.values()].filter(isOwn)) {
    for (const id of recordPaths(type, lock.enums, "enum")) {
      for (const value of type.values) {
        const key = `value "${value}" of enum ${id}`;
        const name = mainName(key);
        const suffixed = byLanguage(key).filter(([, own]) => own !== name && hasSuffix(own));
        lock.values.set(childId(id, String(value)), { names: { name, ...Object.fromEntries(suffixed) } });
      }
    }
  }
  return lock;
}
