import type { Document, JsonObject } from "../../../common/document.ts";
import type { Reporter } from "../../../diagnostics/reporter.ts";
import type { Schemas } from "../../ir/schema.ts";

/** Reads one format of input into the schema IR. */
export interface Frontend {
  /** The format's name in messages. */
  readonly title: string;
  /** A document's content says what it is, and never its file's name. */
  recognizes(value: JsonObject, document: Document): boolean;
  read(document: Document, reporter: Reporter): Partial<Schemas> | Promise<Partial<Schemas>>;
  /** Matches the text of a file in this format, even of one that does not parse, and no mere mention of the format. */
  readonly mark?: RegExp;
  /** The name of what a document defines, if it is sure to count whatever its folder holds. It is then read at once. */
  wholeName?(value: JsonObject): string | undefined;
  /** What a document in a folder is, if it only looks like a schema. `defined` has the folder's whole names. */
  lookalike?(document: Document, defined: ReadonlySet<string>): string | undefined;
}
