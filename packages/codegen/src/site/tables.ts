// The site's fields. A table holds those of one object, and a page loads tables in chunks, as the reader unfolds them.
import { memoized } from "../common/collections.ts";
import type { GeneratedFile } from "../languages/shared/files.ts";
import type { Field, Place, Reference } from "../targets/reference.ts";
import { blockHtml, inlineHtml } from "./markdown.ts";
import { SearchIndex } from "./search-index.ts";

/** A link to a deep field loads one chunk for each level. */
const CHUNK_BYTES = 48_000;

/** A script can be loaded from `file://`, where `fetch` is refused. */
export const dataScript = (path: string, json: string): GeneratedFile => ({
  path: `data/${path}.js`,
  text: `receive(${JSON.stringify(path)}, JSON.parse(${JSON.stringify(json)}));\n`,
});

export class Tables {
  /** The number of the first table of each chunk. */
  readonly chunkStarts: number[] = [];
  readonly index: SearchIndex = new SearchIndex();
  private readonly numbers = new Map<string, number>();
  /** The places that have a number and are not written yet. Writing one adds those below it. */
  private readonly waiting: { readonly number: number; readonly place: Place }[] = [];
  private readonly reference: Reference;
  private readonly pageOf: (resourceId: string) => string | undefined;
  private readonly block = memoized(blockHtml);
  private readonly inline = memoized(inlineHtml);
  private chunk: string[] = [];
  private chunkBytes = 0;

  constructor(reference: Reference, pageOf: (resourceId: string) => string | undefined) {
    this.reference = reference;
    this.pageOf = pageOf;
  }

  /** A named type has one table, however many kinds use it, and so a type that contains itself ends. */
  numberOf(place: Place): number {
    const known = this.numbers.get(place.key);
    if (known !== undefined) return known;
    const number = this.numbers.size;
    this.numbers.set(place.key, number);
    this.waiting.push({ number, place });
    return number;
  }

  /** Writes the tables that have a number so far, and all below them. */
  *write(): Iterable<GeneratedFile> {
    for (const { number, place } of this.waiting) {
      const [fields, classes] = [place.fields(), this.reference.classesOf(place)];
      const rows = fields.map((field) => this.row(field));
      this.index.add(
        place,
        classes,
        fields,
        rows.map(({ table }) => table),
      );
      if (this.chunk.length === 0) this.chunkStarts.push(number);
      const json = JSON.stringify({
        classes: classes.map((one) => one && [one.name, one.import]),
        open: place.owner?.open || undefined,
        fields: rows,
      });
      this.chunk.push(json);
      this.chunkBytes += json.length;
      if (this.chunkBytes > CHUNK_BYTES) yield* this.flush();
    }
    this.waiting.length = 0;
  }

  *flush(): Iterable<GeneratedFile> {
    if (this.chunk.length > 0) yield dataScript(String(this.chunkStarts.length - 1), `[${this.chunk.join()}]`);
    [this.chunk, this.chunkBytes] = [[], 0];
  }

  /** `description`, `descriptions`, `notes`, `defaultText` and `deprecated` are HTML. The rest is text or data. */
  private row(field: Field): { table: number | undefined } & Record<string, unknown> {
    const { name, presence, description, notes, defaultText, deprecated, names, below, refersTo } = field;
    return {
      name,
      type: field.type,
      presence: presence === "optional" ? undefined : presence,
      description: field.descriptions ? undefined : description && this.block(description),
      descriptions: field.descriptions?.map(this.block),
      notes: notes && this.inline(notes),
      default: field.default,
      defaultText: defaultText && this.inline(defaultText),
      comments: field.comments,
      values: field.values,
      deprecated: deprecated && this.inline(deprecated),
      names: names.map((one) => one && (one.member === name ? [one.type] : [one.type, one.member])),
      table: below && this.numberOf(below),
      page: refersTo && this.pageOf(refersTo),
    };
  }
}
