// Follows the indentation of the YAML that a template prints, to tell under which keys each value lands.
import { buried } from "./holding.ts";
import { ANY_KIND, type Form, type Manifest, type Use } from "./uses.ts";

/** A key, or the dash of an item, that the current line is inside. */
interface Level {
  readonly column: number;
  /** "*" for an item, or for a key that an action prints. */
  readonly key: string;
  readonly isItem?: boolean;
  /** The key's value has begun. */
  readonly isFilled?: boolean;
  /** That value is a text of several lines. */
  readonly isText?: boolean;
}

/** A value in some output. Its levels are those within that output. */
export interface Spot {
  readonly use: Use;
  readonly form: Form;
  readonly levels: readonly Level[];
  /** Where it starts, if it has no level. */
  readonly column: number;
  readonly isOnOwnLine?: boolean;
  readonly manifest?: Manifest;
}

export interface Printed {
  readonly spots: readonly Spot[];
  /** The levels and the manifest that are open at its end. */
  readonly levels?: readonly Level[] | undefined;
  readonly manifest?: Manifest | undefined;
  /** It starts with a line break. */
  readonly isOnOwnLine?: boolean | undefined;
  /** How far it is indented. */
  readonly column?: number;
}

const moved = (levels: readonly Level[], by: number): Level[] =>
  levels.map((level) => ({ ...level, column: level.column + by }));

export function indented(printed: Printed, by: number, breaksLine: boolean): Printed {
  const spots = printed.spots.map((spot) => ({
    ...spot,
    levels: moved(spot.levels, by),
    column: spot.column + by,
    isOnOwnLine: breaksLine || spot.isOnOwnLine === true,
  }));
  const levels = printed.levels && moved(printed.levels, by);
  const column = (printed.column ?? 0) + by;
  return { ...printed, spots, levels, column, isOnOwnLine: breaksLine || printed.isOnOwnLine };
}

/** Stands in a line for what an action prints. */
const HOLE = "\0";
const LINE = /^( *)((?:- +|-$)*)(?:("[^"]*"|'[^']*'|[^\s"'#{[][^:#]*?) *:(?= |$))? *(.*)/;

const newManifest = (): Manifest => ({ kinds: new Set(), apiVersions: new Set() });

export class Layout {
  levels: readonly Level[] = [];
  private manifest = newManifest();
  private isInList = false;
  private readonly spots = new Map<Use, Map<string, Spot>>();
  private manifests = 0;
  private line = "";
  /** Where the last action started a line of its own. A colon after it makes that a key. */
  private printedColumn = 0;
  /** The levels from before the current line, which is read again as it grows. */
  private outer: readonly Level[] = [];

  get printed(): Printed {
    this.endLine();
    const spots = [...this.spots.values()].flatMap((same) => [...same.values()]);
    return { spots, levels: this.levels, manifest: this.manifest };
  }

  /** Returns the function that goes back to this place, for the other branch of a block. */
  mark(): () => void {
    const { line, outer, levels } = this;
    return () => {
      this.endLine();
      Object.assign(this, { line, outer, levels });
    };
  }

  write(text: string): void {
    if (this.line === "" && text.startsWith(":")) this.line = " ".repeat(this.printedColumn) + HOLE;
    for (const [index, part] of text.split("\n").entries()) {
      if (index > 0) this.endLine();
      this.line += part;
    }
  }

  /** `texts` are the literals that the action may print, with "*" for any other text. */
  place(printed: Printed, texts: readonly string[], trims: boolean): void {
    const [before, rest] = [this.line, this.readLine()];
    const startsLine = before.trim() === "";
    const own = startsLine && !trims && !printed.isOnOwnLine ? indented(printed, before.length, false) : printed;
    const isInline = !startsLine && !own.isOnOwnLine;
    if (isInline && /^["']?$/.test(rest)) for (const text of texts) this.noteHeader(text);
    for (const spot of own.spots) {
      const continuesLine = isInline && !spot.isOnOwnLine;
      const outer = continuesLine ? this.levels : this.levelsAround(spot.levels[0], spot.column);
      const isBuried = outer.at(-1)?.isText || (continuesLine && rest !== "");
      const hasOwnKind = outer.length === 0 && spot.manifest?.kinds.size;
      this.add({
        ...spot,
        form: isBuried ? buried(spot.form) : spot.form,
        levels: isBuried ? outer : [...outer, ...spot.levels],
        manifest: hasOwnKind ? spot.manifest : this.manifest,
      });
    }
    const [first] = own.levels ?? [];
    if (own.isOnOwnLine || (startsLine && first)) this.continueAfter(own, first);
    else this.line += HOLE;
  }

  /** The lines after an included template go on inside its last keys. */
  private continueAfter({ levels = [], manifest, spots, column = 0 }: Printed, first: Level | undefined): void {
    const outer = this.levelsAround(first, spots[0]?.column ?? Infinity);
    const last = outer.at(-1);
    if (!last) {
      for (const kind of manifest?.kinds ?? []) this.manifest.kinds.add(kind);
      for (const version of manifest?.apiVersions ?? []) this.manifest.apiVersions.add(version);
    }
    const isDeeper = last && (first ?? spots[0] ?? last).column > last.column;
    const filled = isDeeper ? outer.with(-1, { ...last, isFilled: true }) : outer;
    this.outer = this.levels = last?.isText ? outer : [...filled, ...levels];
    [this.line, this.printedColumn] = ["", column];
  }

  private add(spot: Spot): void {
    const same = this.spots.get(spot.use) ?? new Map<string, Spot>();
    const kinds = spot.manifest === this.manifest ? this.manifests : [...(spot.manifest?.kinds ?? [])];
    const key = `${spot.form} ${String(kinds)} ${spot.column} ${spot.levels.map((level) => level.key).join(" ")}`;
    this.spots.set(spot.use, same.set(key, spot));
  }

  /** The levels that something at a column is inside. Without `first`, it is a value, which may be a list or a mapping. */
  private levelsAround(first: Level | undefined, valueColumn = 0, levels = this.levels): readonly Level[] {
    const column = first?.column ?? valueColumn;
    const count = levels.findLastIndex((level) => level.column < column) + 1;
    const [key, next] = [levels[count], levels[count + 1]];
    // A list's dashes may stand right under its key.
    const takesDashes = key?.column === column && !key.isItem && (next ? next.column === column : !key.isFilled);
    return levels.slice(0, takesDashes && (!first || first.isItem) ? count + 1 : count);
  }

  private endLine(): void {
    if (this.line.startsWith("---")) {
      this.startManifest();
      [this.levels, this.isInList] = [[], false];
    } else this.noteHeader(this.readLine(true));
    [this.line, this.outer] = ["", this.levels];
  }

  private startManifest(): void {
    this.manifest = newManifest();
    this.manifests++;
  }

  private noteHeader(text: string): void {
    const [level, deeper] = this.levels;
    const value = /^["']?([\w./-]+)["']?\s*(?:#.*)?$/.exec(deeper ? "" : text)?.[1];
    if (text === "*" && !deeper && level?.key === "kind") this.manifest.kinds.add(ANY_KIND);
    if (value && level?.key === "kind") this.manifest.kinds.add(value);
    if (value && level?.key === "apiVersion") this.manifest.apiVersions.add(value);
  }

  /** Sets the levels by the current line, and returns what follows its dashes and its key. */
  private readLine(isWhole = false): string {
    const [last, indent] = [this.outer.at(-1), this.line.search(/\S/)];
    this.levels = this.outer;
    if (indent < 0) return "";
    if (last?.isText && indent > last.column) return HOLE;
    const [, , dashes = "", key, rest = ""] = LINE.exec(this.line.trimEnd()) ?? [];
    const added: Level[] = [...dashes.matchAll(/-/g)].map(({ index }) => ({
      column: indent + index,
      key: "*",
      isItem: true,
    }));
    if (key !== undefined) {
      const name = key.includes(HOLE) ? "*" : key.replace(/^["']|["']$/g, "");
      added.push({ column: indent + dashes.length, key: name, isFilled: /^[^#]/.test(rest) });
    }
    const [first, innermost] = [added[0], added.at(-1)];
    if (!first || !innermost) return rest;
    const outer = this.levelsAround(first, 0, this.outer);
    const own = /^[|>]/.test(rest) ? added.with(-1, { ...innermost, isText: true }) : added;
    // Each item of a List is a manifest.
    const opensList = outer.length === 0 && key === "items" && !this.isInList && this.manifest.kinds.has("List");
    const opensItem = this.isInList && outer.length === 0 && first.isItem;
    if (isWhole) this.isInList ||= opensList;
    if (isWhole && opensItem) this.startManifest();
    this.levels = [...outer, ...own.slice(opensList || opensItem ? 1 : 0)];
    return rest;
  }
}
