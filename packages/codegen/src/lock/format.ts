// The lock file: JSON with one sorted line for each entry, so that it reads well in a review and merges well.
import { compareText } from "../common/collections.ts";
import { type Lock, NAME_SECTIONS, isPathId } from "../model/ir/lock.ts";
import type { LockedPath } from "../model/ir/model.ts";
import { moduleOf } from "../model/ir/types.ts";
import { DEFAULT_RUNTIMES } from "../runtimes/index.ts";

export const FORMAT_VERSION = 2;

/** A path shares a type only within its module, so the file leaves the module out of `sharedAs` and `partedFrom`. */
export const withModule = (target: string | undefined, id: string): string | undefined =>
  target !== undefined && isPathId(target) ? `${moduleOf(id)}:${target}` : target;

const withoutModule = (target: string | undefined): string | undefined => target?.slice(target.indexOf(":") + 1);

function spell({ names: { name, ...others }, sharedAs, partedFrom, formerCoreType }: LockedPath): string {
  const pairs = [
    ["name", name],
    ...Object.entries(others).sort(([a], [b]) => compareText(a, b)),
    ["sharedAs", withoutModule(sharedAs)],
    ["partedFrom", withoutModule(partedFrom)],
    ["formerCoreType", formerCoreType],
  ].filter(([, value]) => value !== undefined);
  if (pairs.length === 1 && name !== undefined) return JSON.stringify(name);
  return `{ ${pairs.map(([key, value]) => `"${key}": ${JSON.stringify(value)}`).join(", ")} }`;
}

export function formatLock(lock: Lock, runtime: string): string {
  const section = <T>(name: string, entries: ReadonlyMap<string, T>, spellEntry: (entry: T) => string): string => {
    const lines = [...entries]
      .sort(([a], [b]) => compareText(a, b))
      .map(([key, entry]) => `    ${JSON.stringify(key)}: ${spellEntry(entry)}`);
    return `  "${name}": {${lines.length > 0 ? `\n${lines.join(",\n")}\n  ` : ""}}`;
  };
  const sections = [
    ...(runtime === DEFAULT_RUNTIMES.kubernetes ? [] : [`  "runtime": ${JSON.stringify(runtime)}`]),
    section("modules", lock.modules, (label) => JSON.stringify(label)),
    ...NAME_SECTIONS.map((name) => section(name, lock[name], spell)),
    ...(lock.coreTypes ? [section("coreTypes", lock.coreTypes, (type) => JSON.stringify(type))] : []),
  ];
  return `{\n  "version": ${FORMAT_VERSION},\n${sections.join(",\n")}\n}\n`;
}
