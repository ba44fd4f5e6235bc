import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, crdWith, folderWith, object, readTree, string } from "./support.ts";

const address = object({ street: string });
const twins = crdWith(object({ home: address, shipping: address }));
const CONFIG = { "codegen.config.yaml": "lock: names.lock\nlanguages: [ts, java]" };
const lockOf = (folder) => readFileSync(join(folder, "names.lock"), "utf8");
const classesOf = (folder) =>
  Object.keys(readTree(join(folder, "out/java"))).flatMap(
    (path) => /outputs\/(KioskSpec\w+?)(?<!Patch)\.java/.exec(path)?.[1] ?? [],
  );

/** Generates from one schema and then from the next, with one lock file. */
async function upgrade(old, now) {
  const folder = folderWith({ ...CONFIG, "old.json": old, "new.json": now });
  for (const schema of ["old.json", "new.json"]) expect(await cli(folder, [schema])).toMatchObject({ code: 0 });
  const { changes } = JSON.parse(
    (await cli(folder, ["diff", "old.json", "new.json", "--lang", "all", "--json"])).stdout,
  );
  return {
    folder,
    breaks: changes.filter(({ breaking }) => breaking).map((found) => `${found.class} ${found.subject}`),
  };
}

test("a first run writes a sorted file, and the same SDK as without a lock", async () => {
  const [locked, plain] = [folderWith({ ...CONFIG, "crd.json": twins }), folderWith({ "crd.json": twins })];
  await cli(plain, ["crd.json", "--lang", "ts,java"]);
  for (const _ of ["writes the lock", "reads it"]) {
    await cli(locked, ["crd.json"]);
    expect(readTree(join(locked, "out"))).toEqual(readTree(join(plain, "out")));
  }
  expect(lockOf(locked)).toMatch(/^\{\n {2}"version": 1,\n/);
  expect(lockOf(locked)).toContain(`    "shop.example.com/v1:Kiosk/spec/home": "KioskSpecHome",
    "shop.example.com/v1:Kiosk/spec/shipping": { "name": "KioskSpecShipping", "sharedAs": "KioskSpecHome" }`);
});

test("--check and diff only read the lock, and --check reports one that is behind", async () => {
  const folder = folderWith({ "crd.json": twins });
  await cli(folder, ["crd.json", "--lang", "ts"]);
  const check = () => cli(folder, ["crd.json", "--lang", "ts", "--lock", "names.lock", "--check"]);
  await cli(folder, ["diff", "crd.json", "crd.json", "--lock", "names.lock"]);
  for (const _ of [1, 2])
    expect(await check()).toMatchObject({ code: 1, stdout: expect.stringMatching(/^missing {2}names.lock/) });
  await cli(folder, ["crd.json", "--lang", "ts", "--lock", "names.lock"]);
  expect(await check()).toMatchObject({ code: 0 });
});

test("a shorter path of the same shape takes no name", async () => {
  const { folder, breaks } = await upgrade(twins, crdWith(object({ a: address, home: address, shipping: address })));
  expect([classesOf(folder), breaks]).toEqual([["KioskSpecA", "KioskSpecHome"], []]);
});

test("a shared type keeps its name when the path that named it is removed", async () => {
  const { folder, breaks } = await upgrade(twins, crdWith(object({ shipping: address })));
  expect([classesOf(folder), breaks]).toEqual([
    ["KioskSpecHome"],
    ["removed-field shop.example.com/v1/Kiosk.spec.home"],
  ]);
});

test("a field that one path gains joins the shared type, and belongs to that path alone", async () => {
  const { folder, breaks } = await upgrade(
    twins,
    crdWith(object({ home: address, shipping: object({ street: string, dock: string }) })),
  );
  expect([classesOf(folder), breaks]).toEqual([["KioskSpecHome"], []]);
  expect(readTree(folder)["out/ts/types/input/shop/v1.ts"]).toContain("Only in `Kiosk.spec.shipping`.");
  const convert = (spec) =>
    cli(folder, ["convert", "-", "--schema", "new.json", "--lang", "ts"], {
      input: JSON.stringify({ apiVersion: "shop.example.com/v1", kind: "Kiosk", spec }),
    });
  expect(await convert({ shipping: { dock: "4" } })).toMatchObject({ code: 0 });
  expect(await convert({ home: { dock: "4" } })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("unknown-field"),
  });
});

test("paths part when a field has two types, and diff says so even after the lock is updated", async () => {
  const { folder, breaks } = await upgrade(
    twins,
    crdWith(object({ home: address, shipping: object({ street: { type: "integer" } }) })),
  );
  expect(classesOf(folder)).toEqual(["KioskSpecHome", "KioskSpecShipping"]);
  expect(breaks).toContain("moved-name type shop.example.com/v1:Kiosk/spec/shipping");
});

test("diff names the other paths of an output that becomes optional at one", async () => {
  const strict = { ...address, required: ["street"] };
  const { breaks } = await upgrade(
    crdWith(object({ home: strict, shipping: strict })),
    crdWith(object({ home: strict, shipping: address })),
  );
  expect(breaks).toEqual(
    ["home", "shipping"].map((name) => `changed-presence shop.example.com/v1/Kiosk.spec.${name}.street`),
  );
});

test("a new group, field or enum value takes no name, and an enum that the schema drops stays", async () => {
  const old = crdWith(
    object({ "a-b": address, mode: { ...string, enum: ["on"] }, size: { ...string, enum: ["big"] } }),
  );
  const now = crdWith(
    object({
      "a-b": address,
      aB: object({ x: string }),
      mode: { ...string, enum: ["On", "on"] },
      size: string,
      modeOn: address,
    }),
  );
  const { folder, breaks } = await upgrade(old, [now, crdWith(address, { group: "shop.other.com" })]);
  expect(breaks).toEqual([]);
  expect(readTree(folder)["out/ts/types/enums/shop/v1.ts"]).toContain('Big: "big"');
});

test.each([
  ['{ "version": 2 }', "needs a newer codegen"],
  ['{ "name": "some-package" }', "not a lock file"],
  ['{\n<<<<<<< HEAD\n"version": 1 }', "names.lock:2:1: error invalid-lock: this lock file has a merge conflict"],
  ['{ "version": 1, "types": { "a/v1:B": "B; evil()" } }', "is not a valid name"],
])("a lock file with %j is refused and left as it is", async (text, message) => {
  const folder = folderWith({ ...CONFIG, "crd.json": twins, "names.lock": text });
  expect(await cli(folder, ["crd.json"])).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  expect(lockOf(folder)).toBe(text);
});
