// Replays each folder of fixtures/bugs. CONTRIBUTING.md describes `case.yaml`.
import { cpSync, existsSync, readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { load } from "js-yaml";
import { expect, test } from "vitest";
import * as z from "zod";
import { cli, fixture, folderWith } from "./support.ts";

const texts = z.array(z.string()).default([]);

/** Strict, so that a misspelt key can't turn a check off. */
const CASE = z.strictObject({
  bug: z.string(),
  steps: z
    .array(
      z.strictObject({
        run: z.string(),
        exit: z.int().default(0),
        prints: texts,
        hides: texts,
        absent: texts,
        files: z.record(z.string(), z.strictObject({ has: texts, lacks: texts })).default({}),
      }),
    )
    .min(1),
});

function expectTexts(what, text, has, lacks) {
  for (const wanted of has) expect(text, what).toContain(wanted);
  for (const unwanted of lacks) expect(text, what).not.toContain(unwanted);
}

test.each(readdirSync(fixture("bugs")))("%s", async (name) => {
  const { steps } = CASE.parse(load(readFileSync(fixture(`bugs/${name}/case.yaml`), "utf8")));
  const folder = folderWith();
  cpSync(fixture(`bugs/${name}`), folder, { recursive: true, filter: (path) => !path.endsWith("case.yaml") });
  for (const { run, exit, prints, hides, absent, files } of steps) {
    const { code, stdout, stderr } = await cli(folder, run.split(" "));
    expect(code, `${run}\n${stderr}`).toBe(exit);
    expectTexts(run, stdout + stderr, prints, hides);
    expect(absent.filter((path) => existsSync(join(folder, path)))).toEqual([]);
    for (const [path, { has, lacks }] of Object.entries(files))
      expectTexts(path, readFileSync(join(folder, path), "utf8"), has, lacks);
  }
});
