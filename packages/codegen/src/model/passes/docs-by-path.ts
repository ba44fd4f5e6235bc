// The docs of a shared type, where its paths have different ones.
import { groupBy } from "../../common/collections.ts";
import type { Docs } from "../ir/model.ts";

type Path = readonly string[];

/** What one path of a shared type says, of the type or of one of its fields. */
export interface DocsAt extends Docs {
  readonly path: Path;
}

/** A type's text is also on each field that holds it. A field's text is nowhere else, so it gets more room. */
export const MAX_TYPE_DOCS = 500;
export const MAX_FIELD_DOCS = 4000;

/** The most paths that are listed for one text. */
const MAX_LABELS = 16;

/** A text with more paths than this may be given as "Elsewhere". */
const FEW_PATHS = 4;

export const hasSameDocs = (a: Docs, b: Docs): boolean => a.description === b.description && a.notes === b.notes;

/** Returns nothing if all the paths agree. Texts beyond `maxLength` are counted, not shown. */
export function docsByPath(all: readonly DocsAt[], maxLength: number): string | undefined {
  if (all.every((docs) => hasSameDocs(docs, all[0] ?? {}))) return undefined;
  return [variants(all, "description", maxLength), variants(all, "notes", maxLength)].filter(Boolean).join("\n\n");
}

function variants(all: readonly DocsAt[], key: "description" | "notes", maxLength: number): string {
  const byText = groupBy(all, (docs) => docs[key]?.trim() ?? "");
  if (byText.size === 1) return all[0]?.[key] ?? "";
  const texts = [...byText].filter(([text]) => text !== "").sort(([, a], [, b]) => b.length - a.length);
  const labelsOf = labeller([...byText.values()]);
  const paragraphs: string[] = [];
  let [length, unshown] = [0, 0];
  let listsEveryException = !byText.has("");
  for (const [text, group] of texts) {
    if (paragraphs.length > 0 && length + text.length > maxLength) {
      unshown += group.length;
      continue;
    }
    const labels = labelsOf(group);
    const paragraph = `In ${spellPaths(labels)}: ${text}`;
    listsEveryException &&= paragraphs.length === 0 || labels.length <= MAX_LABELS;
    paragraphs.push(paragraph);
    length += paragraph.length;
  }
  // Once the exceptions are all listed, the most common text needs no list of its own.
  const [commonest] = texts;
  if (commonest && commonest[1].length > FEW_PATHS && unshown === 0 && listsEveryException)
    return [...paragraphs.slice(1), `Elsewhere: ${commonest[0]}`].join("\n\n");
  if (unshown > 0) paragraphs.push(`Not shown: the ${key === "notes" ? "rules" : "text"} of ${places(unshown)}.`);
  return paragraphs.join("\n\n");
}

const places = (count: number): string => `${count} more ${count === 1 ? "place" : "places"}`;

/** The paths that end in some fields. `before` leads on by the field that comes before those. */
interface Ending {
  /** The group that has them all, or nothing if they are of several. */
  group: readonly DocsAt[] | undefined;
  readonly before: Map<string, Ending>;
}

/** Names a group's paths by their shortest endings that no path of another group has. */
function labeller(groups: readonly (readonly DocsAt[])[]): (group: readonly DocsAt[]) => string[] {
  const root: Ending = { group: undefined, before: new Map() };
  for (const group of groups) {
    for (const { path } of group) {
      path.reduceRight((shorter, field) => {
        const ending = shorter.before.get(field) ?? { group, before: new Map() };
        if (ending.group !== group) ending.group = undefined;
        shorter.before.set(field, ending);
        return ending;
      }, root);
    }
  }
  return (group) => {
    const labelOf = ({ path }: DocsAt): string => {
      let [ending, start]: [Ending | undefined, number] = [root, path.length];
      while (start > 0 && ending?.group !== group) ending = ending?.before.get(path[--start] ?? "");
      return path.slice(start).join(".");
    };
    return [...new Set(group.map(labelOf))];
  };
}

function spellPaths(paths: readonly string[]): string {
  const shown = paths.slice(0, MAX_LABELS).map((path) => `\`${path.replace(/[`\s]/g, " ")}\``);
  return shown.join(", ") + (paths.length > MAX_LABELS ? ` and ${paths.length - MAX_LABELS} more` : "");
}
