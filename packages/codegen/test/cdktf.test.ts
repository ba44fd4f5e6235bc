import { expect, test } from "vitest";
import { generate } from "../src/index.ts";
import { cli, diagnose, filesOf, fixture, folderWith } from "./support.ts";

const schemaWith = (sections) => ({ format_version: "1.0", provider_schemas: { "example.com/x/shed": sections } });
const blockWith = (...names) => ({
  block: { attributes: Object.fromEntries(names.map((name) => [name, { type: "string", optional: true }])) },
});
const boxWith = (...names) => schemaWith({ resource_schemas: { shed_box: blockWith(...names) } });

const nursery = { inputs: [fixture("terraform/nursery.json")], languages: ["cdktf"] };

test("each provider gets a package, and a selection keeps the provider's own class", async () => {
  const other = {
    name: "other",
    content: JSON.stringify({
      provider_schemas: { "example/seeds": { resource_schemas: { seeds_packet: { block: {} } } } },
    }),
  };
  const files = await generate({
    ...nursery,
    inputs: [...nursery.inputs, other],
    include: ["seeds_*", "data.nursery_climate"],
  });
  expect([...files.keys()].filter((path) => /src\/(?!bindings).*\/index/.test(path)).sort()).toEqual([
    "cdktf/nursery/src/data-nursery-climate/index.ts",
    "cdktf/nursery/src/provider/index.ts",
    "cdktf/seeds/src/packet/index.ts",
    "cdktf/seeds/src/provider/index.ts",
  ]);
});

test("the runtime and the provider's version are settings", async () => {
  const tree = (await generate({ ...nursery, cdktf: { runtime: "cdktn", providerVersion: "2.1.0" } })).get(
    "cdktf/nursery/src/tree/index.ts",
  );
  expect(tree).toContain('from "cdktn"');
  expect(tree).toContain('providerVersion: "2.1.0"');
});

test.each([
  [["node", "node_attribute"], { nodeAttributeAttribute: "node", nodeAttribute: "node_attribute" }],
  [["a_1", "a1"], { a1Attribute: "a_1", a1: "a1" }],
  [["fetch_it", "get_it"], { fetchIt: "fetch_it", fetchItAttribute: "get_it" }],
])("of %j, the one that is spelt as a member keeps its name", async (attributes, expected) => {
  const box = (await filesOf(boxWith(...attributes), "cdktf")).get("cdktf/shed/src/box/index.ts");
  expect(Object.fromEntries([...box.matchAll(/^ {2}\["(\w+)", "(\w+)"\]/gm)].map((row) => row.slice(1)))).toEqual(
    expected,
  );
});

test("diff sees a name that passes to another attribute", async () => {
  const folder = folderWith({ "old.json": boxWith("node"), "new.json": boxWith("node", "node_attribute") });
  const { code, stdout } = await cli(folder, ["diff", "old.json", "new.json"]);
  expect(stdout).toMatch(/nodeAttribute\b.*nodeAttributeAttribute/);
  expect(code).toBe(1);
});

test("a later schema of a provider replaces an earlier one whole", async () => {
  const earlier = schemaWith({ resource_schemas: { shed_box: blockWith("old"), shed_rake: blockWith() } });
  expect(await filesOf([earlier, boxWith("size")], "cdktf")).toEqual(await filesOf(boxWith("size"), "cdktf"));
});

const withFunction = (type) =>
  schemaWith({
    ephemeral_resource_schemas: { shed_key: blockWith("lock") },
    functions: { measure: { return_type: "number", parameters: [{ name: "what", type }] } },
    action_schemas: { shed_sweep: blockWith() },
  });

test.each([
  ["cdktf", ["shed_key", "measure", "shed_sweep"]],
  ["cdktn", ["shed_sweep"]],
])("what %s can't carry gets a warning", async (runtime, names) => {
  const found = await diagnose(withFunction("string"), { languages: ["cdktf"], cdktf: { runtime } });
  expect(found).toMatchObject(
    names.map((name) => ({ code: "not-carried", message: expect.stringContaining(`(${name})`) })),
  );
});

test("diff sees a function's new signature", async () => {
  const folder = folderWith({ "old.json": withFunction("string"), "new.json": withFunction("number") });
  const { code, stdout } = await cli(folder, ["diff", "old.json", "new.json", "--runtime", "cdktn"]);
  expect([code, stdout]).toEqual([1, expect.stringContaining("measure")]);
});
