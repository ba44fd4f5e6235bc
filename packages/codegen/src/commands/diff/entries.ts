// One change that is repeated over many paths is one entry of a report.
import { groupBy } from "../../common/collections.ts";
import type { Change } from "./change.ts";

export interface Entry extends Change {
  /** Set if `subject` leaves out a part of the paths. It has those of each kind in full. */
  readonly paths?: readonly string[] | undefined;
}

const MAX_WIDTH = 120;

/** Each part but the first starts with its "/", ":" or ".". An API group stays whole. */
const partsOf = (subject: string): string[] => subject.split(/(?=[/:])|(?=\.[^/]*$)/);

function sharedLength(lists: readonly (readonly string[])[]): number {
  const [first = []] = lists;
  const index = first.findIndex((part, at) => lists.some((other) => other[at] !== part));
  return index < 0 ? first.length : index;
}

/** As in a shell: `Kiosk.spec{.front,.back}.width`. */
function braced(subjects: readonly string[]): string {
  if (subjects.length < 2) return subjects.join("");
  const all = subjects.map(partsOf);
  const head = sharedLength(all);
  const tail = sharedLength(all.map((parts) => parts.slice(head).reverse()));
  const variants = all.map((parts) => parts.slice(head, parts.length - tail).join(""));
  const [first = []] = all;
  return `${first.slice(0, head).join("")}{${variants.join(",")}}${first.slice(first.length - tail).join("")}`;
}

/** Where each version has the same paths, both get their own braces. */
function spelledOut(subjects: readonly string[]): string {
  const halves = subjects.map((subject) => /^([^/]*\/[^/:]*)?(.*)$/s.exec(subject)?.slice(1) ?? []);
  const [versions = [], paths = []] = [0, 1].map((side) => [...new Set(halves.map((half) => half[side] ?? ""))]);
  return versions.length * paths.length === subjects.length ? braced(versions) + braced(paths) : braced(subjects);
}

/** Of many paths, the subject has only the kinds and what they all end with. */
function subjectOf(subjects: readonly string[]): Pick<Entry, "subject" | "paths"> {
  const whole = spelledOut(subjects);
  const all = subjects.map(partsOf);
  const tail = sharedLength(all.map((parts) => parts.slice(3).reverse()));
  if (whole.length <= MAX_WIDTH || subjects.length < 2 || tail === 0) return { subject: whole };
  const kinds = spelledOut([...new Set(all.map((parts) => parts.slice(0, 3).join("")))]);
  const byKind = groupBy(subjects, (subject) => partsOf(subject)[2] ?? "");
  return {
    subject: `${kinds}…${all[0]?.slice(-tail).join("")} (${subjects.length} paths)`,
    paths: [...byKind.values()].map(spelledOut),
  };
}

/** A change to one version of a kind also sets it apart from the other versions, which one entry can say. */
function withoutEchoes(changes: readonly Change[]): Change[] {
  const bySubject = groupBy(changes, ({ subject, breaking, waived }) => JSON.stringify([subject, breaking, waived]));
  const [echoes, merged] = [new Set<Change>(), new Map<Change, Change>()];
  for (const same of bySubject.values()) {
    for (const echo of same.filter((found) => found.class === "version-mismatch")) {
      const [, versions, detail] = /^compared with (.*?), (?!v\d)(.*)/s.exec(echo.detail) ?? [];
      const cause = same.find((found) => found.detail === detail);
      if (!cause) continue;
      echoes.add(echo);
      merged.set(cause, { ...cause, detail: `${(merged.get(cause) ?? cause).detail}, unlike in ${versions}` });
    }
  }
  return changes.flatMap((found) => (echoes.has(found) ? [] : (merged.get(found) ?? found)));
}

/** A new field with a default is both an addition and a change to stored objects. Its one entry stands with the defaults. */
function withDefaultsOfNewFields(changes: readonly Change[]): Change[] {
  const isAddition = (found: Change): boolean => found.class === "added-field" && !found.breaking;
  const added = new Set(changes.filter(isAddition).map(({ subject }) => subject));
  const isItsDefault = (found: Change): boolean =>
    found.detail.startsWith("default is now ") && added.has(found.subject);
  const defaulted = new Set(changes.filter(isItsDefault).map(({ subject }) => subject));
  return changes.flatMap((found) => {
    if (isItsDefault(found))
      return { ...found, detail: `a new field, whose ${found.detail.replace(" is now ", " is ")}` };
    return isAddition(found) && defaulted.has(found.subject) ? [] : found;
  });
}

/** Changes count as one if they say the same of fields of one name, or move one name. Each entry stands where its first change stood. */
export function entriesOf(changes: readonly Change[]): Entry[] {
  const keyOf = ({ subject, ...rest }: Change): string =>
    JSON.stringify([rest, rest.class === "moved-name" || partsOf(subject).at(-1)]);
  return [...groupBy(withDefaultsOfNewFields(withoutEchoes(changes)), keyOf).values()].map((same) => {
    const subjects = [...new Set(same.map(({ subject }) => subject))];
    return { ...(same[0] as Change), ...subjectOf(subjects) };
  });
}

const MAX_ROUTINE_ENTRIES = 8;

/** On a screen, dozens of new fields or moved names would push the rest out of sight. Each module gets one line for them. */
export function withRoutineFolded(entries: readonly Change[]): Change[] {
  const crowded = (["added-field", "moved-name"] as const).filter(
    (name) => entries.filter((entry) => entry.class === name).length > MAX_ROUTINE_ENTRIES,
  );
  const moduleOf = ({ subject }: Change): string =>
    /(?:^|(?<= ))(?:charts\/)?[^ /{:]+(?=[/{:])/.exec(subject)?.[0] ?? "";
  const keyOf = (entry: Change, index: number): string =>
    crowded.some((name) => name === entry.class)
      ? JSON.stringify([entry.class, entry.breaking, entry.waived, moduleOf(entry)])
      : String(index);
  const groups = groupBy(entries.entries(), ([index, entry]) => keyOf(entry, index));
  return [...groups.values()].map((same) => {
    const [, first] = same[0] as [number, Change];
    const remedy = first.class === "moved-name" ? ", most of which a lock file prevents" : "";
    return same.length < 2
      ? first
      : {
          ...first,
          subject: moduleOf(first) || "in the top module",
          detail: `${same.length} entries${remedy}; --markdown lists each`,
        };
  });
}
