import { generate } from "codegen";
import fc from "fast-check";
import { expect, test } from "vitest";
import { randomCrds, randomRun } from "../../src/random-crds.ts";

const filesOf = (crds) =>
  generate({
    inputs: crds.map((crd, index) => ({ name: `${index}.json`, content: JSON.stringify(crd) })),
    languages: ["all"],
  });

test("random CRDs give the same files in any order, and no two paths differ only in case", async () => {
  await fc.assert(
    fc.asyncProperty(randomCrds, async (crds) => {
      const files = await filesOf(crds);
      expect([...(await filesOf(crds.toReversed()))]).toEqual([...files]);
      const paths = new Set(
        [...files.keys()].flatMap((path) =>
          path.split("/").map((_, depth, parts) => parts.slice(0, depth + 1).join("/")),
        ),
      );
      expect(new Set([...paths].map((path) => path.toLowerCase())).size).toBe(paths.size);
    }),
    randomRun(30),
  );
});
