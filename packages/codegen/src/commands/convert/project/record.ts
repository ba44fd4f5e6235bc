// A project's record of the objects that it has, by which a later run keeps their names and drops none.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as z from "zod/mini";
import { asObject } from "../../../common/document.ts";
import { causeOf, failure } from "../../../diagnostics/diagnostic.ts";
import type { GeneratedFile } from "../../../languages/shared/files.ts";
import { type Identity, identityOf } from "../../manifests/identity.ts";
import type { KubernetesObject } from "../../manifests/objects.ts";

export const RECORD_FILE = ".codegen-project.json";
const FORMAT_VERSION = 1;

export const PART_NAME = /^[a-z][a-z\d]*$/;

export interface RecordedObject extends Identity {
  /** Its Pulumi name. */
  readonly resource: string;
  /** Unset for an object of the main program. */
  readonly part?: string | undefined;
  readonly retained?: boolean | undefined;
  /** Set if it was adopted: the field managers that wrote it for the user. */
  readonly adoptedFrom?: readonly string[] | undefined;
  /** The fields that keep their live values. */
  readonly ignored?: readonly string[] | undefined;
  /** The other API versions under which a stack may know it. */
  readonly formerVersions?: readonly string[] | undefined;
  /** The keys of the stack's config that it reads. */
  readonly secrets?: readonly string[] | undefined;
}

export interface ProjectRecord {
  readonly language: string;
  readonly objects: readonly RecordedObject[];
}

const [text, texts] = [z.optional(z.string()), z.optional(z.array(z.string()))];
const OBJECT = z.object({
  apiVersion: z.string(),
  kind: z.string(),
  namespace: text,
  name: text,
  prefix: text,
  resource: z.string(),
  part: z.optional(z.string().check(z.regex(PART_NAME))),
  retained: z.optional(z.boolean()),
  adoptedFrom: texts,
  ignored: texts,
  formerVersions: texts,
  secrets: texts,
});
const RECORD = z.object({ formatVersion: z.literal(FORMAT_VERSION), language: z.string(), objects: z.array(OBJECT) });

const unlessEmpty = (texts: readonly string[]): string[] | undefined =>
  texts.length > 0 ? [...new Set(texts)] : undefined;

/** What a run knows of an object, with what has to last from the `earlier` record of it. */
export function entryOf(
  object: KubernetesObject,
  resource: string,
  earlier: RecordedObject | undefined,
): RecordedObject {
  const versions = earlier ? [...(earlier.formerVersions ?? []), earlier.apiVersion] : [];
  return {
    ...identityOf(object),
    resource,
    adoptedFrom: object.adoption?.managers ?? earlier?.adoptedFrom,
    // Manifests that were never live do not show who else changes the object.
    ignored: unlessEmpty(object.adoption?.ignored ?? earlier?.ignored ?? []),
    formerVersions: unlessEmpty(versions.filter((version) => version !== object.apiVersion)),
  };
}

const JVM_FOLDERS = ["src/main/java/manifests/", "src/main/kotlin/manifests/"];

/** The part that a file of a project belongs to, if any. */
export const partOfPath = (path: string): string | undefined =>
  /^(?:src\/main\/(?:java|kotlin)\/manifests\/)?parts\/([^/]+)\//.exec(path)?.[1];

export const partsOf = (objects: readonly RecordedObject[]): string[] => [
  ...new Set(objects.flatMap(({ part }) => part ?? [])),
];

/** A part whose folder the user has deleted is no longer in the record. */
export function readRecord(folder: string): ProjectRecord | undefined {
  const file = join(folder, RECORD_FILE);
  if (!existsSync(file)) return undefined;
  const invalid = (cause: string): Error => failure("invalid-project", cause, { file });
  let parsed: unknown;
  try {
    parsed = JSON.parse(new TextDecoder().decode(readFileSync(file)));
  } catch (error) {
    throw invalid(`can't read the project's record: ${causeOf(error)}; restore it, or resolve its merge conflict`);
  }
  if (Number(asObject(parsed)["formatVersion"]) > FORMAT_VERSION)
    throw invalid("a newer codegen wrote this project; upgrade to go on with it");
  const { data } = RECORD.safeParse(parsed);
  if (!data) throw invalid("this is not the record of a project; restore it");
  const present = partsOf(data.objects).filter((part) =>
    ["", ...JVM_FOLDERS].some((root) => existsSync(join(folder, root, "parts", part))),
  );
  return { language: data.language, objects: data.objects.filter(({ part }) => !part || present.includes(part)) };
}

const FIELD_ORDER = ["kind", "resource", ...Object.keys(OBJECT.shape)];

/** One object to a line, so that the changes of two branches merge. */
export function recordFile({ language, objects }: ProjectRecord): GeneratedFile {
  const lines = objects
    .map((object) => JSON.stringify(object, FIELD_ORDER))
    .sort()
    .map((line) => `\n    ${line}`);
  const head = `"formatVersion": ${FORMAT_VERSION},\n  "language": ${JSON.stringify(language)}`;
  return { path: RECORD_FILE, text: `{\n  ${head},\n  "objects": [${lines.join(",")}\n  ]\n}\n` };
}
