// After any change, the files and the diagnostics of --watch are those of a fresh run.
import { spawn } from "node:child_process";
import { cpSync, existsSync, mkdirSync, readFileSync, readdirSync, renameSync, rmSync } from "node:fs";
import { symlinkSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { CLI, asInput, cli, crdWith, folderWith, object, readTree, string } from "./support.ts";

const CHART = {
  "chart/Chart.yaml": "apiVersion: v2\nname: till\nversion: 1.0.0\n",
  "chart/values.yaml": "coins: 3\n",
  "chart/crds/safe.json": crdWith(object({ code: string }), { group: "bank.example.com", kind: "Safe" }),
};
const CONFIG = {
  inputs: ["crds", "chart", "linked.json"],
  languages: ["ts", "java"],
  lock: "names.lock",
  charts: { absent: {} },
};

/** Each has a warning of another stage: of parsing, of lowering, once in a run, and of a pass. */
function crd(group, turn) {
  const fields = {
    [`field${turn}`]: object({ [`inner${turn}`]: string }),
    lost: { $ref: "#/nowhere" },
    ...(turn % 3 === 0 && { odd: { ...string, oddKeyword: true } }),
  };
  const root = object({ spec: object(fields), urn: string });
  const text = asInput(crdWith(undefined, { group: `${group}.example.com`, root })).content;
  return text.replace("{", `{${"\n".repeat(turn % 4)}"kind": "Twice",`);
}

function startWatching(files) {
  const folder = folderWith(files);
  const at = (path) => join(folder, path);
  function save(path, content) {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), asInput(content).content);
  }
  let printed = "";
  return {
    at,
    save,
    start() {
      const child = spawn(process.execPath, [CLI, "--watch", "--json"], { cwd: folder });
      onTestFinished(() => void child.kill());
      child.stdout.on("data", (text) => (printed += text));
    },
    /** The fresh run gets a copy of the folder as the watch has left it, without the output. */
    async expectFresh(label) {
      const sorted = ({ diagnostics }) => diagnostics.map((found) => JSON.stringify(found)).sort();
      const lockIn = (cwd) => existsSync(join(cwd, "names.lock")) && readFileSync(join(cwd, "names.lock"), "utf8");
      const copy = folderWith();
      const filter = (path) => path !== at("out") && !path.includes(".codegen-run-");
      cpSync(folder, copy, { recursive: true, verbatimSymlinks: true, filter });
      const fresh = JSON.parse((await cli(copy, ["--json"])).stdout);
      const compare = () => {
        const last = JSON.parse(printed.slice(printed.lastIndexOf("\n{\n") + 1));
        expect([last.ok, sorted(last)], label).toEqual([fresh.ok, sorted(fresh)]);
        if (!fresh.ok) return;
        expect([readTree(at("out")), lockIn(folder)], label).toEqual([readTree(join(copy, "out")), lockIn(copy)]);
      };
      await vi.waitFor(compare, { timeout: 30_000 });
      return fresh;
    },
  };
}

test("random edits, renames and swaps", { timeout: 600_000 }, async () => {
  const { at, save, start, expectFresh } = startWatching({
    ...CHART,
    "codegen.config.json": CONFIG,
    "crds/farm.json": crd("farm", 0),
    "crds/shop.json": crd("shop", 0),
    "far/a.json": crd("port", 0),
  });
  const link = (target) => {
    symlinkSync(target, at("draft"));
    renameSync(at("draft"), at("linked.json"));
  };
  const fileOf = (turn) => {
    const names = readdirSync(at("crds")).sort();
    return names[turn % names.length];
  };
  const edit = (folder, name, turn) => save(`${folder}/${name}`, crd(/[a-z]+/.exec(name)[0], turn));
  const swap = (name) => {
    renameSync(at("crds"), at("between"));
    renameSync(at(name), at("crds"));
    renameSync(at("between"), at(name));
  };
  const toggle = (path, content) => (existsSync(at(path)) ? rmSync(at(path)) : save(path, content));
  const CHANGES = {
    "edit a file": (turn) => edit("crds", fileOf(turn), turn),
    "rename a file": (turn) => renameSync(at(`crds/${fileOf(turn)}`), at(`crds/${turn}${fileOf(turn)}`)),
    "add or remove a group": (turn) => {
      const name = readdirSync(at("crds")).find((one) => one.includes("dock"));
      toggle(`crds/${name ?? "dock.json"}`, crd("dock", turn * 3));
    },
    "swap the folder, and back": async (turn) => {
      cpSync(at("crds"), at(`spare${turn}`), { recursive: true });
      edit(`spare${turn}`, fileOf(turn), turn);
      swap(`spare${turn}`);
      await expectFresh("swap the folder");
      swap(`spare${turn}`);
    },
    "break a file, and mend it": async (turn) => {
      const name = fileOf(turn);
      save(`crds/${name}`, crd("farm", turn).replace('"string"', '"strnig"'));
      expect((await expectFresh("break a file")).ok).toBe(false);
      edit("crds", name, turn);
    },
    "edit a link's target": (turn) => save("linked.json", crd("port", turn)),
    "point a link elsewhere": (turn) => {
      save(`far/${turn}.json`, crd("port", turn));
      link(`far/${turn}.json`);
    },
    "add or remove .helmignore": () => toggle("chart/.helmignore", "crds/\n"),
    "edit the lock": (turn) => {
      const text = readFileSync(at("names.lock"), "utf8");
      save("names.lock", text.replace(/(?<="shop.example.com\/v1:Kiosk\/spec": )"\w+"/, `"Edited${turn}"`));
    },
    "edit the config": (turn) => save("codegen.config.json", { ...CONFIG, version: `1.${turn}.0` }),
  };
  link("far/a.json");
  start();
  await vi.waitFor(() => expect(existsSync(at("out/ts/index.ts"))).toBe(true), { timeout: 60_000 });
  const { diagnostics } = await expectFresh("the first run");
  expect(new Set(diagnostics.map(({ code }) => code))).toEqual(
    new Set(["repeated-key", "dangling-ref", "unknown-keyword", "not-carried", "unused-setting"]),
  );

  // Each round makes every change once, in an order of its own.
  const names = Object.keys(CHANGES);
  const rounds = fc.sample(fc.shuffledSubarray(names, { minLength: names.length }), {
    seed: Number(process.env["CODEGEN_SEED"] ?? 1),
    numRuns: Number(process.env["CODEGEN_RUNS"] ?? 2),
  });
  for (const [index, name] of rounds.flat().entries()) {
    await CHANGES[name](index + 1);
    expect((await expectFresh(`${index + 1}: ${name}`)).ok).toBe(true);
  }
});

test("a change to Prettier's config formats the output again", async () => {
  const config = { inputs: ["k.json"], languages: ["ts"], format: true };
  const { at, save, start, expectFresh } = startWatching({ "codegen.config.json": config, "k.json": crdWith(string) });
  start();
  await expectFresh("the first run");
  save(".prettierrc", { singleQuote: true });
  await expectFresh("single quotes");
  expect(readFileSync(at("out/ts/shop/v1/kiosk.ts"), "utf8")).toContain("'@pulumi/pulumi'");
});
