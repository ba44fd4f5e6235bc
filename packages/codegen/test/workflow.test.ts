// The commands around generating: explain, init, several SDKs, watch and the packages' own files.
import { spawn } from "node:child_process";
import { existsSync, mkdirSync, readFileSync, renameSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join, relative } from "node:path";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { SizeBudget, filesOfFolder } from "../src/sources/chart/files.ts";
import { sabotage } from "./sabotage.ts";
import { CLI, asInput, cli, crdWith, fixture, folderWith, object, readTree, serve, string } from "./support.ts";

const kiosk = (fields = {}) =>
  crdWith(
    object({
      till: object({ hourlyRate: { type: "integer", description: "Coins \u001b[31mfor each hour.", default: 3 } }),
      ...fields,
    }),
  );
const read = (folder, path) => readFileSync(join(folder, path), "utf8");

describe("explain", () => {
  const explain = (...args) =>
    cli(folderWith({ "codegen.config.yaml": "inputs: [k.json]", "k.json": kiosk() }), ["explain", ...args]);

  test.each([
    "kiosk.spec.till.hourlyRate",
    "shop.example.com/v1/Kiosk.spec.till.hourly_rate",
    "kiosk.shop.example.com.Spec.Till.HourlyRate",
  ])("takes %s", async (path) => {
    expect(JSON.parse((await explain(path, "--lang", "go,python", "--json")).stdout)).toMatchObject({
      path: "shop.example.com/v1/Kiosk.spec.till.hourlyRate",
      default: 3,
      languages: { go: { member: "HourlyRate", type: "pulumi.Int" }, python: { member: "hourly_rate", type: "int" } },
    });
  });

  test("prints no control code of a schema", async () => {
    const { stdout } = await explain("kiosk.spec.till");
    expect(stdout).toContain("for each hour.");
    expect(stdout).not.toContain("\u001b");
  });

  test.each([
    ["kisok", '"shop.example.com/v1/Kiosk"'],
    ["kios", '"shop.example.com/v1/Kiosk"'],
    ["kiosk.spec.tell", '"till"'],
  ])("suggests a name for %s", async (path, name) => {
    expect(await explain(path)).toMatchObject({ code: 2, stderr: expect.stringContaining(`did you mean ${name}`) });
  });

  test.each([
    ["greenhouse.values.panes", "charts/greenhouse", "panes"],
    ["nursery_tree.root.depth_cm", "terraform/nursery.json", "depth_cm"],
  ])("knows %s", async (path, input, name) => {
    expect(JSON.parse((await explain(path, fixture(input), "--json")).stdout).name).toBe(name);
  });
});

describe("init", () => {
  test("finds CRDs, charts and the language, and its config generates", async () => {
    const chart = Object.fromEntries(
      Object.entries(readTree(fixture("charts/greenhouse"))).map(([path, text]) => [`deploy/glass/${path}`, text]),
    );
    const folder = folderWith({ ...chart, "config/crd/k.json": kiosk(), "go.mod": "module example.com/till\n" });
    expect(JSON.parse((await cli(folder, ["init", "--json"])).stdout)).toMatchObject({
      inputs: ["config/crd", "deploy/glass"],
      languages: ["go"],
    });
    expect((await cli(folder, [])).code).toBe(0);
    expect(read(folder, "sdk/go/go.mod")).toContain("module example.com/till/sdk/go");
    expect(["codegen.lock", "sdk/docs/index.html"].filter((path) => !existsSync(join(folder, path)))).toEqual([]);
  });

  test("works in an empty folder, and overwrites nothing", async () => {
    const folder = folderWith();
    expect((await cli(folder, ["init"])).code).toBe(0);
    const first = readTree(folder);
    expect((await cli(folder, ["init", "--lang", "go"])).code).toBe(2);
    expect(readTree(folder)).toEqual(first);
    expect((await cli(folder, ["list"])).stdout).toContain("apps/v1/Deployment");
  });

  const CHART = { "Chart.yaml": "apiVersion: v2\nname: till\nversion: 1.0.0\n", "values.yaml": "coins: 3\n" };

  test.each([
    [".", {}, ["/sdk/", "/codegen.config.yaml", "/codegen.lock"]],
    [".", { "sdk/notes.txt": "The chart's own." }, ["/codegen-sdk/", "/codegen.config.yaml", "/codegen.lock"]],
    [
      "charts/db",
      { "charts/db/Chart.yaml": "name: db\nversion: 1.0.0" },
      ["/charts/db/sdk/", "/charts/db/codegen.config.yaml", "/charts/db/codegen.lock"],
    ],
    ["tools", { "tools/.keep": "" }, ["/tools/sdk/", "/tools/codegen.config.yaml", "/tools/codegen.lock"]],
  ])("in a chart's folder %s, keeps Helm from packing the SDK", async (cwd, files, rules) => {
    const folder = folderWith({ ...CHART, ...files, ".helmignore": "*.bak" });
    const packed = () => [...filesOfFolder(folder, new SizeBudget()).keys()].sort();
    const before = packed();
    for (const args of [["init", folder], []]) expect((await cli(join(folder, cwd), args)).code).toBe(0);
    expect(read(folder, ".helmignore").match(/^[^#\n].*/gm)).toEqual(["*.bak", ...rules]);
    expect(packed().filter((path) => !path.endsWith("/.helmignore"))).toEqual(before);
  });

  test.each([1, 2, 3, 4, 5])("leaves nothing behind if the disk is full at write %i", async (nth) => {
    const files = { ...CHART, ".helmignore": "*.bak\n" };
    const folder = folderWith(files);
    const failed = await cli(folder, ["init"], sabotage("writeFileSync", nth, "full after opening"));
    expect(failed).toMatchObject({ code: 2, stderr: expect.stringContaining("no space left") });
    expect(readTree(folder)).toEqual(files);
    expect((await cli(folder, ["init"])).code).toBe(0);
  });

  test("writes nothing for an input that does not load", async () => {
    const folder = folderWith();
    expect([(await cli(folder, ["init", "missing/"])).code, readTree(folder)]).toEqual([2, {}]);
  });
});

describe("several SDKs in one config", () => {
  test("read a shared input once, and --check covers each", async () => {
    const { url, requests } = await serve(() => [200, {}, [kiosk(), crdWith(object({}), { kind: "Stall" })]]);
    const sdks = { kiosks: { include: ["Kiosk"] }, stalls: { include: ["Stall"], languages: ["go"] } };
    const folder = folderWith({
      "codegen.config.json": { inputs: [url], languages: ["ts"], lock: "codegen.lock", sdks },
    });
    expect([(await cli(folder, [])).code, requests.length]).toEqual([0, 1]);
    expect(Object.keys(readTree(folder)).filter((path) => /lock$|v1\/(?:kiosk|stall)\./.test(path))).toEqual([
      "codegen.kiosks.lock",
      "codegen.stalls.lock",
      "out/kiosks/ts/shop/v1/kiosk.ts",
      "out/stalls/go/shop/v1/stall.go",
    ]);
    rmSync(join(folder, "out/stalls/go/shop/v1/stall.go"));
    expect(await cli(folder, ["--check"])).toMatchObject({ code: 1, stdout: expect.stringContaining("stall.go") });
    expect((await cli(folder, ["--check", "--sdk", "kiosks"])).code).toBe(0);
    expect((await cli(folder, ["list"])).stderr).toContain("choose one SDK with --sdk: kiosks, stalls");
  });

  test.each([
    [{ inputs: ["missing.json"] }, "missing.json"],
    [{ out: "out/first" }, "two SDKs would be written here"],
    [{ out: "out/first/ts/shop", flat: true }, "is inside out/first/ts"],
    [{ out: "out", flat: true }, "is inside out,"],
    [{ out: "link/ts/types" }, "is inside out/first/ts"],
  ])("a fault in one writes none: %j", async (second, message) => {
    const folder = folderWith({
      "k.json": kiosk(),
      "codegen.config.json": { inputs: ["k.json"], languages: ["ts"], sdks: { first: {}, second } },
    });
    symlinkSync("out/first", join(folder, "link"));
    expect(await cli(folder, [])).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
    expect(existsSync(join(folder, "out"))).toBe(false);
  });
});

test("--watch follows inputs, the config and templates, through bad edits and renames", async () => {
  const config = "inputs: [crds]\nlanguages: [ts]\ntemplates: templates\n";
  const folder = folderWith({
    "crds/k.json": kiosk(),
    "codegen.config.yaml": config,
    "templates/ts/header.hbs": "// First\n",
  });
  const child = spawn(process.execPath, [CLI, "--watch"], { cwd: folder });
  onTestFinished(() => void child.kill());
  let printed = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (printed += text));
  const until = (check) => vi.waitFor(check, { timeout: 60_000 });
  const types = () => read(folder, "out/ts/types/input/shop/v1.ts");
  const save = (path, content) => {
    writeFileSync(join(folder, "draft"), asInput(content).content);
    renameSync(join(folder, "draft"), join(folder, path));
  };
  await until(() => expect(printed).toContain("Watching"));

  for (const name of ["awning", "counter"]) {
    save("crds/k.json", kiosk({ [name]: string }));
    await until(() => expect(types()).toContain(name));
  }
  save("crds/k.json", '{"kind": "CustomResourceDefinition", ');
  await until(() => expect(printed).toContain("error syntax"));
  save("codegen.config.yaml", "langauges: [ts]");
  await until(() => expect(printed).toContain("langauges"));
  expect(types()).toContain("counter");

  save("crds/k.json", kiosk({ shutter: string }));
  save("codegen.config.yaml", `${config}version: 2.0.0\n`);
  await until(() => expect(read(folder, "out/ts/package.json") + types()).toMatch(/"2.0.0"[^]*shutter/));
  save("templates/ts/header.hbs", "// Second\n");
  await until(() => expect(types()).toContain("// Second"));
  mkdirSync(join(folder, "crds/more"));
  save("crds/more/s.json", crdWith(object({ pole: string }), { kind: "Stall" }));
  await until(() => expect(types()).toContain("pole"));
  rmSync(join(folder, "crds/more"), { recursive: true });
  await until(() => expect(types()).not.toContain("pole"));
  await until(async () => expect((await cli(folder, ["--check"])).code).toBe(0));
});

test.each([
  ["apps/*", 5],
  ["apps", 5],
  ["apps/v1", 5],
  ["deployment", 1],
  ["apps/Deployment", 1],
  ["v1/Secret", 1],
])("--include %s keeps %d kinds", async (pattern, count) => {
  expect((await cli(folderWith(), ["list", "--include", pattern])).stdout.trim().split("\n")).toHaveLength(count);
});

test("a package gets a README and a licence file, and a user's own stay", async () => {
  const folder = folderWith({
    "k.json": kiosk(),
    "out/ts/README.md": "Ours.",
    "codegen.config.yaml": "license: MIT\nauthor: The Shop",
  });
  expect((await cli(folder, ["k.json", "--lang", "ts,python"])).code).toBe(0);
  expect(read(folder, "out/ts/README.md")).toBe("Ours.");
  expect(read(folder, "out/python/README.md")).toMatch(/pip install "\$SDK"[^]*shop.v1.Kiosk\(/);
  expect(read(folder, "out/ts/LICENSE")).toMatch(/The Shop[^]*Permission is hereby granted/);
  expect((await cli(folder, ["k.json", "--lang", "ts,python", "--check"])).code).toBe(0);
});

test("init writes no URL that may hold a token, and a chart's path through the root reaches no SDK", async () => {
  const folder = folderWith();
  expect(await cli(folder, ["init", "http://127.0.0.1:9/token/crd.yaml"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("writes no URL"),
  });
  // The temporary folder and the repository may have more in common than the root.
  const chart = join(relative(folder, "/"), fixture("charts/greenhouse"));
  const isThroughRoot = relative(folder, fixture("charts/greenhouse")) === chart;
  for (const args of [["init", fixture("charts/greenhouse")], []]) expect((await cli(folder, args)).code).toBe(0);
  expect(read(folder, "codegen.config.yaml")).toContain(relative(folder, fixture("charts/greenhouse")));
  expect(JSON.stringify(readTree(join(folder, "sdk"))).includes("fixtures/charts")).toBe(!isThroughRoot);
});
