// A CRD's schema takes many times the memory of its text. In a large run, each waits compressed for its group's turn.
import { deserialize, serialize } from "node:v8";
import { deflateRawSync, inflateRawSync } from "node:zlib";
import { Reporter } from "../diagnostics/reporter.ts";
import type { Document } from "../ir/document.ts";
import type { SchemaDocument } from "../ir/schema.ts";
import { readCrd } from "./crd.ts";

interface PackedCrd extends SchemaDocument {
  readonly packed: Uint8Array;
}

/** The kinds of a CRD, with empty schemas. */
export const outlineOf = (crd: SchemaDocument): SchemaDocument => ({
  ...crd,
  kinds: crd.kinds.map((kind) => ({ ...kind, schema: { origin: kind.schema.origin, types: [] } })),
});

export function packCrd(crd: SchemaDocument, document: Document): PackedCrd {
  // A string that a parser cut from its text keeps all that text alive, and a clone does not.
  const outline = structuredClone(outlineOf(crd));
  return { ...outline, packed: new Uint8Array(deflateRawSync(serialize(document.value), { level: 1 })) };
}

/** What is wrong in it was reported when it was first read. */
export function unpackCrd(crd: SchemaDocument | PackedCrd): SchemaDocument {
  if (!("packed" in crd)) return crd;
  return readCrd({ value: deserialize(inflateRawSync(crd.packed)), origin: crd.origin }, new Reporter());
}
