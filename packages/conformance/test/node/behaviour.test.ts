// The deployment suite shows the same cases on a real API server.
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { KEYWORD_CASES, caseCrd } from "../../src/behaviour-cases.ts";
import { reportedChanges } from "../../src/changes.ts";
import { scratch, write } from "../../src/support/paths.ts";

let tightening, loosening;

beforeAll(async () => {
  const folder = scratch("behaviour");
  const [loose, tight] = ["loose", "tight"].map((side) =>
    write(
      join(folder, `${side}.json`),
      JSON.stringify(KEYWORD_CASES.map((one, index) => caseCrd(`case${index}.example.com`, one[side]))),
    ),
  );
  [tightening, loosening] = [await reportedChanges([loose, tight]), await reportedChanges([tight, loose])];
});

const cases = KEYWORD_CASES.map((one, index) => ({ ...one, index }));
const changesOf = (all, index) => all.filter(({ subject }) => subject.startsWith(`case${index}.`));

test.each(cases)("$index: a tighter $keyword is a break", ({ index, keyword, classes }) => {
  expect(changesOf(tightening, index)).toMatchObject([
    { class: classes[0], keyword, breaking: true, effect: "objects" },
  ]);
});

test.each(cases)("$index: a looser $keyword is $classes.1", ({ index, keyword, classes }) => {
  expect(changesOf(loosening, index)).toMatchObject([
    { class: classes[1], keyword, breaking: classes[1] !== "loosened-validation" },
  ]);
});
