import { readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { assertFormatted, go } from "../../src/languages/go.ts";
import { codegen, corpus, publishedSwaggers, scratch } from "../../src/support/paths.ts";
import { goApi, printScore } from "../../src/published.ts";
import { bindSchemas, tourOnPulumisGenerator } from "../../src/pulumi-generator.ts";

let folder;

beforeAll(async () => {
  folder = scratch("published-go");
  await codegen(...publishedSwaggers(), "--lang", "go,pulumi-schema", "--out", folder);
});

test("every exported type, field, function and method of the published module is there, with the same signature", async () => {
  const declaration = (line) => line.slice(line.indexOf("\t") + 1);
  const expected = (await goApi(join(folder, "go"), true)).map(declaration);
  const actual = new Set((await goApi(join(folder, "go"), false)).map(declaration));
  const missing = expected.filter((line) => !actual.has(line));
  printScore("The published Go module, declarations", expected.length - missing.length, expected.length);
  expect(missing.slice(0, 40)).toEqual([]);
  expect(expected.filter((line) => line.includes("/core/v1.EndpointsPatch")).length).toBeGreaterThan(50);
});

test("gofmt has nothing to change", () => assertFormatted(join(folder, "go")));

test("the whole API builds and passes go vet, as written [slow]", async () => {
  await go(join(folder, "go"), "build", "./...");
  await go(join(folder, "go"), "vet", "./...");
});

test("Pulumi's binder accepts the schema of the merged API, and of cert-manager [slow]", async () => {
  const extension = scratch("schema");
  await codegen(corpus("crds/cert-manager"), "--lang", "pulumi-schema", "--out", extension);
  const output = await bindSchemas(...[folder, extension].map((out) => join(out, "pulumi-schema/schema.json")));
  expect(output).toMatch(/^kubernetes: \d{3} resources\nkubernetes: 18 resources\n$/);
});

test("what Pulumi's Python generator makes of an extension's schema uses the Kubernetes provider [slow]", async () => {
  const { workspace, sdk } = await tourOnPulumisGenerator();
  const plugin = JSON.parse(readFileSync(join(sdk, "pulumi_crds/pulumi-plugin.json"), "utf8"));
  expect(plugin).toEqual({ resource: true, name: "kubernetes", version: "4.32.0" });
  const [{ error, options }] = await workspace.mock(["tour"]);
  expect(error).toBeUndefined();
  expect(options["kubernetes:garden.example.com/v1:Planter herbs"].version).toBe("4.32.0");
});
