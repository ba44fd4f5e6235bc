// What a comparison has to know of paths that shared a type and have parted.
import { type Lock, namesakeOf, pathId } from "../../model/ir/lock.ts";
import type { LockedPath, Package, TypeId } from "../../model/ir/model.ts";
import { type Shareable, shapeNumbering } from "../../model/passes/shapes.ts";
import { targetOf } from "../../runtimes/choose.ts";
import type { Language } from "../../runtimes/index.ts";
import { pathsOf } from "../../targets/naming/naming.ts";
import { type Change, change } from "./change.ts";

const byPath = (types: ReadonlyMap<TypeId, Shareable>): Map<TypeId, Shareable> =>
  new Map([...types.values()].flatMap((type) => pathsOf(type).map(({ id }) => [pathId(id), type] as const)));

/**
 * The lock for the old schema. Generating from the new one may have updated the file already, and that must not hide
 * a move. Paths that have come to be equal again stay apart, as they are in the SDK.
 */
export function beforeParting(lock: Lock, after: Package): Lock {
  const shapeOf = shapeNumbering(after);
  function rejoined(section: Lock["types"], types: ReadonlyMap<TypeId, Shareable>): Lock["types"] {
    const typeAt = byPath(types);
    const namedAfter = new Map(
      [...types.values()].map((type) => [type.namedAfter ?? type.pinnedName ?? type.id, type]),
    );
    const before = (id: TypeId, entry: LockedPath): LockedPath => {
      const { partedFrom = "" } = entry;
      const [own, former] = [typeAt.get(id), namedAfter.get(namesakeOf(section, partedFrom) ?? partedFrom)];
      return own && former && shapeOf(own) !== shapeOf(former) ? { ...entry, sharedAs: partedFrom } : entry;
    };
    return new Map([...section].map(([id, entry]) => [id, before(id, entry)]));
  }
  return { ...lock, types: rejoined(lock.types, after.types), enums: rejoined(lock.enums, after.enums) };
}

/** The same for paths that have lost a type of Kubernetes. `build` makes the new package under a lock. */
export async function beforeLosingCoreTypes(lock: Lock, build: (lock: Lock) => Promise<Package>): Promise<Lock> {
  const lost = [...lock.types].flatMap(([id, { formerCoreType }]) =>
    formerCoreType ? [[id, formerCoreType] as const] : [],
  );
  if (lost.length === 0) return lock;
  const restoring = (entries: typeof lost): Lock => ({
    ...lock,
    coreTypes: new Map([...entries, ...(lock.coreTypes ?? [])]),
  });
  const matchAgain = new Set((await build(restoring(lost))).coreTypes?.map(({ id }) => id));
  return restoring(lost.filter(([id]) => !matchAgain.has(id)));
}

/**
 * An alias that becomes a type of its own keeps its name, but a program can no longer give one value to both paths.
 * TypeScript is left out, since it goes by the fields, whose changes are listed anyway.
 */
export function diffAliases(before: Package, after: Package, languages: readonly Language[]): Change[] {
  const affected = languages.filter((language) => {
    const { hasAliases, writesTypeScript } = targetOf(after.runtime, language);
    return hasAliases && !writesTypeScript;
  });
  if (affected.length === 0) return [];
  const typeAt = byPath(after.types);
  return [...before.types.values()].flatMap((old) => {
    const ids = new Set(old.patchOf ? [] : pathsOf(old).map(({ id }) => pathId(id)));
    const [first = "", ...others] = [...ids].filter((id) => typeAt.has(id));
    return others
      .filter((id) => typeAt.get(id) !== typeAt.get(first))
      .map((id) =>
        change("moved-name", `type ${id}`, `in ${affected.join(", ")}, it is no longer an alias of type ${first}`),
      );
  });
}
