// A package claims only what its user chose. The toolchain suite publishes, installs and builds such packages.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { generate } from "../src/index.ts";
import { isSpdx } from "../src/languages/shared/licenses.ts";
import { cli, crdWith, filesOf, fixture, folderWith, string } from "./support.ts";

const CRD = crdWith(string);
const NAMES = {
  ts: { name: "@shop/sdk" },
  go: { module: "git.example.com/shop" },
  java: { groupId: "com.example.shop" },
  python: { name: "shop-sdk" },
};
const bindings = (options) =>
  generate({ inputs: [fixture("terraform/nursery.json")], languages: ["cdktf"], ...options });
const pathsWith = (files, pattern) =>
  [...files]
    .filter(([, text]) => pattern.test(text))
    .map(([path]) => path)
    .sort();

const REFUSES = /not yours to publish/;
const FROM_FOLDER = /SDK=\.\.\/|`mvn install` in its folder/;
const FROM_REGISTRY = /npm install @|pip install \w|go get /;
const READMES = ["go", "java", "kotlin", "python", "ts"].map((language) => `${language}/README.md`);

test.each([{}, { name: "shop" }])(
  "with %o, no package has a name of the user's, so none can be published",
  async (options) => {
    const files = await filesOf(CRD, ["all", "docs"], options);
    expect(pathsWith(files, REFUSES)).toEqual([
      "java/pom.xml",
      "kotlin/java/pom.xml",
      "kotlin/kotlin/pom.xml",
      "kotlin/runtime/pom.xml",
      "python/pyproject.toml",
      "ts/package.json",
    ]);
    expect(JSON.parse(files.get("ts/package.json")).private).toBe(true);
    expect(files.get("python/pyproject.toml")).toContain('"Private :: Do Not Upload"');
    expect(pathsWith(files, FROM_FOLDER)).toEqual(["docs/index.html", ...READMES]);
    expect(pathsWith(files, FROM_REGISTRY)).toEqual([]);
  },
);

test("with names, every package can be published, and none is in a group of Pulumi's", async () => {
  const files = await filesOf(CRD, ["all", "docs"], NAMES);
  expect(pathsWith(files, /not yours to publish|"private"|Do Not Upload/)).toEqual([]);
  // A Go module can be fetched only once it is tagged.
  expect(pathsWith(files, FROM_FOLDER)).toEqual(["docs/index.html", "go/README.md"]);
  expect(pathsWith(files, FROM_REGISTRY)).toEqual([
    "docs/index.html",
    "go/README.md",
    "python/README.md",
    "ts/README.md",
  ]);
  expect(/<groupId>(.*?)</.exec(files.get("kotlin/runtime/pom.xml"))[1]).toBe("com.example.shop");
});

test("a stand-in for the published SDK may go to the user's own registry, but a renamed base needs a name", async () => {
  const base = (options) => generate({ inputs: [fixture("swagger/current.yaml")], languages: ["all"], ...options });
  const standIn = await base();
  expect([pathsWith(standIn, REFUSES), pathsWith(standIn, FROM_FOLDER)]).toEqual([[], READMES]);
  expect(pathsWith(await base({ name: "ours" }), REFUSES)).toHaveLength(6);
});

test("CDKTF bindings need a name too", async () => {
  const unnamed = await bindings();
  expect(pathsWith(unnamed, REFUSES)).toEqual(["cdktf/nursery/package.json"]);
  expect(pathsWith(unnamed, FROM_FOLDER)).toEqual(["cdktf/nursery/README.md"]);
  const named = await bindings({ cdktf: { providers: { nursery: { name: "@shop/nursery" } } } });
  expect([pathsWith(named, /"private"|not yours/), pathsWith(named, FROM_REGISTRY)]).toEqual([
    [],
    ["cdktf/nursery/README.md"],
  ]);
});

test("no file declares a licence or an author that the user did not set", async () => {
  const files = new Map([...(await filesOf(CRD, ["all", "docs", "pulumi-schema"])), ...(await bindings())]);
  expect(pathsWith(files, /licen[cs]e|Apache-2|"author"|authors|<developer/i)).toEqual([]);
  expect([...files.keys()].filter((path) => path.endsWith("LICENSE"))).toEqual([]);
  expect(pathsWith(await filesOf(CRD, "all", { license: "MIT" }), /\bMIT\b/)).toEqual(
    expect.arrayContaining([
      "go/doc.go",
      "kotlin/runtime/pom.xml",
      "python/LICENSE",
      "python/pyproject.toml",
      "ts/package.json",
    ]),
  );
});

test("a licence that is no SPDX expression gets no link to SPDX", async () => {
  expect(
    ["MIT", "(MIT OR ISC) AND GPL-2.0+", "Apache-2.0 WITH LLVM-exception", "LicenseRef-Ours"].filter(isSpdx),
  ).toHaveLength(4);
  expect(["Proprietary", "MIT ISC", "MIT OR", "(MIT", "x", "Apache 2.0"].filter(isSpdx)).toEqual([]);
  const files = await filesOf(CRD, "ts", { license: "All rights reserved", author: "The Shop" });
  expect(files.get("ts/LICENSE")).toBe("All rights reserved: ask The Shop for its terms.\n");
});

const goModule = (module, version) => ({ go: { module, version } });

test.each([
  ["go", goModule("git.example.com/shop", "2.0.0"), "2.0.0", "ends in /v2"],
  ["go", { version: "3.1.0", ...goModule("git.example.com/shop") }, "3.1.0", "ends in /v3"],
  ["go", goModule("git.example.com/shop/v2", "1.4.0"), "1.4.0", "no version at its end"],
  ["go", goModule("git.example.com/shop/v1"), "/v1", "only from /v2 on"],
  ["go", goModule("gopkg.in/shop"), "gopkg", "such as .v1"],
  ["go", goModule("git.example.com/con/shop"), "/con", "Windows"],
  ["go", goModule("Git.Example.com/shop"), "Git", "lower-case"],
  ["go", goModule("git.example.com/shop."), "shop.", "a Go module path"],
  ["go", goModule("git.example.com/shop", "1.0.0+build"), "+build", "+ part"],
  ["go", { go: { base: { module: "git.example.com/base/v2", version: "v1.0.0" } } }, "v1.0.0", "go.base.version"],
  ["python", { version: "1.0.0+build.5" }, "+build", "PyPI"],
  ["python", { python: { version: "1.0.0-nightly.5" } }, "nightly", "python.version"],
  ["ts", { ts: { name: "@shop/theSdk" } }, "theSdk", "no capitals"],
  ["ts", { ts: { name: "a".repeat(215) } }, "aaa", "214"],
  ["ts", { ts: { name: "events" } }, "events", "npm reserves"],
  ["ts", { version: "1.0.0-rc.01" }, "rc.01", "a version such as"],
  ["java", { java: { groupId: "com..shop" } }, "com..shop", "must be"],
])("%s refuses %j at its line, and nothing is written", async (language, settings, culprit, reason) => {
  const config = JSON.stringify(
    { inputs: ["crd.json"], languages: ["pulumi-schema", language], ...settings },
    undefined,
    2,
  );
  const folder = folderWith({ "crd.json": CRD, "codegen.config.json": config });
  const { code, stderr } = await cli(folder, []);
  const line = config.split("\n").findIndex((text) => text.includes(culprit)) + 1;
  expect(stderr).toMatch(new RegExp(`^codegen.config.json:${line}:\\d+: error invalid-config`));
  expect(stderr).toContain(reason);
  expect([code, existsSync(join(folder, "out"))]).toEqual([2, false]);
});

test("a version is refused only by the languages that a run writes, and a flag can put it right", async () => {
  const config = { inputs: ["crd.json"], version: "2.0.0+build", lock: "codegen.lock" };
  const folder = folderWith({ "crd.json": CRD, "codegen.config.json": config });
  expect(await cli(folder, ["--lang", "ts,docs"])).toMatchObject({ code: 0 });
  expect(await cli(folder, ["--lang", "python", "--package-version", "2.0.0-rc.1"])).toMatchObject({ code: 0 });
  expect(readFileSync(join(folder, "out/python/pyproject.toml"), "utf8")).toContain('version = "2.0.0rc1"');
  await expect(filesOf(CRD, "python", { version: "1.0.0+build" })).rejects.toThrow("PyPI");
});

test.each([
  ["git.example.com/shop/v3", undefined, "3.0.0"],
  ["git.example.com/shop/v2", "2.1.0", "2.1.0"],
  [undefined, "2.1.0", "2.1.0"],
  ["gopkg.in/shop.v1", "1.2.0", "1.2.0"],
])("Go takes %s at the version %s", async (module, version, written) => {
  expect((await filesOf(CRD, "go", goModule(module, version))).get("go/doc.go")).toContain(`Version ${written}.`);
});

test.each([
  "git@example.com:shop/sdk.git",
  "git+https://example.com/shop/sdk.git",
  "ssh://git@example.com/shop/sdk.git",
])("PyPI and Maven get the web address of %s", async (repository) => {
  const files = await filesOf(CRD, ["python", "java"], { repository });
  expect(pathsWith(files, /[">]https:\/\/example.com\/shop\/sdk.git["<]/)).toEqual([
    "java/pom.xml",
    "python/pyproject.toml",
  ]);
});
