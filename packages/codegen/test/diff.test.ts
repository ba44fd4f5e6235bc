// Each class of change also has a program that shows it, in the conformance package.
import { expect, test } from "vitest";
import { cli, crdWith, folderWith, object, string } from "./support.ts";

const before = crdWith(object({ size: string, colour: { ...string, enum: ["red", "blue"] } }));
const after = crdWith(object({ colour: { ...string, enum: ["red"] }, "<b>": string }));

test("a break exits 1, as text, as release notes and as JSON", async () => {
  const folder = folderWith({ "old.json": before, "new.json": after, "codegen.config.yaml": "version: 1.4.2" });
  expect(await cli(folder, ["diff", "old.json", "new.json"])).toMatchObject({
    code: 1,
    stdout: `BREAKING removed-field shop.example.com/v1/Kiosk.spec.size
BREAKING narrowed-enum shop.example.com/v1/Kiosk.spec.colour: no longer takes "blue"
ok       added-field shop.example.com/v1/Kiosk.spec.<b>
2 breaking and 1 other changes. Proposed version bump: major (2.0.0).
`,
  });
  expect((await cli(folder, ["diff", "old.json", "new.json", "--markdown"])).stdout).toContain(
    "## Other changes\n\n### New fields\n\n- `shop.example.com/v1/Kiosk.spec.<b>`\n",
  );
  expect(JSON.parse((await cli(folder, ["diff", "old.json", "new.json", "--json"])).stdout)).toMatchObject({
    bump: "major",
    changes: { 0: { class: "removed-field", breaking: true } },
  });
  expect(await cli(folder, ["diff", "old.json", "old.json"])).toMatchObject({
    code: 0,
    stdout: "No API changed. Proposed version bump: patch (1.4.3).\n",
  });
});

test("a new field that takes over a shared type's name moves it in Java and Kotlin, unless it is pinned", async () => {
  const shape = object({ x: string });
  const files = {
    "old.json": crdWith(object({ later: shape })),
    "new.json": crdWith(object({ later: shape, a: shape })),
  };
  expect((await cli(folderWith(files), ["diff", "old.json", "new.json", "--lang", "all"])).stdout).toContain(
    "in java, kotlin, shop.v1.KioskSpecLater is now shop.v1.KioskSpecA",
  );
  const pinned = folderWith({
    ...files,
    "codegen.config.json": { sharedTypes: { "shop.example.com/v1/Kiosk.spec.later": "KioskSpecLater" } },
  });
  expect(await cli(pinned, ["diff", "old.json", "new.json"])).toMatchObject({ code: 0 });
});

test("a TypeScript package is compared with the one that a schema would give", async () => {
  const folder = folderWith({ "old.json": before, "new.json": after });
  await cli(folder, ["old.json", "--lang", "ts"]);
  expect(await cli(folder, ["diff", "out/ts", "old.json"])).toMatchObject({ code: 0 });
  const { code, stdout } = await cli(folder, ["diff", "out/ts", "new.json"]);
  expect(code).toBe(1);
  for (const line of [
    "removed-field types{.input,.output}.shop….size (4 paths)",
    "narrowed-enum types.enums.shop.v1.KioskSpecColour.Blue",
    "major (0.2.0)",
  ])
    expect(stdout).toContain(line);
});

test("a required field that gains a default is a break only for Go, where it becomes a pointer", async () => {
  const withSize = (more) => crdWith(object({ size: { ...string, ...more } }, { required: ["size"] }));
  const folder = folderWith({ "old.json": withSize(), "new.json": withSize({ default: "small" }) });
  const printedFor = async (language) =>
    (await cli(folder, ["diff", "old.json", "new.json", "--lang", language])).stdout;
  expect(await printedFor("go")).toMatch(/BREAKING changed-presence .*size: now has a default/);
  expect(await printedFor("ts")).not.toContain("changed-presence");
});
