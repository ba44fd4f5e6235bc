import { DEVICE_NAMES } from "./identifiers.ts";
import { Scope } from "./scope.ts";

/**
 * Gives each of some files a path of its own on any file system, as its steps. `spell` makes a step fit a language.
 * No file gets the name of a folder beside it, since an import could mean either.
 */
export function sourcePaths(wishes: readonly (readonly string[])[], spell: (step: string) => string): string[][] {
  const spelt = wishes.map((steps) =>
    steps.map((step) => (DEVICE_NAMES.includes(step.toLowerCase()) ? `${step}_` : spell(step))),
  );
  const keyOf = (steps: readonly string[]): string => steps.join("/").toLowerCase();
  const taken = new Scope(spelt.flatMap((steps) => steps.map((_, depth) => keyOf(steps.slice(0, depth)))));
  return spelt.map((steps) => {
    const suffix = taken.claimFamily("_other", (tried) => [keyOf(steps) + tried]);
    return [...steps.slice(0, -1), `${steps.at(-1)}${suffix}`];
  });
}
