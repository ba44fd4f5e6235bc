import { hash } from "node:crypto";
import { lstatSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { conflictSides } from "../common/conflicts.ts";
import { asObject, isObject } from "../common/document.ts";
import { causeOf, failure } from "../diagnostics/diagnostic.ts";

export const MANIFEST_FILE = ".codegen-manifest.json";
const FORMAT_VERSION = 1;

/** What we wrote to a folder, and so what a later run may replace or remove there. */
export interface OutputManifest {
  /** Names alone: a digest of the inputs would make equal schemas, saved differently, give different output. */
  readonly inputs: readonly string[];
  /** The SHA-256 of each file, by path. A run that was cut short leaves both the old digest and the new. */
  readonly files: ReadonlyMap<string, readonly string[]>;
}

export const digestOf = (content: Uint8Array): string => hash("sha256", content);

/** A checkout may have turned our line ends into CRLF, which is no edit. */
export const withLf = (content: Buffer): Buffer =>
  content.includes("\r\n") ? Buffer.from(content.toString().replaceAll("\r\n", "\n")) : content;

export const hasDigest = (content: Buffer, digests: readonly string[]): boolean =>
  [content, withLf(content)].some((form) => digests.includes(digestOf(form)));

/** Whether a path stays within the folder that it is relative to, on any system. */
export function isContained(path: string): boolean {
  return !path.includes("\0") && !/[\\:]|(?:^|\/)\.{0,2}(?:\/|$)/.test(path);
}

/** After a merge conflict, the files of both sides are ours. */
export function readManifest(folder: string): OutputManifest {
  const file = join(folder, MANIFEST_FILE);
  const invalid = (cause: string): Error => failure("invalid-manifest", cause, { file });
  let sides: unknown[];
  try {
    if (!lstatSync(file, { throwIfNoEntry: false })) return { inputs: [], files: new Map() };
    sides = conflictSides(new TextDecoder().decode(readFileSync(file))).map((text): unknown => JSON.parse(text));
  } catch (error) {
    throw invalid(`can't read the manifest: ${causeOf(error)}; restore it, or delete the generated folder`);
  }
  return sides
    .map((side) => checkedManifest(side, invalid))
    .reduce((ours, theirs) => {
      const files = new Map(ours.files);
      for (const [path, digests] of theirs.files) files.set(path, [...(files.get(path) ?? []), ...digests]);
      return { inputs: ours.inputs, files };
    });
}

function checkedManifest(parsed: unknown, invalid: (cause: string) => Error): OutputManifest {
  const { formatVersion, inputs, files } = asObject(parsed);
  if (typeof formatVersion === "number" && formatVersion > FORMAT_VERSION)
    throw invalid("a newer codegen wrote this folder; upgrade to go on with it");
  if (formatVersion !== FORMAT_VERSION || !isObject(files))
    throw invalid("this is not a codegen manifest; restore it, or delete the generated folder");
  const outside = Object.keys(files).find((path) => !isContained(path));
  if (outside !== undefined) throw invalid(`the manifest lists "${outside}", which is outside its folder`);
  return {
    inputs: Array.isArray(inputs) ? inputs.map(String) : [],
    files: new Map(Object.entries(files).map(([path, digests]) => [path, String(digests).split(" ")])),
  };
}

/** The text of `JSON.stringify` with an indent of two, without the slow step through an object of so many keys. */
export function formatManifest({ inputs, files }: OutputManifest): string {
  const frame = JSON.stringify(
    { formatVersion: FORMAT_VERSION, generator: "codegen", inputs, files: {} },
    undefined,
    2,
  );
  const lines = [...files.keys()]
    .sort()
    .map((path) => `    ${JSON.stringify(path)}: ${JSON.stringify(files.get(path)?.join(" "))}`);
  return lines.length === 0 ? `${frame}\n` : `${frame.slice(0, -"}\n}".length)}\n${lines.join(",\n")}\n  }\n}\n`;
}
