// A project without a record has its resources' names only in its program. This reads them from there.
import { existsSync, readFileSync, readdirSync } from "node:fs";
import { extname, join } from "node:path";
import { identityOf } from "../../manifests/identity.ts";
import { type Kind, type KubernetesObject, isRelease, metadataText, resourceIdOf } from "../../manifests/objects.ts";
import type { RecordedObject } from "./record.ts";

/** A word, a quoted text or a sign; or all that a pair of brackets holds. */
type Token = string | Token[];

const PROGRAM_FOLDERS = [".", "components", "src/main/java/manifests", "src/main/kotlin/manifests"];

const [DOUBLE, SINGLE, TRIPLE] = [/"(?:[^"\\\n]|\\.)*"/, /'(?:[^'\\\n]|\\.)*'/, /"""(?:[^\\]|\\[^])*?"""/];
const SLASHES = /\/\/.*|\/\*[^]*?\*\//;

/** Each language's comment, and its forms of text. */
const SYNTAX: ReadonlyMap<string, readonly RegExp[]> = new Map([
  [".ts", [SLASHES, DOUBLE, SINGLE, /`(?:[^`\\]|\\[^])*`/]],
  [".go", [SLASHES, DOUBLE, /`[^`]*`/]],
  [".java", [SLASHES, TRIPLE, DOUBLE]],
  [".kt", [SLASHES, /"""[^]*?"{3,}/, DOUBLE]],
  [".py", [/#.*/, TRIPLE, DOUBLE, SINGLE]],
]);

function tokensOf(source: string, [comment, ...texts]: readonly RegExp[]): Token[] {
  const pattern = new RegExp(`(${comment?.source})|${texts.map((one) => one.source).join("|")}|\\w+|[^\\s.]`, "g");
  const open: Token[][] = [[]];
  for (const [token, isComment] of source.matchAll(pattern)) {
    if (isComment) continue;
    if (/^[)\]}]$/.test(token)) open.splice(Math.max(1, open.length - 1));
    else if (/^[([{]$/.test(token)) {
      const group: Token[] = [];
      open.at(-1)?.push(group);
      open.push(group);
    } else open.at(-1)?.push(token);
  }
  return open[0] ?? [];
}

const textOf = (token: Token | undefined): string | undefined =>
  typeof token === "string" ? /^["'](.*)["']$/.exec(token)?.[1]?.replace(/\\(.)/g, "$1") : undefined;

/** The tokens after a field's name, in a literal or in a builder's calls. */
function after(tokens: readonly Token[], field: string): Token[] | undefined {
  const index = tokens.findIndex(
    (token, at) =>
      typeof token === "string" &&
      (textOf(token) ?? token).toLowerCase() === field &&
      (tokens[at + 1] === ":" || tokens[at + 1] === "=" || Array.isArray(tokens[at + 1])),
  );
  if (index < 0) return undefined;
  const rest = tokens.slice(index + 1);
  const end = rest.findIndex((token) => token === "," || Array.isArray(token));
  return end < 0 ? rest : rest.slice(0, end + 1);
}

/** The outermost `metadata` of a statement. */
function metadataIn(level: readonly Token[][]): Token[] {
  if (level.length === 0) return [];
  const found = level.map((tokens) => after(tokens, "metadata")?.at(-1)).find(Array.isArray);
  return found ?? metadataIn(level.flat().filter(Array.isArray));
}

const squashed = (text: string): string => text.replace(/[^A-Za-z\d]/g, "").toLowerCase();

/** Of two kinds with one name, the module or the import that leads to the class tells the group. */
function kindCalled(words: readonly string[], source: string, kinds: readonly Kind[]): Kind | undefined {
  const callee = words.at(-1) ?? "";
  const spellings = [callee, callee.replace(/^New/, ""), callee.replace(/Resource\d*$|\d+$/, "")].map(squashed);
  const named = spellings.map((name) => kinds.filter(({ kind }) => squashed(kind) === name)).find(([one]) => one) ?? [];
  const imported = new RegExp(`^import (\\S+)(?:\\.| as )${callee};?\\r?$`, "m").exec(source)?.[1];
  const module = squashed(words.length > 2 || !imported ? words.join("") : imported);
  const labelsOf = (kind: Kind): string[] => (resourceIdOf(kind).split("/")[0] ?? "").split(".").map(squashed);
  const matchedLabels = (kind: Kind): number =>
    labelsOf(kind).findLastIndex((_label, at, all) => module.includes(all.slice(0, at + 1).join("")));
  return named.toSorted((a, b) => matchedLabels(b) - matchedLabels(a))[0];
}

function resourcesIn(tokens: readonly Token[], source: string, kinds: readonly Kind[]): RecordedObject[] {
  let [words, blockAt] = [[] as string[], -1];
  return tokens.flatMap((token, index): RecordedObject[] => {
    if (typeof token === "string") {
      words = /^\w+$/.test(token) && token !== "new" ? [...words, token] : [];
      return [];
    }
    if (index === blockAt) return [];
    const callee = words;
    words = [];
    // Go passes its context first, and declares an object that has fields from JSON by its token.
    const [first, second] = token.slice(0, 5).flatMap((one) => textOf(one) ?? []);
    const isByToken = callee.at(-1) === "newObject";
    const resource = isByToken ? second : textOf(token[token[0] === "ctx" ? 2 : 0]);
    const kind = isByToken
      ? kinds.find((one) => `kubernetes:${resourceIdOf(one)}` === first)
      : resource !== undefined && callee.length > 0
        ? kindCalled(callee, source, kinds)
        : undefined;
    if (!kind || resource === undefined) return resourcesIn(token, source, kinds);
    // Kotlin's arguments are in a block after the call.
    blockAt = index + 1;
    const metadata = isRelease(kind) ? [] : metadataIn([token, tokens[blockAt]].filter(Array.isArray));
    const [name, namespace] = ["name", "namespace"].map((field) => after(metadata, field));
    const literalIn = (value: Token[] | undefined): string | undefined => value?.flat().map(textOf).find(Boolean);
    const own = name || isRelease(kind) ? { name: literalIn(name) ?? resource } : { prefix: resource };
    return [{ apiVersion: kind.apiVersion, kind: kind.kind, namespace: literalIn(namespace), ...own, resource }];
  });
}

/** Such a project's only release is named for its chart, and each of several for its values file. */
function withReleaseNames(found: readonly RecordedObject[], objects: readonly KubernetesObject[]): RecordedObject[] {
  return found.map((recorded) => {
    if (!isRelease(recorded)) return recorded;
    const releases = objects.filter(({ apiVersion }) => apiVersion === recorded.apiVersion);
    const [own] =
      found.length === 1 && releases.length === 1
        ? releases
        : releases.filter(({ origin }) => origin.file.replace(/^.*[\\/]|\.\w+$/g, "") === recorded.resource);
    return own ? { ...recorded, name: metadataText(own, "name") } : recorded;
  });
}

/** `objects` are those of this run. With the kinds of the project's config, they say what its classes stand for. */
export function unrecordedObjects(folder: string, objects: readonly KubernetesObject[]): RecordedObject[] {
  const read = (...path: string[]): string => new TextDecoder().decode(readFileSync(join(folder, ...path)));
  if (!existsSync(join(folder, "Pulumi.yaml"))) return [];
  const config = existsSync(join(folder, "codegen.config.yaml")) ? read("codegen.config.yaml") : "";
  const included = [...config.matchAll(/([a-z\d.-]+\/[\w.+-]+)\/([A-Z][\w-]*)/g)].map(
    ([, apiVersion = "", kind = ""]) => ({ apiVersion: apiVersion.replace(/^core\//, ""), kind }),
  );
  const kinds = [...new Map([...included, ...objects.map(identityOf)].map((one) => [resourceIdOf(one), one])).values()];
  const found = PROGRAM_FOLDERS.filter((path) => existsSync(join(folder, path))).flatMap((path) =>
    readdirSync(join(folder, path), { withFileTypes: true }).flatMap((entry) => {
      const syntax = SYNTAX.get(extname(entry.name));
      if (!syntax || !entry.isFile()) return [];
      const source = read(path, entry.name);
      return resourcesIn(tokensOf(source, syntax), source, kinds);
    }),
  );
  return withReleaseNames(found, objects);
}
