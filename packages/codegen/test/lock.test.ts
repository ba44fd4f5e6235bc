import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, crdWith, folderWith, irOf, object, propertyOf, readTree, string } from "./support.ts";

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
  expect(lockOf(locked)).toMatch(/^\{\n {2}"version": 2,\n/);
  expect(lockOf(locked)).toContain(`    "shop.example.com/v1:Kiosk/spec/home": "KioskSpecHome",
    "shop.example.com/v1:Kiosk/spec/shipping": { "name": "KioskSpecShipping", "sharedAs": "Kiosk/spec/home" }`);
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

const subjectOf = (path) => `type shop.example.com/v1:Kiosk/spec/${path}`;

test("paths that part get their own fields and required lists, and diff says so after the lock is updated", async () => {
  const now = crdWith(
    object({
      home: object({ porch: string }, { required: ["porch"] }),
      shipping: object({ dock: { type: "integer" } }, { required: ["dock"] }),
    }),
  );
  const { folder, breaks } = await upgrade(twins, now);
  expect(classesOf(folder)).toEqual(["KioskSpecHome", "KioskSpecShipping"]);
  expect(breaks).toContain(`moved-name ${subjectOf("shipping")}`);
  await cli(folder, ["new.json", "--out", "plain", "--lock", "other.lock"]);
  expect(readTree(join(folder, "out"))).toEqual(readTree(join(folder, "plain")));
});

test("a parting is told once, and diff names it for a language in which only an alias ends", async () => {
  const now = crdWith(object({ home: address, shipping: object({ street: string, dock: string }) }));
  const folder = folderWith({ ...CONFIG, "old.json": twins, "new.json": now });
  await cli(folder, ["old.json"]);
  expect((await cli(folder, ["new.json"])).stderr).toMatch(/^names.lock:\d+:\d+: note parted-type: .*spec\/shipping/);
  expect(await cli(folder, ["new.json", "--check"])).toMatchObject({ code: 0, stderr: "" });
  const diff = (old, language) => cli(folder, ["diff", old, "new.json", "--lang", language]);
  expect((await diff("old.json", "go")).stdout).toContain(`BREAKING moved-name ${subjectOf("shipping")}`);
  expect([(await diff("old.json", "ts")).code, (await diff("new.json", "all")).code]).toEqual([0, 0]);
});

test("paths that come to be equal again keep both classes, and that is no change", async () => {
  const apart = crdWith(object({ home: address, shipping: object({ dock: string }) }));
  const { folder } = await upgrade(twins, apart);
  await cli(folder, ["old.json"]);
  expect(classesOf(folder)).toEqual(["KioskSpecHome", "KioskSpecShipping"]);
  expect((await cli(folder, ["diff", "old.json", "old.json", "--lang", "all"])).code).toBe(0);
});

const choice = (...values) => ({ ...string, enum: values });

test("each path takes only its own enum values, and a field that stops being an enum leaves only its constants", async () => {
  const old = crdWith(object({ door: choice("open"), hatch: choice("open"), size: choice("big") }));
  const now = crdWith(object({ door: choice("open"), hatch: choice("open", "ajar"), size: string }));
  const { folder, breaks } = await upgrade(old, now);
  const pkg = await irOf(now, { lock: join(folder, "names.lock") });
  expect([...pkg.enums.values()].map(({ path, values }) => [path.at(-1), values.toSorted()])).toEqual([
    ["door", ["open"]],
    ["hatch", ["ajar", "open"]],
    ["size", ["big"]],
  ]);
  expect(propertyOf(pkg, "shop.example.com/v1:Kiosk/spec", "size").type).toEqual({
    kind: "primitive",
    primitive: "string",
  });
  expect(readTree(folder)["out/ts/types/enums/shop/v1.ts"]).toContain('Big: "big"');
  expect((await cli(folder, ["diff", "old.json", "new.json", "--lang", "ts,go"])).code).toBe(0);
  expect(breaks).toContain("changed-type shop.example.com/v1/Kiosk.spec.size");
});

test("a new group, field or enum value takes no name", async () => {
  const old = { "a-b": address, mode: choice("on"), modeIn: choice("use") };
  const now = { ...old, aB: object({ x: string }), mode: choice("On", "on", "inUse"), modeOn: address };
  const { folder, breaks } = await upgrade(crdWith(object(old)), [
    crdWith(object(now)),
    crdWith(address, { group: "shop.other.com" }),
  ]);
  expect(breaks).toEqual([]);
  await cli(folder, ["new.json", "--lang", "go"]);
  expect(readTree(folder)["out/go/shop/v1/pulumiEnums.go"]).toMatch(/KioskSpecModeInUse +=.*"use"/);
});

test("constants that compete for a name have the same values in every run", async () => {
  const crd = crdWith(object({ level: choice("l2", "L2"), role: choice("companion", "Companion") }));
  const folder = folderWith({ ...CONFIG, "crd.json": crd });
  const args = ["crd.json", "--lang", "ts,go,java,kotlin,python"];
  await cli(folder, args);
  expect(await cli(folder, [...args, "--check"])).toMatchObject({ code: 0, stderr: "" });
});

test("a removed value's constant is not given to another value", async () => {
  const { folder } = await upgrade(crdWith(object({ mode: choice("on") })), crdWith(object({ mode: choice("On") })));
  expect(readTree(folder)["out/ts/types/enums/shop/v1.ts"]).toContain('On_: "On"');
});

test("a shared type with a suffix keeps its Patch's name when the path that named it is removed", async () => {
  const step = (patch) =>
    object({ step: object({ order: string, ...patch }), somewhere: object({ faraway: address }) });
  const { folder } = await upgrade(crdWith(step({ patch: address })), crdWith(step({})));
  expect(Object.keys(readTree(folder)).join()).toContain("outputs/KioskSpecStepPatchPatchType.java");
});

test("a pin wins over the file, and a path that parts from it does not take it along", async () => {
  const now = crdWith(object({ home: object({ porch: string }), shipping: address }));
  const folder = folderWith({ ...CONFIG, "old.json": twins, "new.json": now });
  await cli(folder, ["old.json"]);
  const pin = "sharedTypes: { shop.example.com/v1/Kiosk.spec.shipping: KioskSpecPlace }";
  writeFileSync(join(folder, "codegen.config.yaml"), `${CONFIG["codegen.config.yaml"]}\n${pin}`);
  expect(await cli(folder, ["old.json"])).toMatchObject({ code: 0, stderr: "" });
  expect(classesOf(folder)).toEqual(["KioskSpecPlace"]);
  await cli(folder, ["new.json"]);
  expect(classesOf(folder)).toEqual(["KioskSpecHome", "KioskSpecPlace"]);
  expect((await cli(folder, ["new.json", "--check"])).code).toBe(0);
});

const ID = "shop.example.com/v1:Kiosk/spec";

/** Generates, changes one entry of the lock, and generates again. */
async function edit(section, key, entry) {
  const crd = crdWith(object({ home: address, shipping: address, size: string, "a-b": choice("on", "off") }));
  const folder = folderWith({ ...CONFIG, "crd.json": crd });
  await cli(folder, ["crd.json"]);
  const lock = JSON.parse(lockOf(folder));
  lock[section][key] = entry;
  writeFileSync(join(folder, "names.lock"), JSON.stringify(lock, undefined, 2));
  const before = readTree(folder);
  return { folder, before, ...(await cli(folder, ["crd.json"])) };
}

test("an edited name is used, and the paths that share its type go on sharing it", async () => {
  const { folder, code, stderr } = await edit("types", `${ID}/home`, "KioskSpecPlace");
  expect([code, stderr, classesOf(folder)]).toEqual([0, "", ["KioskSpecPlace"]]);
});

test.each([
  ["types", `${ID}/home`, "place", "must start with a capital letter"],
  ["types", `${ID}/home`, "Pla$ce", "is not a valid name"],
  ["types", `${ID}/home`, "Builder", `in Java, ${ID}/home can't be named "Builder"`],
  ["types", `${ID}/home`, "KioskSpecArgs", "in Go"],
  ["types", `${ID}/home`, "KioskSpec", `${ID} has that name too`],
  ["types", `${ID}/home`, "Long".repeat(70), "in Java"],
  ["types", `${ID}/home`, { name: "Place", jaav: "Spot" }, 'no "jaav"'],
  ["fields", `${ID}/a-b`, { java: "class" }, "in Java"],
  ["fields", `${ID}/a-b`, { python: "lambda" }, "in Python"],
  ["fields", `${ID}/a-b`, { go: "unexported" }, "in Go"],
  ["fields", `${ID}/a-b`, { kotlin: "size" }, "in Kotlin"],
  ["values", `${ID}/a-b/on`, "None", "in Python"],
  ["values", `${ID}/a-b/on`, "Off", "a-b/off has that name too"],
])("in %s, %s can't be edited to %j", async (section, key, entry, message) => {
  const { folder, before, code, stderr } = await edit(section, key, entry);
  expect([code, stderr]).toEqual([2, expect.stringMatching(/^names.lock:\d+:\d+: error invalid-lock/)]);
  expect(stderr).toContain(message);
  expect(readTree(folder)).toEqual(before);
});

test.each([
  ['{ "version": 3 }', "needs a newer codegen"],
  ['{ "name": "some-package" }', "not a lock file"],
  ['{ "version": 1, "types": { "a/v1:B": "B; evil()" } }', "is not a valid name"],
  [
    '{ "version": 2, "types": {\n<<<<<<< ours\n"a/v1:B": "B"\n=======\n"a/v1:B": "C"\n>>>>>>> theirs\n} }',
    'names.lock:5:1: error invalid-lock: one side of the merge names a/v1:B "B", and the other "C"',
  ],
])("a lock file with %j is refused and left as it is", async (text, message) => {
  const folder = folderWith({ ...CONFIG, "crd.json": twins, "names.lock": text });
  expect(await cli(folder, ["crd.json"])).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
  expect(lockOf(folder)).toBe(text);
});
