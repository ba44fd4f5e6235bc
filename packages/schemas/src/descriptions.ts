// Kubernetes' descriptions are not ours, so the build takes them from two packages that carry them under their licence.
import { existsSync, readFileSync } from "node:fs";
import { type TypeDocs, readDocComments } from "./doc-comments.ts";

/** The description of a definition, or of one of its fields. */
export type Describe = (definition: string, field?: string, isReference?: boolean) => string | undefined;

export const CLIENT = "@kubernetes/client-node";
export const PUBLISHED_SDK = "@pulumi/kubernetes";

export function fileOf(packageName: string, path: string): string {
  const url = new URL(`../node_modules/${packageName}/${path}`, import.meta.url);
  return existsSync(url) ? readFileSync(url, "utf8") : "";
}

const upperFirst = (word: string): string => word.replace(/^./, (first) => first.toUpperCase());
const lowerFirst = (word: string): string => word.replace(/^./, (first) => first.toLowerCase());

/** Both packages spell a hyphen as an underscore, and the client puts one before a keyword. */
function describerOf(
  docsOf: (group: string, version: string, name: string) => TypeDocs | undefined,
  unescape: (text: string) => string,
): Describe {
  const found = new Map<string, TypeDocs | undefined>();
  return (definition, field) => {
    const [group = "", version = "", name = ""] = definition.split(".").slice(-3);
    if (!found.has(definition)) found.set(definition, docsOf(group, version, name));
    const docs = found.get(definition);
    const text =
      field === undefined
        ? docs?.description
        : (docs?.members.get(field.replaceAll("-", "_")) ?? docs?.members.get(`_${field}`));
    return text && unescape(text);
  };
}

/** The client names a model for its group only where several groups have that name. Its descriptions have no line breaks. */
const describeByClient: Describe = describerOf(
  (group, version, name) =>
    [upperFirst(group), ""]
      .map((prefix) => prefix + upperFirst(version) + name)
      .map((model) => readDocComments(fileOf(CLIENT, `dist/gen/models/${model}.d.ts`)).get(model))
      .find(Boolean),
  (text) =>
    text
      .replaceAll(/\\(["'\\])/g, "$1")
      .replaceAll("*_/", "*/")
      .replaceAll("/_*", "/*"),
);

/** For a field that refers to another definition, the client has no description, or that of the definition. */
const describeByClientIfOwn: Describe = (definition, field, isReference) =>
  isReference ? undefined : describeByClient(definition, field);

const publishedTypes = readDocComments(fileOf(PUBLISHED_SDK, "types/output.d.ts"));

const describeByPublishedSdk: Describe = describerOf(
  (group, version, name) =>
    publishedTypes.get(`${group}.${version}.${name}`) ??
    readDocComments(fileOf(PUBLISHED_SDK, `${group}/${version}/${lowerFirst(name)}.d.ts`)).get(name),
  (text) => text.replaceAll("&#47;", "/"),
);

/** The client is of the built-in schema's release of Kubernetes. */
export const describeBuiltIn: Describe = (...path) => describeByClientIfOwn(...path) ?? describeByPublishedSdk(...path);

/** The published TypeScript SDK lacks the types that no resource reaches. */
export const describePublished: Describe = (...path) =>
  describeByPublishedSdk(...path) ?? describeByClientIfOwn(...path);
