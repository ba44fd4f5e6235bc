import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { publishedPython, pythonApi } from "../../src/languages/python.ts";
import { canonical } from "../../src/objects.ts";
import { publishedSwaggers } from "../../src/support/paths.ts";
import { printScore } from "../../src/published.ts";
import { buildWorkspace, programSource } from "../../src/workspace.ts";

const programs = { every: programSource("python", "every_resource") };
let ours, actual, expected;

// Building a workspace also runs mypy and pyright on its SDKs.
beforeAll(async () => {
  ours = await buildWorkspace("python", { kubernetes: publishedSwaggers() }, programs);
  actual = await pythonApi(join(ours.folder, "site"), "pulumi_kubernetes");
  expected = await pythonApi(await publishedPython(), "pulumi_kubernetes");
});

test.each([
  ["names", "modules, classes, members and parameters"],
  ["types", "declared types"],
])("pulumi-kubernetes has no %s that ours lacks or has otherwise", (part, title) => {
  const paths = Object.keys(expected[part]);
  const different = paths.filter((path) => actual[part][path] !== expected[part][path]);
  printScore(`pulumi-kubernetes, ${title}`, paths.length - different.length, paths.length);
  expect(paths.length).toBeGreaterThan(20_000);
  expect(different.slice(0, 50).map((path) => [path, expected[part][path], actual[part][path]])).toEqual([]);
});

test("every resource registers the published token, inputs, aliases, secrets and version", async () => {
  const published = await buildWorkspace("python", {}, programs);
  const [[wanted], [sent]] = [await published.mock(["every"]), await ours.mock(["every"])];
  expect([wanted.error, sent.error]).toEqual([undefined, undefined]);
  expect(wanted.requests.length).toBeGreaterThan(800);
  expect(canonical(sent.requests)).toEqual(canonical(wanted.requests));
  expect(sent.options).toEqual(wanted.options);
});
