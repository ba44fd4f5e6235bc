// What a chart's `values.yaml` says at one path. The model can't tell, since all the entries of a map have one type there.
import { memoized } from "../common/collections.ts";
import { asObject } from "../common/document.ts";
import { pointerSegment } from "../common/origin.ts";
import type { ChartSchema } from "../schema/ir/chart.ts";

/** A text without its layout and full stops, by which a schema's description is matched with the comment that it was made from. */
const wordsOf = (text: string): string => text.replace(/\.?(?:\s+(?:-- )?|$)/g, " ").trim();

/** Whether a text has all the words of another, in their order. A schema's tool may drop some of a comment's lines. */
function hasWordsOf(whole: string, part: string): boolean {
  const wanted = wordsOf(part).split(" ");
  return (
    wordsOf(whole)
      .split(" ")
      .reduce((found, word) => found + Number(word === wanted[found]), 0) === wanted.length
  );
}

export class ChartValue {
  readonly default: unknown;
  /** Two values with the same key have the same docs below them. */
  readonly key: string;
  private readonly chart: ChartSchema;
  /** Unset below an entry of a map that `values.yaml` does not have. */
  private readonly pointer: string | undefined;
  /** Below a map: whether a description is the comment of just one of its entries. */
  private readonly map: { readonly pointer: string; readonly isOfOneEntry: (text: string) => boolean } | undefined;

  private constructor(chart: ChartSchema, pointer: string | undefined, value: unknown, map: ChartValue["map"]) {
    [this.chart, this.pointer, this.default, this.map] = [chart, pointer, value, map];
    this.key = [chart.name, this.keys.length > 0 ? pointer : "-", map?.pointer].join(" ");
  }

  static rootOf(chart: ChartSchema): ChartValue {
    return new ChartValue(chart, "", chart.defaults, undefined);
  }

  /** Those of its default. */
  get keys(): string[] {
    return Object.keys(asObject(this.default));
  }

  /** Whether anything below it differs from what its type says. */
  get hasOwnDocsBelow(): boolean {
    return this.keys.length > 0 || this.map !== undefined;
  }

  /** Without a key, it stands for an entry that `values.yaml` does not have. */
  at(key: string | undefined): ChartValue {
    const holder = asObject(this.default);
    const pointer =
      key === undefined || this.pointer === undefined ? undefined : `${this.pointer}/${pointerSegment(key)}`;
    return new ChartValue(
      this.chart,
      pointer,
      key !== undefined && Object.hasOwn(holder, key) ? holder[key] : undefined,
      this.map,
    );
  }

  /** The same value, as a map whose entries share a type. */
  asMap(): ChartValue {
    const { chart, pointer = "" } = this;
    const inEntries = (value: ChartValue): string[] => [
      wordsOf(value.comments?.description ?? ""),
      ...value.keys.flatMap((key) => inEntries(value.at(key))),
    ];
    const entries = this.keys.map((key) => inEntries(this.at(key)).join("\n"));
    const isOfOneEntry = memoized((text: string) => entries.filter((one) => one.includes(wordsOf(text))).length === 1);
    return new ChartValue(chart, pointer, this.default, { pointer, isOfOneEntry });
  }

  get comments(): ReturnType<ChartSchema["comments"]["get"]> {
    return this.pointer === undefined ? undefined : this.chart.comments.get(this.pointer);
  }

  /**
   * Its whole comment, with what the description of its type adds. A tool that makes a schema from the comments gives
   * all the entries of a map those of one entry, so such a description is left out.
   */
  description(ofType: string | undefined): string | undefined {
    const own = this.comments?.description;
    const isSaid =
      ofType && (hasWordsOf(own ?? "", ofType) || wordsOf(this.comments?.nearby ?? "").includes(wordsOf(ofType)));
    const added = !ofType || isSaid || this.map?.isOfOneEntry(ofType) ? undefined : ofType;
    return (this.pointer === "" ? ofType : [own, added].filter(Boolean).join("\n\n")) || undefined;
  }
}
