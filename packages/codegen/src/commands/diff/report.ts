import increment from "semver/functions/inc.js";
import { compareText, groupBy } from "../../common/collections.ts";
import { CHANGE_CLASSES, type Change } from "./change.ts";
import { type Entry, entriesOf, withRoutineFolded } from "./entries.ts";
import type { ImpactReport, PlacedImpact } from "./impact.ts";

export interface Report {
  /** `none` means that no API changed; a release with other changes is a patch. */
  readonly bump: "major" | "minor" | "none";
  /** Set when the current version is known. */
  readonly nextVersion: string | undefined;
  readonly changes: readonly Change[];
  /** Set with `--objects` or `--values`. */
  readonly objects?: ImpactReport | undefined;
}

/** A release may change thousands of descriptions, so those are only counted. `--json` lists them. */
export const isRewording = (found: Change): boolean => found.class === "changed-description" && !found.breaking;

const leavesApi = (found: Change): boolean =>
  isRewording(found) || (found.class === "changed-package" && !found.breaking);

/** The lowest release after `version` for a bump. Before 1.0, package managers take a new minor version as a break. */
export function raised(version: string, bump: "major" | "minor" | "patch"): string | undefined {
  return increment(version, version.startsWith("0.") ? (bump === "major" ? "minor" : "patch") : bump) ?? undefined;
}

export function makeReport(changes: readonly Change[], version: string | undefined): Report {
  const order = Object.keys(CHANGE_CLASSES);
  const sorted = changes.toSorted(
    (a, b) =>
      Number(b.breaking) - Number(a.breaking) ||
      order.indexOf(a.class) - order.indexOf(b.class) ||
      compareText(a.subject, b.subject),
  );
  const bump = changes.some(({ breaking }) => breaking) ? "major" : changes.every(leavesApi) ? "none" : "minor";
  return { bump, nextVersion: version && raised(version, bump === "none" ? "patch" : bump), changes: sorted };
}

const listed = ({ changes }: Report): Entry[] => entriesOf(changes.filter((found) => !isRewording(found)));

function proposal(report: Report): string {
  const [{ bump, nextVersion, changes }, entries] = [report, listed(report)];
  const breaking = entries.filter((found) => found.breaking).length;
  const reworded = changes.filter(isRewording).length;
  const counts =
    bump === "none" ? "No API changed" : `${breaking} breaking and ${entries.length - breaking} other changes`;
  const texts = reworded === 0 ? "" : ` ${reworded} ${reworded === 1 ? "description" : "descriptions"} changed.`;
  return `${counts}.${texts} Proposed version bump: ${bump === "none" ? "patch" : bump}${nextVersion ? ` (${nextVersion})` : ""}.\n`;
}

const explanation = ({ detail, waived }: Change): string =>
  (detail && `: ${detail}`) + (waived === undefined ? "" : ` (waived: ${waived})`);

function verdict({ breaking, waived, effect }: Change): string {
  if (breaking) return "BREAKING";
  return waived !== undefined ? "waived" : effect === "none" ? "ok" : "warning";
}

const oneLine = (text: string): string => text.replace(/[\p{Cc}\p{Cf}]+/gu, " ");

const placeOf = ({ file, line }: PlacedImpact): string => (line === undefined ? file : `${file}:${line}`);

function objectsSummary({ compared, unrelated = 0, impacts }: ImpactReport): string {
  if (compared === undefined) {
    const counts = [...groupBy(impacts, ({ outcome }) => outcome)].map(
      ([outcome, same]) => `${same.length} ${outcome}`,
    );
    return `With your values: ${counts.join(", ") || "nothing changes"}.\n`;
  }
  const touched = new Set(impacts.map(({ file, subject }) => `${file} ${subject}`)).size;
  const others =
    unrelated > 0
      ? ` ${unrelated} more ${unrelated === 1 ? "is" : "are"} of a kind that neither side has, or a patch.`
      : "";
  return `The upgrade affects ${touched} of your ${compared} ${compared === 1 ? "object" : "objects"}.${others}\n`;
}

/** One default may alter dozens of objects, which would bury a rejection. */
function folded({ impacts }: ImpactReport): PlacedImpact[] {
  const keyOf = ({ outcome, detail, file, line, subject }: PlacedImpact): string =>
    /^(?:altered|changed)$/.test(outcome) ? detail.replace(/\[\d+\]/g, "") : `${file} ${line} ${subject} ${detail}`;
  return [...groupBy(impacts, keyOf).values()].map(([first, ...others]) => {
    const rest = others.length > 0 ? ` (and the same at ${others.length} more)` : "";
    return { ...(first as PlacedImpact), detail: first?.detail + rest };
  });
}

export function asText(report: Report): string {
  const { objects } = report;
  if (objects) {
    const lines = folded(objects).map((one) =>
      oneLine(`${placeOf(one)}: ${one.outcome} ${one.subject}: ${one.detail}`),
    );
    return [...lines, objectsSummary(objects)].join("\n");
  }
  return entriesAsText(listed(report)) + proposal(report);
}

export function entriesAsText(entries: readonly Change[]): string {
  return withRoutineFolded(entries)
    .map((found) => `${verdict(found).padEnd(8)} ${found.class} ${oneLine(found.subject + explanation(found))}\n`)
    .join("");
}

export const escape = (text: string): string => oneLine(text).replace(/[\\`*_[\]<>&|~#]/g, "\\$&");
const code = (text: string): string => (text.includes("`") ? escape(text) : `\`${oneLine(text)}\``);

export function asMarkdown(report: Report): string {
  const { objects } = report;
  if (objects) {
    const items = folded(objects).map(
      (one) => `- **${one.outcome}** ${code(one.subject)} in ${code(placeOf(one))}: ${escape(one.detail)}\n`,
    );
    return `# Your objects\n\n${objectsSummary(objects)}${items.length > 0 ? "\n" : ""}${items.join("")}`;
  }
  return `# Release notes\n\n${proposal(report)}${entriesAsMarkdown(listed(report), "##")}`;
}

/** `heading` is the mark of the outermost headings. */
export function entriesAsMarkdown(entries: readonly Entry[], heading: string): string {
  let notes = "";
  for (const [index, found] of entries.entries()) {
    const previous = entries[index - 1];
    if (previous?.breaking !== found.breaking)
      notes += `\n${heading} ${found.breaking ? "Breaking changes" : "Other changes"}\n`;
    if (previous?.class !== found.class || previous.breaking !== found.breaking)
      notes += `\n${heading}# ${CHANGE_CLASSES[found.class][1]}\n\n`;
    // A subject such as "the package's name" is no identifier.
    const subject = found.subject.startsWith("the ") ? `T${escape(found.subject.slice(1))}` : code(found.subject);
    notes += `- ${subject}${escape(explanation(found))}\n`;
    // A reader of pasted notes can't ask for the paths that the subject leaves out.
    for (const path of found.paths ?? []) notes += `  - ${code(path)}\n`;
  }
  return notes;
}

/** With `--objects` or `--values`, only those count. */
export function exitCodeOf({ bump, objects }: Report): 0 | 1 | 2 {
  if (!objects) return bump === "major" ? 1 : 0;
  if (objects.impacts.some(({ outcome }) => outcome === "unjudged")) return 2;
  return objects.impacts.some(({ outcome }) => outcome !== "changed" && outcome !== "added") ? 1 : 0;
}
