// Decides which values of the manifests must stay out of the program.
import { lookUp } from "../../../common/collections.ts";
import { asObject, valueAt } from "../../../common/document.ts";
import { CRD, type KubernetesObject, groupKind, metadataText } from "../../manifests/objects.ts";
import { copiesOf } from "./copies.ts";
import { holdsCredential, namesCredential, namesReference, setsCredential, standsForNothing } from "./credentials.ts";
import { type Leaf, leavesOf } from "./leaves.ts";

export interface Secrets {
  readonly of: (object: KubernetesObject) => readonly Leaf[];
  /** Whether a text, such as a comment, would give a secret away. */
  readonly isIn: (text: string) => boolean;
}

/** Where Flux, Argo CD and others take a chart's values. */
const CHART_VALUES = /^values(?:Object|Content)?$/;

/** The name that says what a value is. A list's item, or the `value` of a pair, goes by the name above it. */
function isNamedAsCredential({ path, names, label }: Leaf, isChartValue: boolean): boolean {
  const [grandparent = "", parent = "", own = ""] = ["", "", ...names].slice(-3);
  if (namesReference(parent) || namesReference(grandparent)) return false;
  if (own === "value") return namesCredential(label ?? parent, true);
  if (typeof path.at(-1) === "number") return namesCredential(parent, isChartValue);
  const isSetting = isChartValue || /^[A-Z][A-Z\d_]+$/.test(own);
  return (
    namesCredential(own, isSetting) ||
    (isChartValue && own === "key" && parent !== "secret" && namesCredential(`${parent}Key`, true)) ||
    (isChartValue && own === "url" && /webhook/i.test(grandparent + parent)) ||
    (isChartValue && /(?:passwords|tokens|apikeys)$/i.test(parent))
  );
}

/** Pulumi needs these to know the object, and labels select it. */
const isPublic = ({ path: [top, field] }: Leaf): boolean =>
  top === "status" || (top === "metadata" && field !== "annotations");

const isBelow = ({ path }: Leaf, valuePaths: readonly (readonly string[])[]): boolean =>
  valuePaths.some((keys) => keys.every((key, index) => key === "*" || key === String(path[index + 1])));

function isSecretItself(leaf: Leaf, secretPaths: readonly (readonly string[])[]): boolean {
  const { path, value, isSecretData } = leaf;
  if (isSecretData) return value !== "";
  const isChartValue = path.some((key) => CHART_VALUES.test(String(key)));
  // Of a whole config that goes into a Secret, the numbers are ports and versions.
  const ownPaths =
    typeof value === "number" ? secretPaths.filter(({ length }) => length === path.length - 1) : secretPaths;
  if (isBelow(leaf, ownPaths)) return value !== "";
  if (typeof value === "number") return isChartValue && isNamedAsCredential(leaf, false);
  if (standsForNothing(value)) return false;
  return (
    isNamedAsCredential(leaf, isChartValue) ||
    holdsCredential(value) ||
    ((isChartValue || path[0] === "data") && setsCredential(value))
  );
}

const publicTextsOf = (object: KubernetesObject): string[] => [
  ...["name", "namespace"].flatMap((key) => metadataText(object, key) ?? []),
  ...Object.values(asObject(valueAt(object.fields, "metadata", "labels"))).map(String),
];

/** A Secret's annotation may hold all of it, as JSON or gzipped. "H4sI" starts gzip data in base64. */
const isCopyOfItself = (object: KubernetesObject, { path, value }: Leaf): boolean =>
  groupKind(object) === "Secret" && path[0] === "metadata" && /^H4sI|\b(?:data|stringData)\\*"?:/.test(String(value));

/** A chart may render a value as a template, and so put the values that it names into the Secret too. */
function withNamedValues(
  objects: readonly KubernetesObject[],
  paths: readonly (readonly string[])[],
): (readonly string[])[] {
  const texts = paths.length === 0 ? [] : objects.flatMap(leavesOf).filter((leaf) => isBelow(leaf, paths));
  const named = texts.flatMap(({ value }) => [...String(value).matchAll(/\.Values\.([\w.]*\w)/g)]);
  return [...paths, ...named.map(([, dotted = ""]) => dotted.split("."))];
}

/** `chartPaths` are the values that a chart's templates put into a Secret. */
export function findSecrets(objects: readonly KubernetesObject[], chartPaths: readonly (readonly string[])[]): Secrets {
  const secretPaths = withNamedValues(objects, chartPaths);
  // A CRD's text is about values, and holds none.
  const candidates = (object: KubernetesObject): Leaf[] =>
    groupKind(object) === CRD ? [] : leavesOf(object).filter((leaf) => !isPublic(leaf));
  const own = new Map(
    objects.map((object) => [
      object,
      candidates(object).filter((leaf) => isSecretItself(leaf, secretPaths) || isCopyOfItself(object, leaf)),
    ]),
  );
  const all = [...own.values()].flat();
  const holdsCopy = copiesOf(all, objects.flatMap(publicTextsOf));
  return {
    of(object) {
      if (all.length === 0) return [];
      const known = new Set(lookUp(own, object).map(({ path }) => JSON.stringify(path)));
      return candidates(object).filter(
        ({ path, value }) => known.has(JSON.stringify(path)) || (typeof value === "string" && holdsCopy(value)),
      );
    },
    isIn: (text) => holdsCopy(text) || holdsCredential(text) || setsCredential(text),
  };
}
