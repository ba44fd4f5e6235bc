import { createRequire } from "node:module";
import { join } from "node:path";
import { beforeAll, describe, expect, test } from "vitest";
import { codegen, scratch, tsc, write } from "../../src/support/paths.ts";

const load = createRequire(import.meta.url);
const peer = ["object", { host_name: "string", weight: "number" }];
const rule = ["object", { port: "number", note: "string", peers: ["list", peer] }];
const optional = (type) => ({ type, optional: true });
const nested = (depth) => (depth === 0 ? "string" : ["list", ["object", { inner: nested(depth - 1) }]]);
const shed = {
  provider: { block: {} },
  resource_schemas: {
    shed_maze: { block: { attributes: { top: { computed: true, type: ["set", ["object", { inner: nested(20) }]] } } } },
    shed_box: {
      block: {
        attributes: { rule: optional(["set", rule]), spare: optional(rule), payload: optional("dynamic") },
        block_types: { lid: { nesting_mode: "single", block: { attributes: { lifecycle: optional("string") } } } },
      },
    },
  },
  ephemeral_resource_schemas: {
    shed_key: { block: { attributes: { lock: optional("string"), secret: { type: "string", computed: true } } } },
  },
  functions: {
    join_all: {
      return_type: "string",
      parameters: [{ name: "glue", type: "string" }],
      variadic_parameter: { name: "parts", type: "number" },
    },
  },
};

describe.each(["cdktf", "cdktn"])("%s", (runtime) => {
  const { TerraformStack, Testing } = load(runtime);
  let bindings;

  beforeAll(async () => {
    const folder = scratch(runtime);
    const schema = write(
      join(folder, "schema.json"),
      JSON.stringify({ provider_schemas: { "example.com/x/shed": shed } }),
    );
    await codegen(schema, "--lang", "cdktf", "--runtime", runtime, "--out", folder);
    await tsc("--project", join(folder, "cdktf/shed"));
    bindings = load(join(folder, "cdktf/shed"));
  });

  function synthesize(make) {
    const stack = new TerraformStack(Testing.app(), "stack");
    new bindings.box.Box(stack, "box", make(stack, new bindings.provider.ShedProvider(stack, "shed")));
    return { json: JSON.parse(Testing.synth(stack)), hcl: Testing.synthHcl(stack) };
  }
  const sent = (config) => synthesize(() => config).json.resource.shed_box.box;

  test("an object has every key, at any depth", () => {
    expect(sent({ rule: [{ port: 22 }], spare: { peers: [{ hostName: "a" }] } })).toEqual({
      rule: [{ note: null, peers: null, port: 22 }],
      spare: { note: null, peers: [{ host_name: "a", weight: null }], port: null },
    });
  });

  test.each([[["a", "b"]], [5], [true], [{ camelCase: [] }]])("a dynamic attribute sends %j as it is", (payload) => {
    expect(sent({ payload })).toEqual({ payload });
  });

  test("in HCL, objects are attributes and an empty list stays", () => {
    const { hcl } = synthesize(() => ({ rule: [], spare: { port: 1 } }));
    expect(hcl.replaceAll(/\s+/g, " ")).toContain("rule = [] spare = { note = null peers = null port = 1 }");
  });

  test("in HCL, a nested attribute may have a meta-argument's name", () => {
    expect(synthesize(() => ({ lid: { lifecycle: "spot" } })).hcl).toMatch(/lid \{\s+lifecycle += "spot"\s+\}/);
  });

  test("a reference deep below a set is one flat expression", () => {
    const { json } = synthesize((stack) => {
      let reader = new bindings.maze.Maze(stack, "maze").top;
      for (let depth = 0; depth <= 20; depth++) reader = reader.get(0).inner;
      return { payload: reader };
    });
    expect(json.resource.shed_box.box.payload).toBe(`\${tolist(shed_maze.maze.top)${".0.inner".repeat(21)}}`);
  });

  if (runtime === "cdktn") {
    test("an ephemeral resource and a function synthesize", () => {
      const { json, hcl } = synthesize((stack, provider) => {
        const key = new bindings.ephemeralShedKey.EphemeralShedKey(stack, "key", { lock: "front" });
        return { payload: provider.functions.joinAll(key.secret, [1, 2]) };
      });
      expect(json.ephemeral.shed_key.key).toEqual({ lock: "front" });
      expect(json.resource.shed_box.box.payload).toBe(
        "${provider::shed::join_all(ephemeral.shed_key.key.secret, 1, 2)}",
      );
      expect(hcl).toMatch(/ephemeral "shed_key" "key" \{\s+lock = "front"/);
    });
  }
});
