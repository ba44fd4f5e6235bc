// Which of a chart's values end up in a Secret's data.
import { type Landing, type Use, mayBeSecretData } from "./templates/uses.ts";

type Path = readonly string[];

/** Helm's notes are no object, and a checksum does not show a value. */
const isExposing = ({ form, manifest, path }: Landing): boolean =>
  form !== "digest" &&
  !manifest.kinds.has("NOTES") &&
  !(mayBeSecretData(manifest, path[0]) && [...manifest.kinds].join() === "Secret");

const isExposed = ({ landings, isLost }: Use): boolean => isLost || landings.some(isExposing);

const overlap = (a: Path, b: Path): boolean =>
  a.every((key, index) => index >= b.length || key === b[index] || key === "*" || b[index] === "*");

/** A path stands for all that is below it, and "*" for any key or item. */
export function secretPathsOf(root: Use): { secretPaths: Path[]; confinedPaths: Path[] } {
  const all = [...root.all()];
  // A helper that looks up a value by a computed path could return any. Those are passwords, which their names tell.
  const anyBelow = (use: Use | undefined): Use[] => (use ? [use, ...anyBelow(use.children.get("*"))] : []);
  const guesses = new Set(all.flatMap(({ isTop, children }) => (isTop ? anyBelow(children.get("*")) : [])));
  const secretPaths = all.filter((use) => use.isSecret && !guesses.has(use)).map(({ path }) => path);
  const exposed = all.filter(isExposed).map(({ path }) => path);
  return { secretPaths, confinedPaths: secretPaths.filter((path) => !exposed.some((other) => overlap(path, other))) };
}
