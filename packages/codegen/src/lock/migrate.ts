// Reads version 1 of the lock file into today's form.
import { groupBy } from "../common/collections.ts";
import { CONSTANT_RULES } from "../languages/python/identifiers.ts";
import { plainConstant } from "../languages/shared/identifiers.ts";
import { withoutSuffix } from "../languages/shared/scope.ts";
import type { Lock } from "../model/ir/lock.ts";
import type { LockedPath } from "../model/ir/model.ts";
import { lastSegment, moduleOf, parentId, pathOfId } from "../model/ir/types.ts";

type Section = ReadonlyMap<string, LockedPath>;

export const fromVersion1 = (lock: Lock): Lock => ({
  ...lock,
  types: withNamesakePaths(lock.types),
  enums: withNamesakePaths(lock.enums),
  values: withPythonNames(lock.values),
});

/** Version 1 gave the name of a shared type where version 2 gives the path that has the name. */
function withNamesakePaths(section: Section): Section {
  const owners = new Map<string, string>();
  for (const [id, { names, sharedAs }] of section)
    if (sharedAs === undefined && pathOfId(id).length > 1) owners.set(`${moduleOf(id)} ${names["name"]}`, id);
  return new Map(
    [...section].map(([id, { names, sharedAs, partedFrom }]) => {
      const pathOf = (name: string | undefined): string | undefined => owners.get(`${moduleOf(id)} ${name}`) ?? name;
      return [id, { names, sharedAs: pathOf(sharedAs), partedFrom: pathOf(partedFrom) }];
    }),
  );
}

/** Version 1 left out a Python constant that had no suffix, and one that was spelt as `name` is. */
function withPythonNames(values: Section): Section {
  const migrated = new Map<string, LockedPath>();
  for (const siblings of groupBy(values, ([key]) => parentId(key)).values()) {
    const listed = new Set(siblings.map(([, { names }]) => names["python"]));
    for (const [key, { names }] of siblings) {
      const { name = "", python, ...others } = names;
      const text = lastSegment(key);
      // The key does not say whether the value is a number, but its name does.
      const isNumber = /^Minus\d|^Value\d+Point\d/.test(name) && Number.isFinite(Number(text));
      const plain = plainConstant(isNumber ? Number(text) : text, CONSTANT_RULES);
      const own = python ?? (withoutSuffix(name) === withoutSuffix(plain) && !listed.has(name) ? name : plain);
      migrated.set(key, { names: { name, ...others, ...(own !== name && { python: own }) } });
    }
  }
  return migrated;
}
