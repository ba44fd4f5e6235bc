import { groupBy, indexById } from "../../common/collections.ts";
import type { Reporter } from "../../diagnostics/reporter.ts";
import { didYouMean } from "../../diagnostics/suggest.ts";
import type { Package } from "../ir/model.ts";

/**
 * Gives each group its module name: its first label. Where groups share one, a built-in group keeps it
 * and the others take more labels. A pinned name wins over both, and a locked one is kept if it is free.
 */
export function labelModules(
  pkg: Package,
  pins: Readonly<Record<string, string>>,
  locked: ReadonlyMap<string, string>,
  reporter: Reporter,
): Package {
  const modules = [...pkg.modules.values()];
  const groups = [...new Set(modules.map(({ group }) => group))].sort();
  const labels = new Map<string, string>();
  for (const { group, builtIn } of modules) if (builtIn) labels.set(group, labelOf(group, 1));
  for (const group of Object.keys(pins)) labels.delete(group);
  for (const [group, label] of Object.entries(pins)) {
    const holder = [...labels].find((entry) => entry[1] === label)?.[0];
    if (!groups.includes(group))
      reporter.report(
        "no-match",
        `"modules" names the group "${group}", which no input has${didYouMean(group, groups)}`,
      );
    else if (holder !== undefined)
      reporter.report("invalid-config", `"modules" gives "${group}" the name "${label}", which "${holder}" has`);
    labels.set(group, label);
  }

  const taken = new Set(labels.values());
  for (const [group, label] of locked) {
    if (labels.has(group) || taken.has(label)) continue;
    labels.set(group, label);
    taken.add(label);
  }
  for (let length = 1; groups.some((group) => !labels.has(group)); length++) {
    const unnamed = groups.filter((group) => !labels.has(group));
    for (const [label, candidates] of groupBy(unnamed, (group) => labelOf(group, length))) {
      // A group with no more labels to add keeps this name, with a number if it is taken (`a-b.c` and `a.b.c`).
      const winners =
        candidates.length === 1 && !taken.has(label)
          ? candidates
          : candidates.filter((group) => group.split(".").length <= length);
      for (const group of winners) {
        let unique = label;
        for (let count = 2; taken.has(unique); count++) unique = `${label}${count}`;
        taken.add(unique);
        labels.set(group, unique);
      }
    }
  }
  return {
    ...pkg,
    modules: indexById(modules.map((module) => ({ ...module, label: labels.get(module.group) ?? module.group }))),
  };
}

function labelOf(group: string, length: number): string {
  return group.split(".").slice(0, length).join("_").replaceAll("-", "_");
}
