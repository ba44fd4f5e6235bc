// Collects comment lines under the value that they are about.
import type { ValueComments } from "../../common/chart.ts";
import { groupBy } from "../../common/collections.ts";
import { keysOfPointer, pointerSegment } from "../../common/origin.ts";
import { MARK, NAMED, PARAMETER, isKey, isYaml } from "./comment-lines.ts";

interface Entry {
  readonly description: string[];
  readonly nearby: string[];
  defaultText?: string | undefined;
}

const MAX_ABSENT_LINES = 50;

export class GatheredComments {
  private readonly entries = new Map<string, Entry>();
  private readonly defaults: unknown;
  private readonly present: ReadonlySet<string>;
  private readonly byDottedPath: ReadonlyMap<string, string[]>;

  /** `pointers` are those of all the keys and items of `defaults`. */
  constructor(defaults: unknown, pointers: readonly string[]) {
    this.defaults = defaults;
    this.present = new Set(pointers);
    this.byDottedPath = groupBy(pointers, (pointer) => keysOfPointer(pointer).join("."));
  }

  describe(pointer: string, lines: readonly string[]): void {
    if (this.listAround(pointer) !== undefined) return this.addNearby(pointer, lines);
    for (const line of lines) {
      const [, shown] = /^@default +(?:-- *)?(.*)/.exec(line) ?? [];
      if (shown === undefined) this.entryOf(pointer).description.push(line.replace(MARK, ""));
      else this.entryOf(pointer).defaultText = shown;
    }
  }

  addNearby(pointer: string, lines: readonly string[]): void {
    if (lines.some(Boolean))
      this.entryOf(this.listAround(pointer) ?? pointer).nearby.push(lines.join("\n").replace(/^\n+/, "").trimEnd());
  }

  /** Prose above or beside a key that is commented out describes that key, which a template may read all the same. */
  describeAbsent(holder: string, lines: readonly string[]): void {
    let prose: string[] = [];
    for (const line of lines) {
      if (isKey(line)) {
        const pointer = `${holder}/${pointerSegment(line.slice(0, line.indexOf(":")))}`;
        const isKnown = this.present.has(pointer) || this.entries.has(pointer);
        const beside = /^[^"']* # +(.*)/.exec(line)?.slice(1) ?? [];
        if (!isKnown && this.listAround(pointer) === undefined) this.describe(pointer, [...prose, ...beside]);
      }
      prose = isYaml(line) ? [] : [...prose.slice(-MAX_ABSENT_LINES), line];
    }
  }

  /** A line that names a value is about that value, and so are the lines after it. Returns the lines before the first. */
  takeNamed(lines: readonly string[], fallback: string): string[] {
    const starts = lines.flatMap((line, index) => (this.namingOf(line) ? index : []));
    starts.forEach((start, number) => {
      const [, path = "", modifiers = "", first = ""] = this.namingOf(lines[start] ?? "") ?? [];
      const [pointer, rest] = [this.pointerAt(path), lines.slice(start + 1, starts[number + 1])];
      const [, shown] = /(?:^|,) *default: *(.*)/.exec(modifiers) ?? [];
      if (pointer !== undefined && this.listAround(pointer) === undefined)
        return this.describe(pointer, [first, ...rest, ...(shown === undefined ? [] : [`@default ${shown}`])]);
      const holders = [...path.matchAll(/[.[]/g)].map(({ index }) => this.pointerAt(path.slice(0, index)));
      this.addNearby(holders.findLast(Boolean) ?? fallback, [`${path}: ${first}`, ...rest]);
    });
    return lines.slice(0, starts[0]);
  }

  byPointer(): Map<string, ValueComments> {
    return new Map(
      [...this.entries].map(([pointer, { description, nearby, defaultText }]) => [
        pointer,
        {
          description: description.join("\n").trim() || undefined,
          nearby: nearby.join("\n\n") || undefined,
          defaultText,
        },
      ]),
    );
  }

  private entryOf(pointer: string): Entry {
    const entry = this.entries.get(pointer) ?? { description: [], nearby: [] };
    this.entries.set(pointer, entry);
    return entry;
  }

  /** The outermost list that holds a value. The reference shows a list whole, so its items have no docs of their own. */
  private listAround(pointer: string): string | undefined {
    let [value, above] = [this.defaults, ""];
    for (const key of keysOfPointer(pointer)) {
      if (Array.isArray(value)) return above;
      value = (value as Record<string, unknown> | undefined)?.[key];
      above += `/${pointerSegment(key)}`;
    }
    return undefined;
  }

  private pointerAt(path: string): string | undefined {
    return this.byDottedPath.get(path.replace(/\[(\d+)\]/g, ".$1").replaceAll('"', ""))?.[0];
  }

  private namingOf(line: string): string[] | undefined {
    const named = NAMED.exec(line);
    return PARAMETER.exec(line) ?? (named && this.pointerAt(named[1] ?? "") !== undefined ? named : undefined);
  }
}
