import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { compareSurfaces } from "../../../codegen/src/commands/diff/surface/compare.ts";
import { readPackage } from "../../../codegen/src/commands/diff/surface/read.ts";
import {
  PACKAGE,
  cached,
  codegen,
  corpus,
  publishedSwaggers,
  scratch,
  tsc,
  typeErrors,
  write,
} from "../../src/support/paths.ts";
import { run } from "../../src/support/processes.ts";
import { installed, printScore } from "../../src/published.ts";

const published = installed("@pulumi/kubernetes");
let ours;

beforeAll(async () => {
  const folder = scratch("published-ts");
  await codegen(...publishedSwaggers(), "--lang", "ts", "--out", folder);
  ours = join(folder, "ts");
  await tsc("--project", ours);
});

/** The published SDK has an overload of these for each kind, where ours has a type parameter. The next test calls each. */
const isGeneric = ({ kind, member }) => kind === "type" && /^getResource(?:Property)?\(\)$/.test(member);

test("every export and member of @pulumi/kubernetes is there, with the same optionality and type", () => {
  const { found, total, differences } = compareSurfaces(readPackage(published).surface, readPackage(ours).surface);
  printScore("@pulumi/kubernetes, exports and members", found + differences.filter(isGeneric).length, total);
  expect(differences.filter((one) => !one.kind.startsWith("new-") && !isGeneric(one))).toEqual([]);
  expect(total).toBeGreaterThan(20_000);
});

test("each overload of getResource and getResourceProperty can be called, and gives its type", async () => {
  const overloads = readFileSync(join(published, "yaml/yaml.d.ts"), "utf8").matchAll(
    /^ {4}(getResource\w*)\((.*)\): (pulumi\.Output<[^]*?>);$/gm,
  );
  const calls = [...overloads].map(([, method, parameters, type], index) => {
    const ownType = type.replaceAll(
      /\b(?:outputs\.)?\w+\.v\d/g,
      (path) => `k8s.${path.replace("outputs", "types.output")}`,
    );
    return `export const call${index}: ${ownType} = chart.${method}(${parameters.replaceAll(/\w+: /g, "").replaceAll(/\bstring\b/g, '""')});`;
  });
  expect(calls.length).toBeGreaterThan(3000);
  const header = `import * as pulumi from "@pulumi/pulumi";\nimport * as k8s from "./ts/bin";\ndeclare const chart: k8s.helm.v3.Chart;`;
  expect(await typeErrors(write(join(ours, "../calls.ts"), [header, ...calls].join("\n")))).toBe("");
});

test("with --plugin-version 4.34.2, what no swagger describes is as in that release", async () => {
  const latest = await cached("pulumi-kubernetes-npm-4.34.2", async (cwd) => {
    const tarball = await run("npm", ["pack", "--silent", "@pulumi/kubernetes@4.34.2"], { cwd });
    await run("tar", ["xf", tarball.trim(), "--strip-components=1"], { cwd });
  });
  const folder = scratch("latest-provider");
  await codegen("--include", "core/v1/Pod", "--plugin-version", "4.34.2", "--lang", "ts", "--out", folder);
  await tsc("--project", join(folder, "ts"));
  const isOfKubernetes = (path) =>
    !/^(?:types\.\w+put\.)?(?:helm\.|yaml\.|kustomize\.|apiextensions\.Custom|[A-Z])/.test(path);
  const { total, differences } = compareSurfaces(
    readPackage(latest).surface,
    readPackage(join(folder, "ts")).surface,
    isOfKubernetes,
  );
  expect(total).toBeGreaterThan(250);
  expect(differences.filter((one) => !one.kind.startsWith("new-") && !isGeneric(one))).toEqual([]);
});

test("every resource has the published token, aliases, secrets, version and keys", async () => {
  const describeAll = async (sdk) =>
    JSON.parse(await run(process.execPath, [join(PACKAGE, "programs/ts/describe-resources.cjs"), sdk]));
  const [expected, actual] = [await describeAll(published), await describeAll(ours)];
  const paths = Object.keys(expected);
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
