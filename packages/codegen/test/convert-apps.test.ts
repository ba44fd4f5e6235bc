import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { deployment, made } from "./manifests.ts";
import { cli, crdWith, fixture, folderWith, object, readTree, string } from "./support.ts";

const convert = (manifest, ...args) =>
  cli(folderWith({ "in.yaml": manifest }), ["convert", "in.yaml", "--lang", "ts", ...args]);

const APPLICATION = readFileSync(fixture("manifests/application.yaml"), "utf8");

test.each(["ts", "go", "java", "kotlin", "python"])(
  "%s: each comment is kept once, and text is no comment",
  async (language) => {
    const { stdout } = await cli(folderWith({ "in.yaml": APPLICATION }), ["convert", "in.yaml", "--lang", language]);
    const comments = stdout.match(/(?<=^\s+(?:\/\/|#) |^\/\/ |^# (?=An))(?!nor this).*/gm);
    expect(comments.map((text) => text.slice(0, 14))).toEqual([
      "An application",
      "(type: a comme",
      "The only conta",
      "Never pulled.",
      "Blank is not e",
    ]);
    expect(stdout.match(/nor this/g)).toHaveLength(1);
  },
);

test("an object depends on its namespace, its CRD, its account and its ConfigMap, and a CRD types its objects", async () => {
  const { stdout, stderr } = await convert(APPLICATION);
  expect(stdout).toContain("dependsOn: [shedNamespace, keeperAccount, notesConfig]");
  expect(stdout).toMatch(/new crds.tools.v1.Rake\([^;]*dependsOn: \[shedNamespace, rakesCrd]/);
  expect([stdout.includes("types.enums"), stderr]).toEqual([false, ""]);
});

test("components that need each other's objects import only earlier ones", async () => {
  const filler = (prefix) => Array.from({ length: 12 }, (_, index) => made("ConfigMap", `${prefix}${index}`));
  const part = (own, other) => [
    made("ServiceAccount", own),
    deployment(own, { serviceAccountName: other }),
    ...filler(own),
  ];
  const folder = folderWith({ "in/north.json": part("north", "south"), "in/south.json": part("south", "north") });
  await cli(folder, ["convert", "in", "--lang", "ts", "--out", "app"]);
  const files = readTree(join(folder, "app"));
  expect(files["index.ts"]).toBe('import "./components/south";\nimport "./components/north";\n');
  expect([
    /from ".\/north"/.test(files["components/south.ts"]),
    /from ".\/south"/.test(files["components/north.ts"]),
  ]).toEqual([false, true]);
});

test("a project's config adds a kind to its SDK", async () => {
  const folder = folderWith({ "in.yaml": APPLICATION });
  await cli(folder, ["convert", "in.yaml", "--lang", "go", "--out", "app"]);
  const config = join(folder, "app/codegen.config.yaml");
  writeFileSync(config, `${readFileSync(config, "utf8")}  - batch/v1/Job\n`);
  expect(await cli(join(folder, "app"), [])).toMatchObject({ code: 0, stderr: "" });
  expect(Object.keys(readTree(join(folder, "app")))).toEqual(
    expect.arrayContaining([
      "sdk/go/kubernetes/batch/v1/job.go",
      "sdk/go/kubernetes/tools/v1/rake.go",
      "files/shed-shed-notes/rows.txt",
    ]),
  );
});

test("a broken bound, pattern or enum is a warning at its line, and with --strict an error", async () => {
  const spec = object({
    count: { type: "integer", minimum: 1 },
    name: { type: "string", pattern: "(?i)^[[:alpha:]]+$" },
    mode: { ...string, enum: ["On"] },
  });
  const manifest = `apiVersion: shop.example.com/v1\nkind: Kiosk\nspec:\n  count: 0\n  name: private 1\n  mode: Of\n---\n${JSON.stringify(crdWith(spec)).replace('{"kind":"Kiosk"}', '{"kind":"Kiosk","plural":"kiosks"},"scope":"Cluster"')}`;
  const { code, stderr } = await convert(manifest);
  expect([code, stderr.match(/^in.yaml:\d+/gm), stderr.includes("private")]).toEqual([
    0,
    ["in.yaml:4", "in.yaml:5", "in.yaml:6"],
    false,
  ]);
  expect(await convert(manifest, "--strict")).toMatchObject({ code: 2, stdout: "" });
});

test("a kustomization without a tool to build it, and a chart, each get a message that says what to do", async () => {
  const folder = folderWith({ "base/kustomization.yaml": "resources: []", "chart/Chart.yaml": "name: x" });
  const messageFor = async (path) =>
    (await cli(folder, ["convert", path, "--lang", "ts"], { env: { PATH: "" } })).stderr;
  expect(await messageFor("base")).toContain("neither `kustomize` nor `kubectl` is on PATH");
  expect(await messageFor("chart")).toContain("helm template");
  expect(await messageFor(".")).toContain("chart: error unrendered-template: this Helm chart is not rendered");
});
