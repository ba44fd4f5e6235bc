// Divides a program into components: a file each in a project, and a function each where a language limits their size.
import { groupBy, lookUp } from "../../common/collections.ts";
import { valueAt } from "../../common/document.ts";
import { type Dependencies, neededFirst } from "./dependencies.ts";
import { CRD, type KubernetesObject, groupKind, metadataText } from "../manifests/objects.ts";
import type { Place } from "../manifests/read.ts";

export interface Component {
  readonly name: string;
  readonly folder?: readonly string[];
  readonly objects: readonly KubernetesObject[];
}

export interface Sizing {
  /** About how many lines an object takes, in the language that needs the most. */
  readonly linesOf: (object: KubernetesObject) => number;
  /** The file that it was written in. */
  readonly sourceOf: (object: KubernetesObject) => string;
  /** Set if each kustomization and each other file of a repository is a component, in a folder like its own. */
  readonly placeOf: ((object: KubernetesObject) => Place) | undefined;
  /** A program of at most this many lines stays in one piece. */
  readonly wholeLines: number;
}

/** These keep a component's function within the 64 KiB of a JVM method, and its file readable. */
export const MAX_LINES = 1200;
const MAX_OBJECTS = 40;

const SHARED = "shared";
const FIRST: ReadonlyMap<string, string> = new Map([
  ["Namespace", "namespaces"],
  [CRD, "definitions"],
]);
const COMPONENT_LABELS = ["app.kubernetes.io/component", "app.kubernetes.io/name", "component", "app", "k8s-app"];

const isWorkload = ({ fields }: KubernetesObject): boolean =>
  Boolean(valueAt(fields, "spec", "template") ?? valueAt(fields, "spec", "jobTemplate"));

/** Each workload is a component, with the objects that have its label or its name. */
function byWorkload(objects: readonly KubernetesObject[]): (object: KubernetesObject) => string | undefined {
  const workloads = objects.filter(isWorkload);
  // The label that tells the most workloads apart.
  const variety = (label: string): number =>
    new Set(workloads.map((one) => metadataText(one, "labels", label)).filter(Boolean)).size;
  const labels = COMPONENT_LABELS.toSorted((a, b) => variety(b) - variety(a));
  const labelOf = (object: KubernetesObject): string =>
    labels.map((label) => metadataText(object, "labels", label)).find(Boolean) ??
    metadataText(object, "name") ??
    SHARED;
  const known = new Map(
    workloads.flatMap(
      (one) =>
        [
          [metadataText(one, "name"), labelOf(one)],
          [labelOf(one), labelOf(one)],
        ] as const,
    ),
  );
  return (object) => known.get(labelOf(object)) ?? known.get(metadataText(object, "name") ?? SHARED);
}

/** A file is a component if it holds several objects and is not too long. Otherwise labels and names say what belongs together. */
function namesOf(
  objects: readonly KubernetesObject[],
  { linesOf, sourceOf, placeOf }: Sizing,
): Map<KubernetesObject, string> {
  const pathOf = ({ folder, name, isKustomization }: Place): string =>
    [...folder, isKustomization ? "resources" : name].join("/");
  if (placeOf) return new Map(objects.map((object) => [object, pathOf(placeOf(object))]));
  const files = groupBy(objects, sourceOf);
  const workloadOf = byWorkload(objects);
  const stem = (path: string): string => path.replace(/^.*[\\/]|(?:\.\w+)?(?:\.gz| \(built\))?$/g, "") || SHARED;
  return new Map(
    [...files].flatMap(([path, members]) => {
      const isComponent =
        files.size > 1 && members.length > 1 && members.reduce((sum, one) => sum + linesOf(one), 0) <= MAX_LINES;
      return members.map(
        (object) =>
          [
            object,
            FIRST.get(groupKind(object)) ?? (isComponent ? stem(path) : (workloadOf(object) ?? SHARED)),
          ] as const,
      );
    }),
  );
}

function inPieces(name: string, objects: readonly KubernetesObject[], linesOf: Sizing["linesOf"]): Component[] {
  const pieces: KubernetesObject[][] = [];
  let lines = Infinity;
  for (const object of objects) {
    if (lines + linesOf(object) > MAX_LINES || pieces.at(-1)?.length === MAX_OBJECTS) {
      pieces.push([]);
      lines = 0;
    }
    pieces.at(-1)?.push(object);
    lines += linesOf(object);
  }
  return pieces.map((members, index) => ({ name: index === 0 ? name : `${name}-${index + 1}`, objects: members }));
}

/** The components, in an order in which each needs only those before it. */
export function divide(given: readonly KubernetesObject[], dependencies: Dependencies, sizing: Sizing): Component[] {
  const objects = neededFirst(given, (object) => lookUp(dependencies, object));
  const isSmall =
    objects.length <= MAX_OBJECTS && objects.reduce((sum, one) => sum + sizing.linesOf(one), 0) <= sizing.wholeLines;
  if (isSmall && !sizing.placeOf) return [{ name: "main", objects }];

  const names = namesOf(objects, sizing);
  const groups = groupBy(objects, (object) => lookUp(names, object));
  const neededBy = (name: string): string[] =>
    (groups.get(name) ?? []).flatMap((object) => lookUp(dependencies, object).map((one) => lookUp(names, one)));
  const order = neededFirst([...FIRST.values(), SHARED, ...groups.keys()], neededBy);
  const rank = new Map(order.map((name, index) => [name, index]));
  // Where components need each other, what the earlier one needs moves into it. An object comes after all that it needs.
  for (const object of objects.toReversed()) {
    const own = lookUp(names, object);
    for (const needed of lookUp(dependencies, object))
      if (lookUp(rank, lookUp(names, needed)) > lookUp(rank, own)) names.set(needed, own);
  }
  const settled = groupBy(objects, (object) => lookUp(names, object));
  const components = order.flatMap((name) => inPieces(name, settled.get(name) ?? [], sizing.linesOf));
  const inFolder = ({ name, objects: own }: Component): Component => ({
    name: name.replace(/.*\//, ""),
    folder: name.split("/").slice(0, -1),
    objects: own,
  });
  return sizing.placeOf ? components.map(inFolder) : components;
}
