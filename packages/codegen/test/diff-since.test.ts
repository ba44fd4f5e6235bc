import { spawnSync } from "node:child_process";
import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { judge } from "../src/commands/release/versions.ts";
import { CONFIG, kiosk, repositoryWith, shop } from "./repositories.ts";
import { CLI, ROOT, cli, crdWith, folderWith, object, readTree, string } from "./support.ts";

test("the docs' CI job takes two SDKs through a harmless change, an addition and a break", async () => {
  const [, workflow] = /## A CI job\n[^]*?```yaml\n([^]*?)```/.exec(
    readFileSync(join(ROOT, "docs/release-builds.md"), "utf8"),
  );
  const commands = parse(workflow).jobs.sdk.steps.flatMap(({ run = "" }) => (run.startsWith("npx codegen") ? run : []));
  expect(commands).toHaveLength(2);
  const tools = folderWith();
  writeFileSync(join(tools, "npx"), `#!/bin/sh\nshift\nexec "${process.execPath}" "${CLI}" "$@"\n`, { mode: 0o755 });
  const summary = join(tools, "summary.md");

  const config = ([shopVersion, farmVersion]) => ({
    languages: ["ts", "go"],
    lock: "codegen.lock",
    sdks: { shop: { inputs: ["shop"], version: shopVersion }, farm: { inputs: ["farm"], version: farmVersion } },
  });
  const barn = (fields) => crdWith(object(fields), { group: "farm.example.com", kind: "Barn" });
  const { folder, git, write, commit } = repositoryWith({
    [CONFIG]: config(["1.0.0", "3.1.0"]),
    "shop/kiosk.json": kiosk(),
    "farm/barn.json": barn({ roof: string }),
  });
  async function job(versions) {
    write({ [CONFIG]: config(versions) });
    expect(await cli(folder, [])).toMatchObject({ code: 0 });
    commit();
    writeFileSync(summary, "");
    const env = { ...process.env, PATH: tools + delimiter + process.env.PATH, GITHUB_STEP_SUMMARY: summary };
    const { status, stderr } = spawnSync("bash", ["-ec", commands.join("\n")], { cwd: folder, env, encoding: "utf8" });
    return { status, stderr, notes: readFileSync(summary, "utf8") };
  }

  const described = { ...string, description: "What it is called." };
  const releases = [
    {
      files: { "shop/kiosk.json": kiosk({ name: described }) },
      low: ["1.0.0", "3.1.0"],
      enough: ["1.0.1", "3.1.0"],
      needs: /for shop.* patch bump; set it to 1\.0\.1/,
      named: "Kiosk.spec.name",
    },
    {
      files: { "farm/barn.json": barn({ roof: string, door: string }) },
      low: ["1.0.1", "3.1.9"],
      enough: ["1.0.1", "3.2.0"],
      needs: /for farm.* minor bump; set it to 3\.2\.0/,
      named: "Barn.spec.door",
    },
    {
      files: { "farm/barn.json": barn({ door: string }) },
      low: ["1.0.1", "3.9.0"],
      enough: ["1.0.1", "4.0.0"],
      needs: /for farm.* major bump; set it to 4\.0\.0.*\/v4/,
      named: "Barn.spec.roof",
    },
  ];
  for (const [index, { files, low, enough, needs, named }] of releases.entries()) {
    write(files);
    const refused = await job(low);
    expect(refused).toMatchObject({ status: 1, stderr: expect.stringMatching(needs) });
    expect(refused.stderr).toMatch(/^codegen\.config\.yaml:\d+:\d+: error version-too-low: .*\n$/);
    // A candidate's tag must not empty the notes of the release.
    git("tag", `v9.${index}.0-rc.1`);
    const { notes, ...passed } = await job(enough);
    expect(passed).toEqual({ status: 0, stderr: "" });
    expect(notes.match(/^- .*/gm)).toEqual([expect.stringContaining(named)]);
    expect(notes.match(/^## .*/gm)).toEqual([`## shop ${enough[0]}`, `## farm ${enough[1]}`]);
    git("tag", `release-${index}`);
  }
});

test.each([
  ["1.2.3", "1.2.3", "none", true],
  ["1.2.3", "1.2.2", "none", false],
  ["1.2.3", "1.2.3+build", "patch", false],
  ["1.2.3", "3.0.0", "patch", true],
  ["0.2.3", "0.2.4", "minor", true],
  ["0.2.3", "0.2.4", "major", false],
  ["0.2.3", "0.3.0", "major", true],
  ["1.2.3", "2.0.0-rc.1", "major", true],
  ["2.0.0-rc.1", "2.0.0-rc.2", "major", true],
  ["2.0.0-rc.2", "2.0.0-rc.1", "patch", false],
  ["1.3.0-rc.1", "1.3.0", "minor", true],
  ["1.3.0-rc.1", "1.3.0", "major", false],
])("from %s to %s is enough for %s: %s", (old, now, needs, ok) => expect(judge(old, now, needs).ok).toBe(ok));

test("a language with a version of its own answers only for its own changes", async () => {
  const config = (go) => shop({ languages: ["ts", "go"], go });
  const { write, since } = repositoryWith({
    [CONFIG]: config({ module: "example.org/a", version: "1.0.0" }),
    "crds/kiosk.json": kiosk(),
  });
  write({ [CONFIG]: config({ module: "example.org/a/v2", version: "2.0.0" }) });
  const versions = [
    { key: "version", needs: "none" },
    { key: "go.version", needs: "major" },
  ];
  expect(await since()).toMatchObject({ code: 0, sdks: [{ versions }] });
});

test("a version that Go refuses for the module's path passes neither --check-version nor --check", async () => {
  const config = (version) => shop({ languages: ["go"], version, go: { module: "example.org/a" } });
  const { folder, write, since } = repositoryWith({ [CONFIG]: config("1.0.0"), "crds/kiosk.json": kiosk() });
  write({ [CONFIG]: config("2.0.0"), "crds/kiosk.json": kiosk({ size: string }) });
  expect(await since()).toMatchObject({ code: 2, diagnostics: [{ message: expect.stringContaining("ends in /v2") }] });
  const { code, stdout, stderr } = await cli(folder, ["--check"]);
  expect([code, stdout + stderr]).toEqual([2, expect.stringMatching(/^[^\n]*ends in \/v2[^\n]*\n$/)]);
});

test("a moved config and a renamed SDK are still compared, through links, and nothing is written", async () => {
  const config = (name) => ({ languages: ["ts"], sdks: { [name]: shop({ inputs: ["../crds"], name: "shop" }) } });
  const { folder, git, write, since } = repositoryWith(
    { "a/sdk.yaml": config("old"), "vendored/kiosk.json": kiosk() },
    (top) => symlinkSync("vendored", join(top, "crds")),
  );
  git("mv", "a", "b");
  expect(await since("--config", "b/sdk.yaml")).toMatchObject({ code: 0, sdks: [{ state: "kept" }] });
  git("rm", "--cached", "b/sdk.yaml");
  write({ "b/sdk.yaml": config("store"), "vendored/kiosk.json": kiosk({ size: string }) });
  const files = readTree(join(folder, "b"));
  const index = readFileSync(join(folder, ".git/index"));
  const asked = [{ message: expect.stringContaining("--old-config a/sdk.yaml") }];
  expect(await since("--config", "b/sdk.yaml")).toMatchObject({ code: 2, diagnostics: asked });
  const { code, changes } = await since("--config", "b/sdk.yaml", "--old-config", "a/sdk.yaml");
  expect([code, changes[0]]).toEqual([1, "removed-field shop.example.com/v1/Kiosk.spec.name"]);
  expect([readTree(join(folder, "b")), readFileSync(join(folder, ".git/index"))]).toEqual([files, index]);
});

test("a removed SDK is a break of the version that it shared, and a new one is free", async () => {
  const config = (sdks) => ({ languages: ["ts"], version: "1.0.0", sdks });
  const { write, since } = repositoryWith({
    [CONFIG]: config({ shop: { inputs: ["crds"] } }),
    "crds/kiosk.json": kiosk(),
  });
  write({ [CONFIG]: config({ farm: { inputs: ["barn.json"] } }), "barn.json": crdWith(string, { kind: "Barn" }) });
  expect(await since()).toMatchObject({
    code: 1,
    changes: ["added-package the SDK farm", "removed-package the SDK shop"],
  });
});

test("a fault in the old side is reported at its revision, and a wrong revision says how to go on", async () => {
  const { folder, git, write, commit, since } = repositoryWith({
    [CONFIG]: shop(),
    "crds/kiosk.json": kiosk({ name: { type: "strnig" } }),
  });
  write({ "crds/kiosk.json": kiosk() });
  expect(await since()).toMatchObject({
    code: 2,
    diagnostics: [{ file: "v1:crds/kiosk.json", line: expect.any(Number) }],
  });
  expect(await cli(folder, ["diff", "--since=--output=x"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("is none"),
  });
  commit();
  const clone = folderWith();
  git("clone", "--quiet", "--depth=1", `file://${folder}`, clone);
  expect(await cli(clone, ["diff", "--since", "v1"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("--unshallow"),
  });
});

test("a schema's text stays text in the notes", async () => {
  const { folder, write } = repositoryWith({ [CONFIG]: shop(), "crds/kiosk.json": kiosk() });
  write({ "crds/kiosk.json": kiosk({ name: { ...string, default: "<img src=x> [a](b)" } }) });
  const { code, stdout } = await cli(folder, ["diff", "--since", "v1", "--markdown"]);
  expect([code, stdout]).toEqual([1, expect.stringContaining(String.raw`\<img src=x\> \[a\](b)`)]);
});
