// The kinds and their groups, as the site's lists show them.
import { compareText, groupBy } from "../common/collections.ts";
import { DEVICE_NAMES, shorten } from "../languages/shared/identifiers.ts";
import { Scope } from "../languages/shared/scope.ts";
import { type Standing, standingLabel } from "../schema/ir/standing.ts";
import type { Kind } from "../targets/reference.ts";
import { summaryHtml, textHtml } from "./markdown.ts";

export interface ListedKind extends Kind {
  /** Its path in the site. */
  readonly page: string;
  /** Its standing in a few words. */
  readonly label: string | undefined;
  /** As HTML. */
  readonly summary: string;
}

export interface Group {
  readonly name: string;
  readonly page: string;
  readonly kinds: readonly ListedKind[];
  /** Set if all its kinds are deprecated, or all are removed. */
  readonly state: Standing["state"] | undefined;
}

const MAX_NAMED_FIELDS = 4;

function pagesIn(folder: string): (name: string) => string {
  const paths = new Scope(DEVICE_NAMES);
  return (name) =>
    `${folder}/${paths.claim(shorten(name.toLowerCase().replace(/[^a-z\d_]+/g, "-"), 150), "-copy")}.html`;
}

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Many of Terraform's resources have no description. What they require says most about them then. */
function summaryOf({ description, owner: { properties } }: Kind): string {
  if (description) return summaryHtml(description);
  const required = properties.filter(({ input, type }) => input === "required" && type.kind !== "constant");
  const names = required.slice(0, MAX_NAMED_FIELDS).map(({ wireName }) => `<code>${textHtml(wireName)}</code>`);
  const more = required.length > names.length ? ` and ${required.length - names.length} more` : "";
  return `${counted(properties.length, "field")}.${names.length > 0 ? ` Requires ${names.join(", ")}${more}.` : ""}`;
}

/** The provider comes first, and a data source of Terraform right after the resource of its name. */
function sortKey({ owner: { role, token }, title }: Kind): string {
  if (role === "provider") return "";
  const hasPrefix = role === "data-source" || role === "ephemeral";
  return (hasPrefix ? `${token} ${title}` : title).toLowerCase();
}

/** By name, but the removed groups come last. */
export function groupsOf(all: readonly Kind[]): Group[] {
  const [kindPage, groupPage] = [pagesIn("kinds"), pagesIn("groups")];
  const listed = all.map((kind) => ({
    ...kind,
    page: kindPage(kind.selector),
    label: standingLabel(kind.standing),
    summary: summaryOf(kind),
  }));
  return [...groupBy(listed, ({ group }) => group)]
    .sort(([a], [b]) => compareText(a, b))
    .map(([name, kinds]) => ({
      name,
      page: groupPage(name),
      kinds: kinds.sort((a, b) => compareText(sortKey(a), sortKey(b))),
      state: (["deprecated", "removed"] as const).find((state) =>
        kinds.every(({ standing }) => standing.state === state),
      ),
    }))
    .sort((a, b) => Number(a.state === "removed") - Number(b.state === "removed"));
}

/** Among equal matches, the search puts the lowest first. */
export function rankOf({ standing: { state }, sort, owner, relatives }: Kind): number {
  const isSecondChoice = sort !== undefined || (owner.chart !== undefined && owner.role === "managed");
  const hasBetterVersion = state === "current" && owner.apiKind !== undefined && relatives.length > 1;
  return state === "removed"
    ? 8
    : Number(isSecondChoice) * 4 + Number(state === "deprecated") * 2 + Number(hasBetterVersion);
}
