// What the other commands know of cdk8s. Its own runtime judges the bindings, in the conformance tests.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, crdWith, filesOf, fixture, folderWith, object, readTree, string } from "./support.ts";

const CDK8S = ["--runtime", "cdk8s"];
const IMPORT = [...CDK8S, "--lang", "ts", "--imports", "imports"];
const kiosk = (properties, options) => JSON.stringify(crdWith(object(properties), options));
const declared = (text) => [...text.matchAll(/^export (?:class|interface|enum) (\w+)/gm)].map(([, name]) => name);

function withVersions(...names) {
  const crd = crdWith(object({ size: string }));
  const [first] = crd.spec.versions;
  crd.spec.versions = names.map((name) => ({ ...first, name, storage: name === "v1" }));
  return JSON.stringify(crd);
}

test("the first listed version has no suffix, and a lock keeps it so when another comes first", async () => {
  const folder = folderWith({ "crd.json": withVersions("v1") });
  const plainVersion = async (...flags) => {
    expect(await cli(folder, ["crd.json", ...IMPORT, ...flags])).toMatchObject({ code: 0 });
    return /class Kiosk extends.*?apiVersion: "([^"]+)"/s.exec(readTree(folder)["imports/shop.example.com.ts"])[1];
  };
  expect(await plainVersion("--lock", "codegen.lock")).toBe("shop.example.com/v1");
  writeFileSync(join(folder, "crd.json"), withVersions("v2", "v1"));
  expect(await plainVersion("--lock", "codegen.lock")).toBe("shop.example.com/v1");
  expect(await plainVersion()).toBe("shop.example.com/v2");
  expect((await cli(folder, ["crd.json", "--lang", "ts", "--lock", "codegen.lock"])).stderr).toMatch(/error.*cdk8s/);
});

test.each([
  ["a class passes to another version", withVersions("v1"), withVersions("v2", "v1"), 1],
  ["a version is added after the others", withVersions("v1"), withVersions("v1", "v2"), 0],
  ["an enum becomes a string", kiosk({ a: { ...string, enum: ["x"] } }), kiosk({ a: string }), 1],
  ["a string becomes a union's class", kiosk({ a: string }), kiosk({ a: { anyOf: [{ type: "integer" }, string] } }), 1],
  ["a field is added", kiosk({ a: string }), kiosk({ a: string, b: string }), 0],
])("diff, when %s", async (_, old, current, code) => {
  const folder = folderWith({ "old.json": old, "new.json": current });
  expect(await cli(folder, ["diff", "old.json", "new.json", ...CDK8S])).toMatchObject({ code });
});

test("explain and the site give cdk8s's names", async () => {
  const folder = folderWith({ "crd.json": kiosk({ podCIDR: string }) });
  expect((await cli(folder, ["explain", "kiosk.spec.podCIDR", "crd.json", "--lang", "all", ...CDK8S])).stdout).toMatch(
    /podCidr[^]*pod_cidr/,
  );
  const chart = await cli(folder, [
    "explain",
    "greenhouse.values.door.openWidth",
    fixture("charts/greenhouse"),
    "--lang",
    "python",
    ...CDK8S,
  ]);
  expect(chart.stdout).toContain("open_width");
  await cli(folder, ["crd.json", ...CDK8S, "--lang", "docs"]);
  expect(Object.values(readTree(join(folder, "out"))).join()).toContain("podCidr");
});

test("a selection has only its kinds, and a template can be replaced", async () => {
  const folder = folderWith({ "templates/cdk8s-ts/index.hbs": "// ours\n" });
  await cli(folder, [...CDK8S, "--lang", "ts", "--include", "core/v1/ConfigMap", "--templates", "templates"]);
  const files = readTree(join(folder, "out/ts"));
  expect(declared(files["k8s.ts"]).filter((name) => /^Kube.*(?<!Props)$/.test(name))).toEqual([
    "KubeConfigMap",
    "KubeConfigMapList",
  ]);
  expect(files["index.ts"]).toContain("// ours");
});

test("a chart's definitions and choices have the names that `cdk8s import` gives them", async () => {
  const definitions = { "run-as": object({ group: object({ id: string }) }) };
  const properties = { user: { $ref: "#/definitions/run-as" }, port: { oneOf: [string, { type: "integer" }] } };
  const folder = folderWith({
    "shop/Chart.yaml": "{ apiVersion: v2, name: shop, version: 1.0.0 }",
    "shop/values.schema.json": JSON.stringify(object(properties, { definitions })),
  });
  await cli(folder, ["shop", ...IMPORT]);
  expect(declared(readTree(folder)["imports/shop.ts"]).sort()).toEqual([
    "RunAs",
    "RunAsGroup",
    "Shop",
    "ShopPort",
    "ShopProps",
    "ShopValues",
  ]);
});

test("init refuses two imports of one kind, and keeps each import's name", async () => {
  const files = { "a.json": withVersions("v1"), "b.json": withVersions("v2", "v1") };
  const twice = folderWith({ ...files, "cdk8s.yaml": "language: typescript\nimports: [old:=a.json, new:=b.json]\n" });
  expect(await cli(twice, ["init"])).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(/cdk8s.yaml:2:.*Kiosk too/),
  });
  const once = folderWith({ ...files, "cdk8s.yaml": "language: typescript\nimports: [old:=a.json]\n" });
  await cli(once, ["init"]);
  await cli(once, []);
  expect(Object.keys(readTree(once))).toContain("imports/old-shop.example.com.ts");
});

test("text from a schema stays text", async () => {
  const description = '*/ throw 1; """ \\';
  const files = await filesOf(crdWith(object({ a: { ...string, description } })), ["ts", "python"], {
    runtime: "cdk8s",
  });
  const texts = [...files].filter(([, text]) => text.includes("throw 1"));
  expect(texts.map(([path]) => path.split(".").at(-1)).sort()).toEqual(["pyi", "ts"]);
  for (const [path, text] of texts) expect(text).not.toContain(path.endsWith(".ts") ? "*/ throw" : '1; """');
});
