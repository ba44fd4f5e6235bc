import { expect, test } from "vitest";
import { cli, crdWith, folderWith, object, string } from "./support.ts";

const run = (old, now, more = {}, ...flags) =>
  cli(folderWith({ "old.json": old, "new.json": now, ...more }), [
    "diff",
    "old.json",
    "new.json",
    "--lang",
    "ts",
    ...flags,
  ]);

function inTwoVersions(spec) {
  const crd = crdWith(spec);
  const [version] = crd.spec.versions;
  return { ...crd, spec: { ...crd.spec, versions: [version, { ...version, name: "v2", storage: false }] } };
}

test("a change at many paths is one entry, and entries come in the order of their harm", async () => {
  const release = (name, more) => inTwoVersions(object({ back: object({ name }), front: object({ name }), ...more }));
  const sides = [
    release(string, { size: string, mode: { ...string, default: "a" }, note: string }),
    release({ ...string, maxLength: 5 }, { size: { type: "integer" }, mode: { ...string, default: "b" } }),
  ];
  expect((await run(...sides)).stdout.split("\n")).toEqual([
    "BREAKING removed-field shop.example.com{/v1,/v2}/Kiosk.spec.note",
    'BREAKING changed-default shop.example.com{/v1,/v2}/Kiosk.spec.mode: default was "a", and is now "b"',
    "BREAKING changed-type shop.example.com{/v1,/v2}/Kiosk.spec.size: from string to integer",
    "BREAKING tightened-validation shop.example.com{/v1,/v2}/Kiosk.spec{.back,.front}.name: maxLength is now 5",
    "4 breaking and 0 other changes. Proposed version bump: major.",
    "",
  ]);
  expect(JSON.parse((await run(...sides, {}, "--json")).stdout).changes).toHaveLength(10);
});

test("Markdown has each path that a long entry leaves out", async () => {
  const panels = ["upperLeft", "upperRight", "lowerLeft", "lowerRight", "middle"].map((side) => `${side}DisplayPanel`);
  const release = (fields) => crdWith(object(Object.fromEntries(panels.map((name) => [name, object(fields)]))));
  const { stdout } = await run(release({ a: string, name: string }), release({ a: string }), {}, "--markdown");
  expect(stdout.match(/^ *- .*/gm)).toEqual([
    "- `shop.example.com/v1/Kiosk….name (5 paths)`",
    `  - \`shop.example.com/v1/Kiosk.spec{.${panels.toSorted().join(",.")}}.name\``,
  ]);
});

test("a waiver takes the subject of an entry with its braces", async () => {
  const release = (name) => inTwoVersions(object({ back: object({ name }), front: object({ name }), name }));
  const subject = "shop.example.com{/v1,/v2}/Kiosk.spec{.back,.front}.name";
  const config = { "codegen.config.json": { diff: { waive: [{ subject, reason: "Short." }] } } };
  const { stdout, stderr } = await run(release(string), release({ ...string, maxLength: 5 }), config);
  expect([stderr, stdout.match(/^\w+ +tightened-validation \S+(?=:)/gm)]).toEqual([
    "",
    [
      "BREAKING tightened-validation shop.example.com{/v1,/v2}/Kiosk.spec.name",
      `waived   tightened-validation ${subject}`,
    ],
  ]);
});

test("a new field with a default is one entry, and two changes in --json", async () => {
  const sides = [crdWith(object({ a: string })), crdWith(object({ a: string, mode: { ...string, default: "b" } }))];
  expect((await run(...sides)).stdout.split("\n")).toEqual([
    'BREAKING changed-default shop.example.com/v1/Kiosk.spec.mode: a new field, whose default is "b"',
    "1 breaking and 0 other changes. Proposed version bump: major.",
    "",
  ]);
  expect(JSON.parse((await run(...sides, {}, "--json")).stdout).changes).toHaveLength(2);
});

test("a changed default shows what differs", async () => {
  const long = "x".repeat(200);
  const withDefault = (value) =>
    crdWith(object({ a: { type: "object", "x-kubernetes-preserve-unknown-fields": true, default: value } }));
  const { stdout } = await run(
    withDefault({ long, script: `${long} slow ${long}`, sync: { every: "180s" }, audit: true }),
    withDefault({ long, script: `${long} fast ${long}`, sync: { every: "5s" } }),
  );
  expect(stdout).toMatch(/script was …x{15} slow x{15}…, and is now …x{15} fast x{15}…; /);
  expect(stdout).toContain('default.sync.every was "180s", and is now "5s"; default.audit true is gone\n');
});

const OLD = crdWith(object({ name: string, note: string, mode: { ...string, default: "a" } }));
const NEW = crdWith(object({ name: { ...string, maxLength: 3 }, mode: { ...string, default: "b" } }));

const kiosks = (...specs) =>
  specs
    .map(
      (spec, index) => `apiVersion: shop.example.com/v1\nkind: Kiosk\nmetadata: { name: k${index} }\nspec: ${spec}\n`,
    )
    .join("---\n");

test("--objects says how the upgrade rejects or alters each object, and shows none of its values", async () => {
  const manifests = kiosks("{ mode: a, name: hunter2 }", "{ mode: a, note: hunter2 }", "{}", "{ mode: a }");
  const { code, stdout } = await run(OLD, NEW, { "app.yaml": manifests }, "--objects", "app.yaml");
  expect([code, ...stdout.split("\n")]).toEqual([
    1,
    "app.yaml:4: rejected Kiosk k0: spec.name must have at most 3 characters (a stored object may keep this while it is unchanged)",
    expect.stringMatching(
      /^app.yaml:9: rejected Kiosk k1: spec.note is not a known field.*; a stored object loses it$/,
    ),
    'app.yaml:14: altered Kiosk k2: spec.mode now defaults to "b", not "a"',
    "The upgrade affects 3 of your 4 objects.",
    "",
  ]);
});

test("with --objects, only those decide the exit code", async () => {
  const files = { "app.yaml": `${kiosks("{ mode: a, name: 1 }")}---\n{ apiVersion: v1, kind: Pod }` };
  expect(await run(OLD, NEW, files, "--objects", "app.yaml")).toMatchObject({
    code: 0,
    stdout: "The upgrade affects 0 of your 1 object. 1 more is of a kind that neither side has, or a patch.\n",
  });
  const ruled = crdWith(object({ mode: string }, { "x-kubernetes-validations": [{ rule: "frobnicate(self)" }] }));
  const { code, stdout } = await run(
    OLD,
    ruled,
    { "app.yaml": kiosks("{ mode: a }") },
    "--objects",
    "app.yaml",
    "--json",
  );
  expect([code, JSON.parse(stdout).objects.impacts]).toMatchObject([
    2,
    [{ outcome: "unjudged", path: "spec", line: 4 }],
  ]);
  const gone = crdWith(object({}), { version: { name: "v2" } });
  expect((await run(OLD, gone, files, "--objects", "app.yaml")).stdout).toContain(
    "rejected Kiosk k0: it has no schema in shop.example.com/v1; shop.example.com/v2 has this kind",
  );
});

const ruled = (...rules) => crdWith(object({ a: string, b: string }, { "x-kubernetes-validations": rules }));

test.each([
  [
    "a rule that fails each update",
    ruled(),
    ruled({ rule: "self.b == oldSelf.b" }),
    1,
    "(at each update of a stored object)",
  ],
  [
    "a reworded message",
    ruled({ rule: "false", message: "one" }),
    ruled({ rule: "false", message: "two" }),
    0,
    "0 of your",
  ],
  ["a second unknown function", ruled({ rule: "f(1)" }), ruled({ rule: "f(1)" }, { rule: "g(1)" }), 2, "g()"],
  ["a message that quotes a value", ruled(), ruled({ rule: "false", messageExpression: "self.a" }), 1, "a rule: false"],
])("--objects with %s", async (_, old, now, code, text) => {
  const result = await run(old, now, { "app.yaml": kiosks("{ a: hunter2 }") }, "--objects", "app.yaml");
  expect([result.code, result.stdout]).toEqual([code, expect.stringContaining(text)]);
  expect(result.stdout).not.toContain("hunter2");
});
