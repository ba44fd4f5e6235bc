// The TypeScript runtime files, where they are. The toolchain suite runs the tests of the Go and JVM ones.
import { execSync } from "node:child_process";
import { expect, test, vi } from "vitest";
import * as bindings from "../runtime/cdktf/index.ts";
import { quotePath } from "../runtime/ts/path.ts";
import { getEnvBoolean, inputsFor, optionsFor } from "../runtime/ts/utilities.ts";

test("inputsFor sends the listed inputs and the constants, and names a missing one", () => {
  const shape = { inputs: ["a", "constructor"], required: ["a"], constants: [["kind", "Kiosk"]], outputs: ["status"] };
  expect(inputsFor(shape, { a: 1, kind: "Other", unlisted: 2 })).toStrictEqual({
    a: 1,
    constructor: undefined,
    kind: "Kiosk",
    status: undefined,
  });
  expect(() => inputsFor(shape, {})).toThrow("Missing required property 'a'");
});

test("optionsFor keeps the caller's version, and adds to the caller's aliases", () => {
  expect(optionsFor({ aliases: ["old"] }, { version: "1.2.3", aliases: [{ name: "was" }] })).toMatchObject({
    version: "1.2.3",
    aliases: [{ name: "was" }, { type: "old" }],
  });
});

test("getEnvBoolean takes Go's spellings alone", () => {
  const read = (text) => (vi.stubEnv("CODEGEN_TEST_FLAG", text), getEnvBoolean("CODEGEN_TEST_FLAG"));
  expect(["T", "0", "yes"].map(read)).toEqual([true, false, undefined]);
});

test("a nested block that was given as {} differs from one that was not given", () => {
  const fields = [["depthCm", "depth_cm"]];
  const stored = (value) => {
    const owner = {};
    bindings.store(fields, owner, value);
    return bindings.toTerraform(fields, bindings.valueOf(fields, owner));
  };
  expect([{ depthCm: 9 }, {}, undefined].map(stored)).toEqual([{ depth_cm: 9 }, {}, undefined]);
});

test("quotePath makes one word of any path", () => {
  for (const path of ["a/b.yaml", "it's a $HOME/*", ""])
    expect(execSync(`printf '[%s]' ${quotePath(path)}`).toString()).toBe(`[${path}]`);
});
