import { memoized } from "../../../common/collections.ts";
import type { Document, JsonObject } from "../../../common/document.ts";
import type { Reporter } from "../../../diagnostics/reporter.ts";
import type { Schemas } from "../../ir/schema.ts";

/** What the frontends share while they read some inputs. */
export interface Reader {
  readonly reporter: Reporter;
  /** Returns the one copy of a text. CRDs repeat each description many times, and those are most of their bytes. */
  readonly shared: (text: string) => string;
}

export const newReader = (reporter: Reporter): Reader => ({ reporter, shared: memoized((text: string) => text) });

/** Reads one format of input into the schema IR. */
export interface Frontend {
  /** The format's name in messages. */
  readonly title: string;
  /** A document's content says what it is, and never its file's name. */
  recognizes(value: JsonObject, document: Document): boolean;
  read(document: Document, reader: Reader): Partial<Schemas> | Promise<Partial<Schemas>>;
  /** Matches the text of a file in this format, even of one that does not parse, and no mere mention of the format. */
  readonly mark?: RegExp;
  /** The name of what a document defines, if it is sure to count whatever its folder holds. It is then read at once. */
  wholeName?(value: JsonObject): string | undefined;
  /** What a document in a folder is, if it only looks like a schema. `defined` has the folder's whole names. */
  lookalike?(document: Document, defined: ReadonlySet<string>): string | undefined;
}
