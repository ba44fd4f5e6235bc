import increment from "semver/functions/inc.js";
import { compareText } from "../../common/collections.ts";
import { CHANGE_CLASSES, type Change } from "./change.ts";

export interface Report {
  /** `none` means that no API changed; a release with other changes is a patch. */
  readonly bump: "major" | "minor" | "none";
  /** Set when the current version is known. */
  readonly nextVersion: string | undefined;
  readonly changes: readonly Change[];
}

/** A release may change thousands of descriptions, so those are only counted. `--json` lists them. */
const isRewording = (found: Change): boolean => found.class === "changed-description" && !found.breaking;

export function makeReport(changes: readonly Change[], version: string | undefined): Report {
  const order = Object.keys(CHANGE_CLASSES);
  const sorted = changes.toSorted(
    (a, b) =>
      Number(b.breaking) - Number(a.breaking) ||
      order.indexOf(a.class) - order.indexOf(b.class) ||
      compareText(a.subject, b.subject),
  );
  const bump = changes.some(({ breaking }) => breaking) ? "major" : changes.every(isRewording) ? "none" : "minor";
  // Before 1.0, package managers take a new minor version as a break.
  const step = bump === "none" ? "patch" : version?.startsWith("0.") ? (bump === "major" ? "minor" : "patch") : bump;
  return { bump, nextVersion: (version && increment(version, step)) || undefined, changes: sorted };
}

function proposal({ bump, nextVersion, changes }: Report): string {
  const breaking = changes.filter((found) => found.breaking).length;
  const reworded = changes.filter(isRewording).length;
  const counts =
    bump === "none"
      ? "No API changed"
      : `${breaking} breaking and ${changes.length - breaking - reworded} other changes`;
  const texts = reworded === 0 ? "" : ` ${reworded} ${reworded === 1 ? "description" : "descriptions"} changed.`;
  return `${counts}.${texts} Proposed version bump: ${bump === "none" ? "patch" : bump}${nextVersion ? ` (${nextVersion})` : ""}.\n`;
}

const listed = ({ changes }: Report): Change[] => changes.filter((found) => !isRewording(found));

const explanation = ({ detail, waived }: Change): string =>
  (detail && `: ${detail}`) + (waived === undefined ? "" : ` (waived: ${waived})`);

function verdict({ breaking, waived, effect }: Change): string {
  if (breaking) return "BREAKING";
  return waived !== undefined ? "waived" : effect === "none" ? "ok" : "warning";
}

const oneLine = (text: string): string => text.replace(/[\p{Cc}\p{Cf}]+/gu, " ");

export function asText(report: Report): string {
  const lines = listed(report).map(
    (found) => `${verdict(found).padEnd(8)} ${found.class} ${oneLine(found.subject + explanation(found))}\n`,
  );
  return lines.join("") + proposal(report);
}

export function asMarkdown(report: Report): string {
  const escape = (text: string): string => oneLine(text).replace(/[\\`*_[\]<>&|~#]/g, "\\$&");
  const code = (text: string): string => (text.includes("`") ? escape(text) : `\`${oneLine(text)}\``);
  let notes = `# Release notes\n\n${proposal(report)}`;
  const changes = listed(report);
  for (const [index, found] of changes.entries()) {
    const previous = changes[index - 1];
    if (previous?.breaking !== found.breaking)
      notes += `\n## ${found.breaking ? "Breaking changes" : "Other changes"}\n`;
    if (previous?.class !== found.class || previous.breaking !== found.breaking)
      notes += `\n### ${CHANGE_CLASSES[found.class][1]}\n\n`;
    notes += `- ${code(found.subject)}${escape(explanation(found))}\n`;
  }
  return notes;
}
