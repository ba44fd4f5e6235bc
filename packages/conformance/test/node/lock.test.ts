import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Reporter } from "../../../codegen/src/diagnostics/reporter.ts";
import { loadPackage } from "../../../codegen/src/load.ts";
import { planLock, saveLock } from "../../../codegen/src/lock/update.ts";
import { namesIn } from "../../../codegen/src/render.ts";
import { LANGUAGES, TARGETS } from "../../../codegen/src/targets/index.ts";
import { growingCrds } from "../../src/grown-crds.ts";
import { scratch } from "../../src/paths.ts";
import { randomRun } from "../../src/random-crds.ts";

/** Every name of every language. With a lock, the file is updated as a run would update it. */
async function namesOf(crds, lock) {
  const pkg = await loadPackage(
    { inputs: [{ name: "crds.json", content: JSON.stringify(crds) }], lock },
    new Reporter(),
  );
  if (lock) saveLock(await planLock(lock, pkg, {}, new Reporter()));
  const names = new Map();
  for (const language of LANGUAGES.filter((name) => TARGETS[name].takes.includes("extension")))
    for (const [key, name] of await namesIn(language, pkg, {})) names.set(`${language} ${key}`, name);
  return names;
}

const moved = (old, now) =>
  [...old].filter(([key, name]) => now.get(key) !== name).map(([key, name]) => `${key}: ${name}, then ${now.get(key)}`);

test("as random CRDs gain fields, names move without a lock, and none moves with one", async () => {
  let movedWithout = 0;
  await fc.assert(
    fc.asyncProperty(growingCrds, async (versions) => {
      const lock = join(scratch("lock"), "names.lock");
      let names = await namesOf(versions[0]);
      movedWithout += moved(names, await namesOf(versions.at(-1))).length;
      // The last is read twice, since the names that a run has just locked must hold too.
      for (const version of [...versions, versions.at(-1)]) {
        const next = await namesOf(version, lock);
        expect(moved(names, next)).toEqual([]);
        names = next;
      }
    }),
    { ...randomRun(40), endOnFailure: true },
  );
  expect(movedWithout).toBeGreaterThan(0);
});
