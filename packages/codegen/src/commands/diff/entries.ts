// One change that is repeated over many paths is one entry of a report.
import { groupBy } from "../../common/collections.ts";
import type { Change } from "./change.ts";

const MAX_VARIANTS = 4;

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
  const rest = variants.length - MAX_VARIANTS;
  const shown = rest > 1 ? [...variants.slice(0, MAX_VARIANTS), ` and ${rest} more`] : variants;
  const [first = []] = all;
  return `${first.slice(0, head).join("")}{${shown.join(",")}}${first.slice(first.length - tail).join("")}`;
}

/** Where each version has the same paths, both get their own braces. */
function shortForm(subjects: readonly string[]): string {
  const halves = subjects.map((subject) => /^([^/]*\/[^/:]*)?(.*)$/s.exec(subject)?.slice(1) ?? []);
  const [versions = [], paths = []] = [0, 1].map((side) => [...new Set(halves.map((half) => half[side] ?? ""))]);
  return versions.length * paths.length === subjects.length ? braced(versions) + braced(paths) : braced(subjects);
}

/** Changes count as one if they say the same of fields of one name, or move one name. Each entry stands where its first change stood. */
export function entriesOf(changes: readonly Change[]): Change[] {
  const keyOf = ({ subject, ...rest }: Change): string =>
    JSON.stringify([rest, rest.class === "moved-name" || partsOf(subject).at(-1)]);
  return [...groupBy(changes, keyOf).values()].map((same) => {
    const subjects = [...new Set(same.map(({ subject }) => subject))];
    return { ...(same[0] as Change), subject: shortForm(subjects) };
  });
}
