// What a comparison has to know of types that a lock file keeps together.
import { mapValues } from "../ir/collections.ts";
import type { Lock, LockedPath } from "../ir/lock.ts";
import type { Package } from "../ir/model.ts";
import { findProperty } from "../ir/types.ts";
import { pathsOf } from "../targets/shared/naming.ts";
import { type Change, change } from "./change.ts";

/** The lock for the old schema. Generating from the new one may have updated the file already, and that must not hide a move. */
export function beforeParting(lock: Lock): Lock {
  const rejoined = (path: LockedPath): LockedPath => ({ ...path, sharedAs: path.partedFrom ?? path.sharedAs });
  return { ...lock, types: mapValues(lock.types, rejoined), enums: mapValues(lock.enums, rejoined) };
}

/** An output that becomes optional at one path of a shared type does so at all of them. */
export function diffSharedPresence(before: Package, after: Package, known: readonly Change[]): Change[] {
  const told = new Set(known.map(({ subject }) => subject));
  const current = new Map([...after.types.values()].flatMap((type) => pathsOf(type).map(({ id }) => [id, type])));
  return [...before.types.values()].flatMap((old) =>
    (old.patchOf ? [] : pathsOf(old)).flatMap(({ id, path }) =>
      old.properties.flatMap(({ wireName, output, type }) => {
        const now = findProperty(current.get(id) ?? old, wireName);
        const subject = `${old.module}/${[...path, wireName].join(".")}`;
        const isChanged = now && now.output !== output && type.kind !== "array" && type.kind !== "map";
        return isChanged && !told.has(subject)
          ? [
              change(
                "changed-presence",
                subject,
                "changes its output type, along with another path of the type that it shares",
              ),
            ]
          : [];
      }),
    ),
  );
}
