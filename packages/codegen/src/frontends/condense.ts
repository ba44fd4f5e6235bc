// Reads each CRD as soon as its file is parsed, so that a folder's parsed files are never all held.
import type { Reporter } from "../diagnostics/reporter.ts";
import { type Document, asObject } from "../ir/document.ts";
import type { SchemaDocument } from "../ir/schema.ts";
import { flattenLists, formatOf } from "./classify.ts";
import { readCrd } from "./crd.ts";
import { isWholeCrd } from "./folders.ts";
import { packCrd } from "./packed-crd.ts";

/** Packing takes time, which a run with less input than this has no need to spend. */
const UNPACKED_BYTES = 48e6;

/** Of its value, only what tells a CRD from other documents is left. */
interface CondensedCrd extends Document {
  readonly crd: SchemaDocument;
}

/** `size` is that of the file in bytes. */
export type Condenser = (documents: readonly Document[], size: number) => Document[];

export function crdCondenser(packs: boolean, reporter: Reporter): Condenser {
  let total = 0;
  function condense(document: Document): Document | CondensedCrd {
    if (formatOf(document) !== "crd" || !isWholeCrd(document)) return document;
    const crd = readCrd(document, reporter);
    const { apiVersion, kind, metadata } = asObject(document.value);
    const value = { apiVersion, kind, metadata: { name: asObject(metadata)["name"] }, spec: { group: "", names: {} } };
    return {
      origin: document.origin,
      value: structuredClone(value),
      crd: packs && total > UNPACKED_BYTES ? packCrd(crd, document) : crd,
    };
  }
  return (documents, size) => {
    total += size;
    return flattenLists(documents).map(condense);
  };
}

export const crdOf = (document: Document | CondensedCrd, reporter: Reporter): SchemaDocument =>
  "crd" in document ? document.crd : readCrd(document, reporter);
