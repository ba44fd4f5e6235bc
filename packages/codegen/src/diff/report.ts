import increment from "semver/functions/inc.js";
import { compareText } from "../ir/collections.ts";
import { CHANGE_CLASSES, type Change } from "./change.ts";

export interface Report {
  /** `none` means that no API changed; a release with other changes is a patch. */
  readonly bump: "major" | "minor" | "none";
  /** Set when the current version is known. */
  readonly nextVersion: string | undefined;
  readonly changes: readonly Change[];
}

export function makeReport(changes: readonly Change[], version: string | undefined): Report {
  const order = Object.keys(CHANGE_CLASSES);
  const sorted = changes.toSorted(
    (a, b) => order.indexOf(a.class) - order.indexOf(b.class) || compareText(a.subject, b.subject),
  );
  const bump = changes.some(({ breaking }) => breaking) ? "major" : changes.length > 0 ? "minor" : "none";
  // Before 1.0, package managers take a new minor version as a break.
  const step = bump === "none" ? "patch" : version?.startsWith("0.") ? (bump === "major" ? "minor" : "patch") : bump;
  return { bump, nextVersion: (version && increment(version, step)) || undefined, changes: sorted };
}

function proposal({ bump, nextVersion, changes }: Report): string {
  const breaking = changes.filter((found) => found.breaking).length;
  const counts =
    bump === "none" ? "No API changed" : `${breaking} breaking and ${changes.length - breaking} other changes`;
  return `${counts}. Proposed version bump: ${bump === "none" ? "patch" : bump}${nextVersion ? ` (${nextVersion})` : ""}.\n`;
}

const oneLine = (text: string): string => text.replace(/[\p{Cc}\p{Cf}]+/gu, " ");

export function asText(report: Report): string {
  const lines = report.changes.map(
    (found) =>
      `${found.breaking ? "BREAKING" : "ok      "} ${found.class} ${oneLine(found.subject + (found.detail && `: ${found.detail}`))}\n`,
  );
  return lines.join("") + proposal(report);
}

export function asMarkdown(report: Report): string {
  const escape = (text: string): string => oneLine(text).replace(/[\\`*_[\]<>&|~#]/g, "\\$&");
  const code = (text: string): string => (text.includes("`") ? escape(text) : `\`${oneLine(text)}\``);
  let notes = `# Release notes\n\n${proposal(report)}`;
  for (const [index, found] of report.changes.entries()) {
    const previous = report.changes[index - 1];
    if (previous?.breaking !== found.breaking)
      notes += `\n## ${found.breaking ? "Breaking changes" : "Other changes"}\n`;
    if (previous?.class !== found.class) notes += `\n### ${CHANGE_CLASSES[found.class][1]}\n\n`;
    notes += `- ${code(found.subject)}${found.detail && `: ${escape(found.detail)}`}\n`;
  }
  return notes;
}
