import { appendFileSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { codesOf, deployment, job, made, resourcesOf } from "./manifests.ts";
import { cli, crdWith, folderWith, readTree, string } from "./support.ts";

const settings = (name, namespace = "shop", data = {}) => made("ConfigMap", name, { data }, { namespace });

async function projectOf(objects, files = {}) {
  const folder = folderWith({ "in.json": objects, ...files });
  const run = (...args) => cli(folder, ["convert", ...args, "--out", "app"]);
  expect(await run("in.json", "--lang", "ts")).toMatchObject({ code: 0 });
  return {
    folder,
    run,
    rerun: (...args) => run("in.json", "--lang", "ts", ...args),
    tree: () => readTree(join(folder, "app")),
    edit: (path, text = "// mine\n") => appendFileSync(join(folder, "app", path), text),
    give: (others) => writeFileSync(join(folder, "in.json"), JSON.stringify(others)),
  };
}

test("a rerun names every edited file and every object that it would drop, and changes nothing", async () => {
  const { rerun, tree, edit, give } = await projectOf([
    settings("a", "shop", { long: "\n".repeat(50) }),
    settings("b"),
  ]);
  for (const path of ["index.ts", "files/shop-a/long.txt", "sdk/index.ts"]) edit(path);
  give([settings("b")]);
  const before = tree();
  const { code, stderr } = await rerun();
  expect([code, tree()]).toEqual([2, before]);
  expect(stderr.match(/^\S+(?=: error edited-file)/gm).sort()).toEqual([
    "app/files/shop-a/long.txt",
    "app/index.ts",
    "app/sdk/index.ts",
  ]);
  expect(stderr).toMatch(/dropped-object: .*--add NAME.*--force.*\n {2}ConfigMap shop\/a\n/);

  expect(await rerun("--force")).toMatchObject({ code: 0, stderr: "" });
  expect(JSON.stringify(tree())).not.toMatch(/\/\/ mine|shop.a/);
  expect(await rerun()).toMatchObject({ code: 0, stderr: "" });
});

test("a checkout's line ends, the user's own files and a regenerated SDK are no edits", async () => {
  const { folder, rerun, tree, give } = await projectOf([settings("a")]);
  writeFileSync(join(folder, "app/index.ts"), tree()["index.ts"].replaceAll("\n", "\r\n"));
  writeFileSync(join(folder, "app/Pulumi.dev.yaml"), "config: {}\n");
  expect(await cli(join(folder, "app"), ["--package-version", "9.0.0"])).toMatchObject({ code: 0 });
  give([settings("a"), settings("b")]);
  expect(await rerun()).toMatchObject({ code: 0, stderr: "" });
  expect([Object.keys(resourcesOf(tree()["index.ts"])), tree()["Pulumi.dev.yaml"]]).toEqual([
    ["shop/a", "shop/b"],
    "config: {}\n",
  ]);
});

test("--add keeps every edit, and the edits stay protected", async () => {
  const more = { "more.json": [job({ name: "once" }), settings("a")] };
  const { folder, run, rerun, tree, edit } = await projectOf([settings("a")], more);
  edit("index.ts");
  edit("codegen.config.yaml", "  - core/v1/Service # mine\n");
  const before = tree();
  expect(codesOf(await run("more.json", "--add", "jobs"))).toEqual(["warning live-object"]);
  expect(tree()).toMatchObject({
    "index.ts": `${before["index.ts"]}import "./parts/jobs";\n`,
    "codegen.config.yaml": `${before["codegen.config.yaml"]}  - batch/v1/Job\n`,
    "sdk/core/v1/service.ts": expect.any(String),
  });
  expect(Object.keys(resourcesOf(tree()["parts/jobs/index.ts"]))).toEqual(["once"]);
  expect(await cli(join(folder, "app"), ["--check"])).toMatchObject({ code: 0 });

  const added = tree();
  expect([(await run("more.json", "--add", "jobs")).code, tree()]).toEqual([0, added]);
  expect(codesOf(await rerun())).toEqual(["error edited-file"]);
  edit("parts/jobs/index.ts");
  expect(codesOf(await run("more.json", "--add", "jobs"))).toContain("error edited-file");
});

test("a rerun of the main program keeps the parts, until the user deletes one", async () => {
  const { folder, run, rerun, tree, give } = await projectOf([settings("a")], { "more.json": job({ name: "once" }) });
  await run("more.json", "--add", "jobs");
  give([settings("a"), settings("b")]);
  expect(await rerun()).toMatchObject({ code: 0, stderr: "" });
  expect(tree()).toMatchObject({
    "index.ts": expect.stringMatching(/shop\/b[^]*parts\/jobs/),
    "parts/jobs/index.ts": expect.any(String),
    "sdk/batch/v1/job.ts": expect.any(String),
  });
  expect(codesOf(await run("in.json", "--lang", "go"))).toEqual(["error usage"]);
  rmSync(join(folder, "app/parts"), { recursive: true });
  expect(await rerun()).toMatchObject({ code: 0 });
  expect(tree()["index.ts"]).not.toContain("parts");
});

test("an object that gains its namespace keeps its resource, since under a new one Pulumi would delete it", async () => {
  const { rerun, tree, give } = await projectOf([made("ConfigMap", "a"), made("ConfigMap", "b")]);
  give([settings("a", "default"), settings("b", "shop")]);
  expect((await rerun()).stderr.match(/^ {2}.*/gm)).toEqual(["  ConfigMap b"]);
  await rerun("--force");
  expect(Object.keys(resourcesOf(tree()["index.ts"]))).toEqual(["a", "b"]);
});

test.each(["<<<<<<< ours", '{"formatVersion": 2}', "[]"])("a record that reads %s stops the run", async (text) => {
  const { folder, rerun } = await projectOf([settings("a")]);
  writeFileSync(join(folder, "app/.codegen-project.json"), text);
  expect(codesOf(await rerun("--force"))).toEqual(["error invalid-project"]);
  expect(readFileSync(join(folder, "app/.codegen-project.json"), "utf8")).toBe(text);
});

test("an object whose version its schemas no longer have is aliased, on every later run", async () => {
  const kiosk = (version) => ({ ...made("Kiosk", "stall"), apiVersion: `shop.example.com/${version}` });
  const schemas = { "v1.json": crdWith(string), "v2.json": crdWith(string, { version: { name: "v2" } }) };
  const { rerun, tree, give } = await projectOf([settings("a")], schemas);
  for (const version of ["v1", "v2", "v2"]) {
    give([settings("a"), kiosk(version)]);
    expect(await rerun("--schema", `${version}.json`)).toMatchObject({ code: 0 });
  }
  expect(resourcesOf(tree()["index.ts"]).stall.options).toEqual({
    aliases: [{ type: "kubernetes:shop.example.com/v1:Kiosk" }],
  });
});

test("a rerun from manifests keeps what adoption protects, and does not switch upserts on again", async () => {
  const managedFields = [{ manager: "helm" }, { manager: "scaler", fieldsV1: { "f:spec": { "f:replicas": {} } } }];
  const source = deployment("web", {}, {}, { replicas: 1 });
  const live = deployment("web", {}, { managedFields }, { replicas: 3 });
  const { folder, run, rerun, tree } = await projectOf([source], { "live.json": live });
  const adopt = () => run("live.json", "--adopt", "--lang", "ts");
  await adopt();
  const settled = tree()["Pulumi.yaml"].replace(/.*upsertExistingObjects:\n.*\n/, "");
  expect(settled).not.toBe(tree()["Pulumi.yaml"]);
  writeFileSync(join(folder, "app/Pulumi.yaml"), settled);
  for (const again of [rerun, adopt, () => rerun("--force")]) {
    expect([(await again()).code, tree()["Pulumi.yaml"]]).toEqual([0, settled]);
    expect(resourcesOf(tree()["index.ts"]).web.options).toEqual({ ignoreChanges: ["spec.replicas"] });
  }
});

test("a project is named for its folder, so that it shares no stack, and keeps the name that it has", async () => {
  const { folder, run, tree } = await projectOf([settings("a")]);
  expect(tree()["Pulumi.yaml"]).toMatch(/^name: app\n/);
  writeFileSync(join(folder, "app/Pulumi.yaml"), tree()["Pulumi.yaml"].replace("app", "mine"));
  await run("in.json", "--lang", "go", "--force");
  expect(tree()["Pulumi.yaml"]).toMatch(/^name: mine\nruntime: go\n/);
});
