// What the reference site says of real SDKs is true.
import { join } from "node:path";
import fc from "fast-check";
import { beforeAll, expect, onTestFinished, test } from "vitest";
import { UNDECLARED } from "../../src/declared-names.ts";
import { codegen, corpus, crdProjects, fixture, scratch } from "../../src/support/paths.ts";
import { printScore } from "../../src/published.ts";
import { bytesLoaded, deepestLink, examplesOf, readSite, startBrowser, urlOf, visit } from "../../src/site.ts";
import { LANGUAGES, buildWorkspace } from "../../src/workspace.ts";

const INPUTS = [...crdProjects(), fixture("charts/greenhouse")];
let folder, site;

beforeAll(async () => {
  folder = scratch("reference");
  await codegen(...INPUTS, "--no-patch", "--lang", [...LANGUAGES, "docs"].join(), "--out", join(folder, "crds"));
  await codegen("--include", "core/v1/Secret", "--lang", LANGUAGES.join(), "--out", join(folder, "base"));
  site = readSite(join(folder, "crds/docs"));
});

test.each(LANGUAGES)("%s: every name that the site shows is in the SDK", async (language) => {
  const index = LANGUAGES.indexOf(language);
  const shown = site.tables.flatMap(({ classes, fields }, number) => {
    const isResource = site.kinds.some(({ table }) => table === number);
    const members = fields
      .filter(({ names }) => names[index])
      .map(({ name, names }) => ({ type: names[index][0], member: names[index][1] ?? name }));
    return classes[index] ? { name: classes[index][0], line: classes[index][1], members, isResource } : [];
  });
  const distinct = [...new Map(shown.map((one) => [JSON.stringify(one), one])).values()];
  const planted = { ...distinct[0], members: [{ member: "Planted", type: "" }] };
  const missing = await UNDECLARED[language](
    [planted, ...distinct],
    ["base", "crds"].map((sdk) => join(folder, sdk, language)),
  );
  expect(missing.slice(0, 20)).toEqual([expect.stringContaining("Planted")]);
  expect(shown.length).toBe(site.tables.length);
  const count = distinct.flatMap(({ members }) => members).length;
  printScore(`${language}, members that the site shows`, count, count);
});

test("explain gives the names and the examples of the site", async () => {
  const kind = site.kinds.find(({ selector }) => selector === "cert-manager.io/v1/Certificate");
  const { languages, fields } = JSON.parse(
    await codegen("explain", kind.selector, ...INPUTS, "--lang", LANGUAGES.join(), "--json"),
  );
  const table = site.tables[kind.table];
  expect(LANGUAGES.map((id) => languages[id].example)).toEqual(examplesOf(join(folder, "crds/docs"), kind));
  expect(LANGUAGES.map((id) => Object.values(languages[id].class))).toEqual(table.classes);
  expect(fields.map((field) => LANGUAGES.map((id) => field.languages[id].type))).toEqual(
    table.fields.map(({ names }) => names.map(([type]) => type)),
  );
});

async function compileExamples(language, count) {
  const seed = Number(process.env.CODEGEN_SEED ?? 1);
  const [sample] = fc.sample(fc.shuffledSubarray(site.kinds, { minLength: count, maxLength: count }), {
    seed,
    numRuns: 1,
  });
  const args = [
    ...INPUTS,
    "--no-patch",
    "--include",
    [...sample.map(({ selector }) => selector), "charts/*/Chart"].join(),
  ];
  const out = scratch("examples");
  await codegen(...args, "--lang", `${language},docs`, "--out", out);
  const { kinds } = readSite(join(out, "docs"));
  const programs = Object.fromEntries(
    kinds.map((kind, index) => [`example${index}`, examplesOf(join(out, "docs"), kind)[0]]),
  );
  const runs = await (await buildWorkspace(language, { crds: args }, programs)).mock(Object.keys(programs));
  expect(runs.map(({ requests, error }) => error ?? requests[0].type.split(":").at(-1))).toEqual(
    kinds.map(({ selector }) => selector.split("/").at(-1)),
  );
}

// Go and Kotlin take too long for CI here; their toolchain tests compile what the same printers write.
test.each(["ts", "java", "python"])("%s: the examples of a seeded sample compile and run", (language) =>
  compileExamples(language, 4),
);
test.each(LANGUAGES)("%s: the examples of a larger sample compile and run [slow]", (language) =>
  compileExamples(language, 25),
);

test.each(["the CRD corpus", "AWS"])("%s: a page loads at most 1 MB before it is usable", async (name) => {
  let docs = join(folder, "crds/docs");
  if (name === "AWS") {
    await codegen(corpus("terraform/aws-6.46.0.json.gz"), "--lang", "docs", "--out", join(folder, "aws"));
    docs = join(folder, "aws/docs");
  }
  const browser = await startBrowser();
  onTestFinished(() => browser.close());
  const { kinds, tables } = readSite(docs);
  const size = ({ table }) => JSON.stringify(tables[table]).length;
  for (const path of ["index.html", kinds.toSorted((a, b) => size(b) - size(a))[0].file, deepestLink(docs)]) {
    const seen = await visit(browser, urlOf(docs), path);
    console.log(`${name}, ${path.slice(0, 80)}: ${bytesLoaded(seen)} bytes`);
    expect(seen.faults).toEqual([]);
    expect(bytesLoaded(seen)).toBeLessThanOrEqual(1e6);
  }
});
