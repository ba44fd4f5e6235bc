// A release as text for a terminal, as Markdown for its users, and as the reasons why a version is too low.
import { type Entry, entriesOf } from "../diff/entries.ts";
import { entriesAsMarkdown, entriesAsText, escape, isRewording } from "../diff/report.ts";
import type { Release, SdkRelease } from "./index.ts";
import { type VersionCheck, hasFallen } from "./versions.ts";

const MAX_REWORDINGS = 20;

/** A new Kubernetes rewords thousands of descriptions. That many are only counted. */
function listed({ changes }: SdkRelease): { entries: Entry[]; rest: string } {
  const entries = entriesOf(changes);
  if (entries.filter(isRewording).length <= MAX_REWORDINGS)
    return { entries, rest: changes.length === 0 ? "No changes.\n" : "" };
  const reworded = changes.filter(isRewording).length;
  return { entries: entries.filter((found) => !isRewording(found)), rest: `${reworded} descriptions changed.\n` };
}

function verdict(check: VersionCheck, isOneOfSeveral: boolean): string {
  const { key, languages, old, now, needs, least, ok } = check;
  const step = old === now ? `is still ${now}` : `${hasFallen(check) ? "fell" : "went"} from ${old} to ${now}`;
  const need = needs === "none" ? "no bump is needed" : `the changes need a ${needs} bump`;
  const outcome = ok
    ? `, and ${need}`
    : needs === "none"
      ? `; set it to ${least} or higher`
      : `, but ${need}; set it to ${least} or higher`;
  return `"${key}"${isOneOfSeveral ? ` (${languages.join(", ")})` : ""} ${step}${outcome}`;
}

export function asText({ sdks, since }: Release): string {
  const sections = sdks.map((sdk) => {
    const { entries, rest } = listed(sdk);
    const verdicts = sdk.versions.map((check) => `${verdict(check, sdk.versions.length > 1)}.\n`);
    return `${sdk.name} since ${since}:\n${entriesAsText(entries)}${rest}${verdicts.join("")}`;
  });
  return sections.join("\n");
}

/** The notes are for an SDK's users, so they hold no advice on its version. */
export function asMarkdown({ sdks, since }: Release): string {
  const sections = sdks.map((sdk) => {
    const { entries, rest } = listed(sdk);
    const own = sdk.versions.filter(({ now, languages }) => now !== sdk.version && languages.length > 0);
    const others = own.map(({ now, languages }) => `${languages.join(", ")}: ${now}`).join("; ");
    const title = [sdk.name, sdk.version, others && `(${others})`].filter(Boolean).join(" ");
    return `\n## ${escape(title)}\n${entriesAsMarkdown(entries, "###")}${rest && `\n${rest}`}`;
  });
  return `# Changes since ${escape(since)}\n${sections.join("")}`;
}

export function shortfall(sdk: SdkRelease, check: VersionCheck): string {
  const [had, major = 0] = [check.old, check.least].map((version) => Number.parseInt(version, 10));
  const movesInGo = check.languages.includes("go") && major >= 2 && major !== had;
  const go = movesInGo ? `. A "go.module" must then end in /v${major}` : "";
  return `for ${sdk.name}, ${verdict(check, sdk.versions.length > 1)}${go}`;
}
