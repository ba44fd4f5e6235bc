import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { expect, test } from "vitest";
import { diffNames, namesIn } from "../../../codegen/src/commands/diff/names.ts";
import { memoized } from "../../../codegen/src/common/collections.ts";
import { Reporter } from "../../../codegen/src/diagnostics/reporter.ts";
import { generateTrees } from "../../../codegen/src/driver/pipeline.ts";
import { quietRun } from "../../../codegen/src/driver/run/run.ts";
import { targetOf } from "../../../codegen/src/runtimes/choose.ts";
import { isRequiredBySchema } from "../../../codegen/src/model/ir/types.ts";
import { evolvingCrds } from "../../src/evolving-crds.ts";
import { randomRun } from "../../src/random-crds.ts";
import { scratch } from "../../src/support/paths.ts";
import { LANGUAGES } from "../../src/workspace.ts";

/** With a lock, the file is updated as a run would update it. */
async function run(crds, lock, share) {
  const [inputs, reporter] = [[{ name: "crds.json", content: JSON.stringify(crds) }], new Reporter()];
  const { pkg, lock: update } = await generateTrees({ inputs, lock, share, languages: ["ts"] }, quietRun(reporter));
  if (update) writeFileSync(lock, update.text);
  const names = new Map();
  for (const language of LANGUAGES)
    for (const [key, name] of await namesIn(language, pkg, {})) names.set(`${language} ${key}`, name);
  return { pkg, names, state: update?.state, codes: (await reporter.drain()).map(({ code }) => code) };
}

/** Each resource with its types written out, so that no name or id is left. */
function shapesOf({ resources, types, enums }) {
  const ofObject = ({ properties, open }) => ({
    open: Boolean(open),
    fields: properties.map((one) => [
      one.wireName,
      isRequiredBySchema(one),
      one.output,
      one.nullable,
      ofType(one.type),
    ]),
  });
  function ofType(type) {
    if (type.kind === "object") return ofObject(types.get(type.id));
    if (type.kind === "enum") return enums.get(type.id).values;
    return { ...type, element: type.element && ofType(type.element), members: type.members?.map(ofType) };
  }
  return resources.map((resource) => [resource.id, ofObject(resource)]);
}

const moved = (old, now) => [...old.names].filter(([key, name]) => (now.names.get(key) ?? name) !== name);
const typeAt = ({ pkg }, what, id) =>
  [...pkg[`${what}s`].values()].find((type) => [type, ...(type.sharedBy ?? [])].some((path) => path.id === id));

test("as random CRDs evolve under a lock, no name is lost, and each path has the type that it has without one", async () => {
  const seen = { movedWithoutLock: 0, parted: 0 };
  await fc.assert(
    fc.asyncProperty(evolvingCrds, async (versions) => {
      const lock = join(scratch("lock"), "names.lock");
      let [last, lastPlain] = [];
      const withoutLock = memoized(async (version) => [await run(version), await run(version, undefined, false)]);
      // The first comes back at the end, with all that was removed.
      for (const version of [...versions, versions[0]]) {
        const [[plain, everyPath], locked] = [await withoutLock(version), await run(version, lock)];
        expect(shapesOf(locked.pkg)).toEqual(shapesOf(plain.pkg));
        expect([...everyPath.names.keys()].filter((key) => !locked.names.has(key))).toEqual([]);
        expect(locked.codes).not.toContain("moved-name");
        const again = await run(version, lock);
        expect([again.state, again.names]).toEqual(["current", locked.names]);
        if (!last) expect(locked.names).toEqual(plain.names);

        // Only a language without aliases has another name for a path, and only for one that has left a shared type.
        const told = last && (await diffNames(last.pkg, locked.pkg, LANGUAGES, {})).map(({ subject }) => subject);
        for (const [key, name] of last ? moved(last, locked).filter(([key]) => !key.endsWith("#patch")) : []) {
          const [, language, what, id] = /^(\w+) (\w+) (.*)$/s.exec(key);
          expect([key, targetOf("pulumi", language).hasAliases ?? false, what]).toEqual([
            key,
            false,
            expect.stringMatching(/type|enum/),
          ]);
          expect(typeAt(last, what, id).sharedBy.length).toBeGreaterThan(0);
          expect(
            [...locked.names].some(([other, own]) => other.startsWith(`${language} `) && own === name),
            key,
          ).toBe(true);
          expect(told).toContain(`${what} ${id}`);
          seen.parted++;
        }
        if (last) seen.movedWithoutLock += moved(lastPlain, plain).filter(([key]) => key.startsWith("go ")).length;
        [last, lastPlain] = [locked, plain];
      }
    }),
    { ...randomRun(25), endOnFailure: true },
  );
  expect(Math.min(...Object.values(seen))).toBeGreaterThan(0);
});
