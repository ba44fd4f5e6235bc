import { isWithin } from "../common/relative-path.ts";
import { failure } from "../diagnostics/diagnostic.ts";
import { realPath } from "./real-path.ts";

/** Throws if two of a run's folders or lock files are the same, or if one folder is inside another. */
export function checkApart(folders: readonly string[], lockFiles: readonly string[]): void {
  const places = [...folders, ...lockFiles].map((given) => ({ given, real: realPath(given) }));
  for (const [index, place] of places.entries()) {
    if (places.some((other) => other !== place && other.real === place.real))
      throw failure("invalid-config", "two SDKs would be written here", { file: place.given });
    const outer = index < folders.length && places.find((other) => other !== place && isWithin(place.real, other.real));
    if (outer) {
      const message = `this SDK's folder is inside ${outer.given}, which another is written to; give each a folder of its own with "out"`;
      throw failure("invalid-config", message, { file: place.given });
    }
  }
}
