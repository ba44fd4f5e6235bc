// The site's data. A table holds the fields of one object, and `site.js` loads tables in chunks, as the reader unfolds them.
import type { GeneratedFile } from "../languages/shared/files.ts";
import { docLines } from "../languages/shared/text.ts";
import type { Field, Place, Reference } from "../targets/reference.ts";

/** A link to a deep field loads one chunk for each level. */
const CHUNK_BYTES = 48_000;

/** A script can be loaded from `file://`, where `fetch` is refused. */
export const dataScript = (path: string, json: string): GeneratedFile => ({
  path: `data/${path}.js`,
  text: `receive(${JSON.stringify(path)}, JSON.parse(${JSON.stringify(json)}));\n`,
});

/** CRDs keep the line breaks of Go comments, which are ragged at any other width. Lists and indented lines keep theirs. */
export const prose = (text: string | undefined): string | undefined =>
  docLines(text)
    .map(
      (line, index, lines) =>
        line + (/^\S.{50}/.test(line) && /^[\p{L}`("]/u.test(lines[index + 1] ?? "") ? " " : "\n"),
    )
    .join("")
    .trimEnd() || undefined;

export class Tables {
  /** The number of the first table of each chunk. */
  readonly chunkStarts: number[] = [];
  /** For the search: the names of all fields, and for each table its fields' names and tables, by number. */
  readonly names: Map<string, number> = new Map();
  readonly outline: number[][] = [];
  private readonly numbers = new Map<string, number>();
  private readonly places: Place[] = [];
  private readonly reference: Reference;
  private chunk: string[] = [];
  private chunkBytes = 0;

  constructor(reference: Reference) {
    this.reference = reference;
  }

  /** A named type has one table, however many kinds use it, and so a type that contains itself ends. */
  numberOf(place: Place): number {
    const key = [place.side, "role" in place.owner, place.owner.id, ...place.declared.map((owner) => owner?.id)].join(
      "\n",
    );
    if (!this.numbers.has(key)) this.numbers.set(key, this.places.push(place) - 1);
    return this.numbers.get(key) as number;
  }

  /** Writes the tables that have a number so far, and all below them. */
  *write(): Iterable<GeneratedFile> {
    for (let place; (place = this.places[this.outline.length]);) {
      const fields = this.reference.fieldsOf(place).map((field) => this.row(field));
      if (this.chunk.length === 0) this.chunkStarts.push(this.outline.length);
      this.outline.push(fields.flatMap(({ name, table = -1 }) => [this.nameNumber(name), table]));
      const classes = this.reference.classesOf(place).map((one) => one && [one.name, one.import]);
      const json = JSON.stringify({ classes, open: place.owner.open || undefined, fields });
      this.chunk.push(json);
      this.chunkBytes += json.length;
      if (this.chunkBytes > CHUNK_BYTES) yield* this.flush();
    }
  }

  *flush(): Iterable<GeneratedFile> {
    if (this.chunk.length > 0) yield dataScript(String(this.chunkStarts.length - 1), `[${this.chunk.join()}]`);
    [this.chunk, this.chunkBytes] = [[], 0];
  }

  private nameNumber(name: string): number {
    if (!this.names.has(name)) this.names.set(name, this.names.size);
    return this.names.get(name) as number;
  }

  private row({
    name,
    type,
    presence,
    description,
    notes,
    values,
    deprecated,
    names,
    below,
  }: Field): { name: string; table?: number } & Record<string, unknown> {
    return {
      name,
      type,
      presence: presence === "optional" ? undefined : presence,
      description: prose(description),
      notes: prose(notes),
      values,
      deprecated: prose(deprecated),
      names: names.map((one) => one && (one.member === name ? [one.type] : [one.type, one.member])),
      table: below && this.numberOf(below),
    };
  }
}
