// Tells the user of each name that a run could not keep.
import { groupBy } from "../common/collections.ts";
import { type Origin, wholeFile, within } from "../common/origin.ts";
import type { Reporter } from "../diagnostics/reporter.ts";
import { withoutSuffix } from "../languages/shared/scope.ts";
import { type Lock, lockedName } from "../model/ir/lock.ts";
import type { Package } from "../model/ir/model.ts";
import { moduleOf, parentId } from "../model/ir/types.ts";
import type { ModelSettings } from "../model/passes/settings.ts";
import { targetOf } from "../runtimes/choose.ts";
import { findTarget } from "../runtimes/index.ts";
import type { LockFile } from "./read.ts";
import type { Move, Recorded } from "./record.ts";

const stemOf = (name: string): string => withoutSuffix(name).replace(/(?:(?:Type|Enum|Resource)\d*)+$/, "");

/** A name that gives way gets a suffix. If more than that differs, a person chose the locked one. */
const isEdit = ({ locked, given }: Move): boolean => stemOf(locked) !== stemOf(given);

function holderOf({ section, key, language, locked }: Move, lock: Lock): string | undefined {
  const scopeOf = section === "fields" || section === "values" ? parentId : moduleOf;
  const isHolder = (other: string, name = ""): boolean =>
    other !== key && name.toLowerCase() === locked.toLowerCase() && scopeOf(other) === scopeOf(key);
  return [...lock[section]].find(([other, { names }]) => isHolder(other, lockedName(names, language)))?.[0];
}

/**
 * An edited name that can't be used is an error. Where two things have a right to one name, as after a merge, one has
 * to give way, and the warning says which. A pin in the config wins without a word.
 */
export function reportChanges(
  { file, lock: earlier, isMigrated }: LockFile,
  { lock, moves, parted }: Recorded,
  pkg: Package,
  settings: ModelSettings,
  reporter: Reporter,
): void {
  const at = (...path: string[]): Origin => within(wholeFile(file), ...path);
  const pins = new Set(Object.values(settings.sharedTypes ?? {}).map((name) => name.toLowerCase()));
  // Version 1 did not record every language's constants, so a difference there is only that of the record.
  const isExpected = (move: Move): boolean =>
    !isEdit(move) && (pins.has(move.locked.toLowerCase()) || (isMigrated && move.section === "values"));
  const unexpected = moves.filter((move) => !isExpected(move));
  for (const same of groupBy(unexpected, ({ section, key, locked, given }) =>
    [section, key, locked, given].join(),
  ).values()) {
    const move = same[0] as Move;
    const { section, key, locked, given } = move;
    const languages = same.map(({ language }) => targetOf(pkg.runtime, language).title).join(", ");
    const holder = holderOf(move, lock);
    const why =
      holder === undefined
        ? "that name, or one derived from it, is taken or not allowed"
        : `${holder} has that name too`;
    const start = `in ${languages}, ${key} can't be named "${locked}", since ${why}`;
    if (isEdit(move)) reporter.report("invalid-lock", `${start}; choose another`, at(section, key));
    else reporter.report("moved-name", `${start}; it is now "${given}"`, at(section, key));
  }

  const pinnedModules = settings.modules ?? {};
  const groupsByFolder = groupBy(
    new Map([...pkg.modules.values()].map((one) => [one.group, one])).values(),
    ({ label }) => label.toLowerCase(),
  );
  for (const [group, locked] of earlier.modules) {
    const given = lock.modules.get(group) ?? locked;
    if (Object.hasOwn(pinnedModules, group) || Object.values(pinnedModules).includes(locked)) continue;
    const twin = groupsByFolder
      .get(given.toLowerCase())
      ?.find((other) => other.group !== group && other.label !== given);
    // A name that a run gave is made of the group's own labels.
    const wasEdited = !group.replace(/[.-]/g, "_").startsWith(locked.replace(/\d+$/, ""));
    if (given !== locked && wasEdited)
      reporter.report(
        "invalid-lock",
        `${group} can't be named "${locked}", since another group has that name; choose another`,
        at("modules", group),
      );
    else if (given !== locked)
      reporter.report(
        "moved-name",
        `${group} can't be named "${locked}", since another group has that name too; it is now "${given}"`,
        at("modules", group),
      );
    else if (twin)
      reporter.report(
        "invalid-lock",
        `${group} can't be named "${locked}", since ${twin.group} has the same folder; choose another`,
        at("modules", group),
      );
  }

  // With aliases, every path keeps its name.
  for (const { section, key } of findTarget(pkg.runtime, "java") ? parted : []) {
    const message = `${key} no longer has the type of ${lock[section].get(key)?.partedFrom}, so in Java and Kotlin it has another class`;
    reporter.report("parted-type", message, at(section, key));
  }
  if (pkg.coreTypes && !earlier.coreTypes && earlier.types.size > 0) {
    const message =
      "the paths in this file keep their own types and names; to give one Kubernetes' type, delete its entry or list it in coreTypes.force";
    reporter.report("core-type", message, wholeFile(file));
  }
}
