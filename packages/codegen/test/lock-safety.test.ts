// The lock file under failures, runs at the same time, links and merges.
import { spawnSync } from "node:child_process";
import { chmodSync, lstatSync, readFileSync, readdirSync, statSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sabotage } from "./sabotage.ts";
import { cli, crdWith, folderWith, object, readTree, string } from "./support.ts";

const FILES = {
  "codegen.config.yaml": "lock: names.lock\nlanguages: [ts, go]",
  "old.json": crdWith(object({ till: object({ coins: string }) })),
  "new.json": crdWith(object({ till: object({ coins: string }), awning: object({ colour: string }) })),
};
const read = (folder, path) => readFileSync(join(folder, path), "utf8");

async function generated() {
  const folder = folderWith(FILES);
  expect((await cli(folder, ["old.json"])).code).toBe(0);
  return folder;
}

test.each([
  ["the lock can't be staged", "writeFileSync", 2, ".names.lock"],
  ["the lock can't be replaced", "renameSync", 1, ".names.lock"],
  ["a file of the output can't be staged", "writeFileSync", 1, "/files/"],
  ["the last manifest can't be staged", "writeFileSync", 2, "/after"],
  ["the output can't be replaced", "renameSync", 1, "out/"],
])("if %s, neither changes", async (_, name, nth, path) => {
  const folder = await generated();
  const [before, entries] = [readTree(folder), readdirSync(folder)];
  const failed = await cli(folder, ["new.json"], sabotage(name, nth, "full", path));
  expect(failed).toMatchObject({ code: 2, stderr: expect.stringContaining("write-failed") });
  expect([readTree(folder), readdirSync(folder)]).toEqual([before, entries]);
});

test("a lock that has no place stops the run before any output", async () => {
  const folder = folderWith(FILES);
  const before = readTree(folder);
  expect(await cli(folder, ["old.json", "--lock", "new.json/names.lock"])).toMatchObject({ code: 2 });
  expect(readTree(folder)).toEqual(before);
});

test("the run after a killed one finishes its work, and removes what it left", async () => {
  const [folder, whole] = [await generated(), await generated()];
  expect(await cli(folder, ["new.json"], sabotage("renameSync", 2, "kill"))).toMatchObject({ signal: "SIGKILL" });
  for (const cwd of [folder, whole]) expect((await cli(cwd, ["new.json"])).code).toBe(0);
  expect(readTree(folder)).toEqual(readTree(whole));
});

/** Runs `meanwhile` while a run that has read the lock is stopped at a call. */
async function whileSuspended(folder, args, fault, meanwhile) {
  const running = cli(folder, args, fault);
  await expect.poll(() => read(folder, "suspended"), { timeout: 60_000 }).toMatch(/\d/);
  try {
    await meanwhile();
  } finally {
    process.kill(Number(read(folder, "suspended")), "SIGCONT");
  }
  return running;
}

test("a run that another overtakes keeps the other's entries, and gives away none of its names", async () => {
  const groups = { "a.json": "depot.example.com", "b.json": "depot.example.org" };
  const crds = Object.entries(groups).map(([file, group]) => [file, crdWith(string, { group })]);
  const folder = folderWith({ ...FILES, ...Object.fromEntries(crds) });
  const first = await whileSuspended(folder, ["a.json", "--out", "a"], sabotage("mkdirSync", 1, "suspend"), () =>
    cli(folder, ["b.json", "--out", "b"]),
  );
  expect(first).toMatchObject({ code: 0, stderr: "" });
  expect(JSON.parse(read(folder, "names.lock")).modules).toEqual({
    "depot.example.com": "depot_example",
    "depot.example.org": "depot",
  });
  expect((await cli(folder, ["a.json", "--out", "a", "--check"])).code).toBe(0);
});

test("runs at the same time lose no entry", async () => {
  const kinds = ["Barn", "Mill", "Shed", "Silo"];
  const folder = folderWith({
    ...FILES,
    ...Object.fromEntries(kinds.map((kind) => [kind, crdWith(string, { kind })])),
  });
  const results = await Promise.all(kinds.map((kind) => cli(folder, [kind, "--out", `out/${kind}`])));
  expect(results.map(({ code }) => code)).toEqual([0, 0, 0, 0]);
  expect(Object.keys(JSON.parse(read(folder, "names.lock")).resources)).toEqual(
    kinds.flatMap((kind) => [`shop.example.com/v1:${kind}`, `shop.example.com/v1:${kind}List`]),
  );
});

test("an edit of the lock during a run is not overwritten", async () => {
  const folder = await generated();
  const edited = read(folder, "names.lock").replace('"KioskSpecTill"', '"Register"');
  const result = await whileSuspended(folder, ["new.json"], sabotage("writeFileSync", 1, "suspend", "/files/"), () =>
    writeFileSync(join(folder, "names.lock"), edited),
  );
  expect(result).toMatchObject({ code: 2, stderr: expect.stringContaining("was changed during the run") });
  expect(read(folder, "names.lock")).toBe(edited);
});

test("a link is followed, even to a file that is not there yet, and the file keeps its mode", async () => {
  const folder = folderWith(FILES);
  symlinkSync("shared/real.lock", join(folder, "names.lock"));
  await cli(folder, ["old.json"]);
  chmodSync(join(folder, "shared/real.lock"), 0o660);
  await cli(folder, ["new.json"]);
  expect(lstatSync(join(folder, "names.lock")).isSymbolicLink()).toBe(true);
  expect(read(folder, "shared/real.lock")).toContain("KioskSpecAwning");
  expect(statSync(join(folder, "shared/real.lock")).mode & 0o777).toBe(0o660);
});

test.each(["merge", "diff3"])(
  "a run resolves a %s conflict, and reports a name that both sides gave",
  async (style) => {
    const ours = { roofLamp: object({ watts: { type: "integer" } }) };
    const theirs = { roof: object({ lamp: object({ shade: string }) }) };
    const folder = folderWith({ "codegen.config.yaml": "inputs: [crd.json]\nlock: names.lock\nlanguages: [ts, java]" });
    const settings = ["user.name=Test", "user.email=test@example.com", `merge.conflictStyle=${style}`];
    const git = (...args) => spawnSync("git", [...settings.flatMap((one) => ["-c", one]), ...args], { cwd: folder });
    const save = (fields) => writeFileSync(join(folder, "crd.json"), JSON.stringify(crdWith(object(fields))));
    async function commit(fields) {
      save({ name: string, ...fields });
      await cli(folder, []);
      expect([git("add", ".").status, git("commit", "-m", "Generate").status]).toEqual([0, 0]);
    }
    git("init", "-b", "ours");
    await commit({});
    git("branch", "theirs");
    await commit(ours);
    git("switch", "theirs");
    await commit(theirs);
    git("merge", "ours");
    for (const path of ["names.lock", "out/ts/.codegen-manifest.json"]) expect(read(folder, path)).toContain("<<<<<<<");

    save({ name: string, ...ours, ...theirs });
    expect((await cli(folder, ["--check"])).stdout).toContain("changed  names.lock");
    const { code, stderr } = await cli(folder, []);
    expect([code, stderr]).toEqual([
      0,
      expect.stringMatching(/warning moved-name: .*roof\/lamp .*roofLamp has that name/),
    ]);
    expect(read(folder, "out/ts/types/input/shop/v1.ts")).toMatch(/interface KioskSpecRoofLamp \{\s+watts/);
    expect(read(folder, "out/ts/types/input/shop/v1.ts")).toMatch(/interface KioskSpecRoofLampType \{\s+shade/);
    expect(await cli(folder, ["--check"])).toMatchObject({ code: 0, stderr: "" });
  },
);

test("a lock file that was emptied stops the run", async () => {
  const folder = await generated();
  writeFileSync(join(folder, "names.lock"), "");
  expect(await cli(folder, ["old.json"])).toMatchObject({ code: 2, stderr: expect.stringContaining("invalid-lock") });
});
