import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { compareSurfaces } from "../../../codegen/src/surface/compare.ts";
import { readPackage } from "../../../codegen/src/surface/read.ts";
import { PACKAGE, codegen, corpus, publishedSwaggers, scratch, tsc } from "../../src/paths.ts";
import { run } from "../../src/processes.ts";
import { installed, printScore } from "../../src/published.ts";

const published = installed("@pulumi/kubernetes");
let ours;

beforeAll(async () => {
  const folder = scratch("published-ts");
  await codegen(...publishedSwaggers(), "--lang", "ts", "--out", folder);
  ours = join(folder, "ts");
  await tsc("--project", ours);
});

/** The client-side helm/v3.Chart, yaml and kustomize, with their helpers. */
const isLeftOut = (path) => /^(?:yaml|kustomize)\.(?!v2\.)|^helm\.v3\.(?!Release)/.test(path);

test("every export and member of @pulumi/kubernetes is there, with the same optionality and type", () => {
  const { found, total, differences } = compareSurfaces(
    readPackage(published).surface,
    readPackage(ours).surface,
    isLeftOut,
  );
  printScore("@pulumi/kubernetes, exports and members", found, total);
  expect(differences.filter(({ kind }) => kind !== "new-export")).toEqual([]);
  expect(total).toBeGreaterThan(20_000);
});

test("every resource has the published token, aliases, secrets, version and keys", async () => {
  const describeAll = async (sdk) =>
    JSON.parse(await run(process.execPath, [join(PACKAGE, "programs/ts/describe-resources.cjs"), sdk]));
  const [expected, actual] = [await describeAll(published), await describeAll(ours)];
  const paths = Object.keys(expected).filter((path) => !isLeftOut(path));
  printScore(
    "@pulumi/kubernetes, resources",
    paths.filter((path) => JSON.stringify(actual[path]) === JSON.stringify(expected[path])).length,
    paths.length,
  );
  expect(paths.length).toBeGreaterThan(400);
  expect(paths.map((path) => [path, actual[path]])).toEqual(paths.map((path) => [path, expected[path]]));
});

test("1.36 alone compiles under strict, and its PodGroupPatch is declared as the published one", async () => {
  const folder = scratch("latest");
  await codegen(corpus("kubernetes/v1.36.json.gz"), "--lang", "ts", "--out", folder);
  await tsc("--project", join(folder, "ts"));
  const others = (path) => !/^scheduling\.v1alpha2\.PodGroupPatch(?:Args)?$/.test(path);
  const { total, differences } = compareSurfaces(
    readPackage(published).surface,
    readPackage(join(folder, "ts")).surface,
    others,
  );
  expect(total).toBe(15);
  expect(differences.filter(({ kind }) => kind !== "new-export")).toEqual([]);
  expect(readFileSync(join(folder, "ts/bin/scheduling/v1alpha2/podGroupPatch.d.ts"), "utf8")).toContain(
    "PodGroup represents a runtime instance",
  );
});
