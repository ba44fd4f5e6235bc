// The lock file: JSON with one sorted line for each entry, so that it reads well in a review and merges well.
import { existsSync } from "node:fs";
import { failure } from "../diagnostics/diagnostic.ts";
import type { Reporter } from "../diagnostics/reporter.ts";
import { compareText } from "../ir/collections.ts";
import { type Document, asObject, isObject } from "../ir/document.ts";
import { type Lock, type LockedPath, NAME_SECTIONS } from "../ir/lock.ts";
import { within } from "../ir/types.ts";
import { readFile } from "../sources/files.ts";
import { parseDocuments } from "../sources/parse.ts";
import { textOf } from "../sources/text.ts";

const FORMAT_VERSION = 1;

/** Each name ends up in code, so it must be an identifier, whoever edited the file. */
const NAME = /^[A-Za-z_$][\w$]*$/;
const MODULE_NAME = /^\w+$/;
const TYPE_ID = /^\w+\/v1:\w+$/;

/** A file that is missing or empty locks nothing. */
export async function readLock(file: string, reporter: Reporter): Promise<Lock> {
  const document = existsSync(file) ? await readDocument(file, reporter) : undefined;
  const { value, origin } = document ?? {
    value: { version: FORMAT_VERSION },
    origin: { file, document: 0, pointer: "" },
  };
  const fault = (message: string, ...path: string[]): void =>
    reporter.report("invalid-lock", message, within(origin, ...path));
  const { version, ...sections } = asObject(value);
  if (typeof version === "number" && version > FORMAT_VERSION)
    fault(`this lock file has version ${version}, which needs a newer codegen`, "version");
  else if (version !== FORMAT_VERSION) fault('this is not a lock file of codegen, which has "version": 1');
  else {
    for (const [key, section] of Object.entries(sections)) {
      if (!["modules", "coreTypes", ...NAME_SECTIONS].includes(key)) fault(`a lock file has no "${key}"`, key);
      else if (!isObject(section)) fault(`"${key}" must be an object`, key);
    }
  }
  await reporter.throwIfErrors();

  const checked = (name: unknown, pattern: RegExp, ...path: string[]): string => {
    if (typeof name !== "string" || !pattern.test(name)) fault(`${JSON.stringify(name)} is not a valid name`, ...path);
    return String(name);
  };
  const entriesOf = (section: string): [string, unknown][] => Object.entries(asObject(sections[section]));
  const namesOf = (section: (typeof NAME_SECTIONS)[number]): Map<string, LockedPath> =>
    new Map(
      entriesOf(section).map(([id, entry]) => {
        const given = Object.entries(isObject(entry) ? entry : { name: entry });
        const { sharedAs, partedFrom, ...names } = Object.fromEntries(
          given.map(([key, name]) => [key, checked(name, NAME, section, id)]),
        );
        if (section !== "fields" && names["name"] === undefined) fault('this entry needs a "name"', section, id);
        return [id, { names, sharedAs, partedFrom }];
      }),
    );
  const lock: Lock = {
    modules: new Map(
      entriesOf("modules").map(([group, name]) => [group, checked(name, MODULE_NAME, "modules", group)]),
    ),
    resources: namesOf("resources"),
    types: namesOf("types"),
    enums: namesOf("enums"),
    fields: namesOf("fields"),
    values: namesOf("values"),
    coreTypes:
      "coreTypes" in sections
        ? new Map(entriesOf("coreTypes").map(([id, type]) => [id, checked(type, TYPE_ID, "coreTypes", id)]))
        : undefined,
  };
  await reporter.throwIfErrors();
  return lock;
}

async function readDocument(file: string, reporter: Reporter): Promise<Document | undefined> {
  const source = await readFile(file);
  const text = textOf(source);
  const conflict = text.split("\n").findIndex((line) => line.startsWith("<<<<<<<"));
  if (conflict >= 0) {
    const message = "this lock file has a merge conflict; keep the entries of both sides, and run codegen again";
    throw failure("invalid-lock", message, { file, line: conflict + 1, column: 1 });
  }
  return (await parseDocuments(source, reporter))[0];
}

export function formatLock(lock: Lock): string {
  const spell = ({ names, sharedAs, partedFrom }: LockedPath): string => {
    const pairs = Object.entries({ ...names, sharedAs, partedFrom }).filter(([, name]) => name !== undefined);
    if (pairs.length === 1 && names["name"] !== undefined) return JSON.stringify(names["name"]);
    return `{ ${pairs.map(([key, name]) => `${JSON.stringify(key)}: ${JSON.stringify(name)}`).join(", ")} }`;
  };
  const section = <T>(name: string, entries: ReadonlyMap<string, T>, spellEntry: (entry: T) => string): string => {
    const lines = [...entries]
      .sort(([a], [b]) => compareText(a, b))
      .map(([key, entry]) => `    ${JSON.stringify(key)}: ${spellEntry(entry)}`);
    return `  "${name}": {${lines.length > 0 ? `\n${lines.join(",\n")}\n  ` : ""}}`;
  };
  const sections = [
    section("modules", lock.modules, (label) => JSON.stringify(label)),
    ...NAME_SECTIONS.map((name) => section(name, lock[name], spell)),
    ...(lock.coreTypes ? [section("coreTypes", lock.coreTypes, (type) => JSON.stringify(type))] : []),
  ];
  return `{\n  "version": ${FORMAT_VERSION},\n${sections.join(",\n")}\n}\n`;
}
