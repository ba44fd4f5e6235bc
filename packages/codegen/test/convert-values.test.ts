// No value changes on its way to the server, unless the user accepts that.
import { expect, test } from "vitest";
import { codesOf, converted } from "./manifests.ts";
import { cli, crdWith, folderWith, object, string } from "./support.ts";

const nullable = { ...string, nullable: true };
const open = { type: "object", "x-kubernetes-preserve-unknown-fields": true };
const spec = object(
  {
    needed: nullable,
    plain: string,
    list: { type: "array", items: nullable },
    map: { type: "object", additionalProperties: nullable },
    strings: { type: "object", additionalProperties: string },
    open,
    count: { type: "integer" },
  },
  { required: ["needed"] },
);
const filesWith = (fields) => ({
  "crd.json": crdWith(spec, { root: object({ spec, top: nullable }) }),
  "in.yaml": `apiVersion: shop.example.com/v1\nkind: Kiosk\nmetadata: { name: k }\n${fields}`,
});
const NULLS =
  "spec: { needed: null, plain: null, list: [null], map: { a: null }, strings: { a: null }, open: { a: null } }";

async function lossesIn(fields, language, ...args) {
  const result = await cli(folderWith(filesWith(fields)), [
    "convert",
    "in.yaml",
    "--schema",
    "crd.json",
    "--lang",
    language,
    ...args,
  ]);
  const lost = result.stderr.match(/(?<=error lossy-value: Kiosk\.)\S+/g) ?? [];
  expect(result.code, result.stderr).toBe(lost.length > 0 ? 2 : 0);
  return lost;
}

test("exactly the nulls that the server would store are sent", async () => {
  const { resources } = await converted(filesWith(NULLS), "--schema", "crd.json");
  expect(resources.k.args.spec).toEqual({
    needed: null,
    list: [null],
    map: { a: null },
    strings: {},
    open: { a: null },
  });
});

test("a null that the language or the provider would drop is an error", async () => {
  const fields = ["spec.needed", "spec.map.a", "spec.open.a"];
  expect(await lossesIn(NULLS, "go")).toEqual(fields);
  expect(await lossesIn(NULLS, "python")).toEqual([]);
  expect(await lossesIn("top: null", "python")).toEqual(["top"]);
  expect(await lossesIn("spec: { needed: null, open: { password: made-up } }", "java")).toEqual(["spec.needed"]);
  const folder = folderWith({ ...filesWith(NULLS), "codegen.config.json": { pluginVersion: "4.29.0" } });
  const { stderr } = await cli(folder, ["convert", "in.yaml", "--schema", "crd.json", "--lang", "ts"]);
  expect(stderr.match(/(?<=Kiosk\.)\S+(?= would .*4\.30)/g)).toEqual(fields);
});

test("an integer that would be rounded and a key that would be lost are errors, and --accept-loss makes them warnings", async () => {
  const fields =
    "spec: { needed: a, count: 9007199254740993, open: { a: [-9007199254740995, 9007199254740991, 1e30], x_kubernetes_map_type: b } }";
  expect((await lossesIn(fields, "ts")).sort()).toEqual([
    "spec.count",
    "spec.open.a[0]",
    "spec.open.x_kubernetes_map_type",
  ]);
  const accepted = await converted(filesWith(fields), "--schema", "crd.json", "--accept-loss");
  expect([accepted.code, codesOf(accepted)]).toEqual([0, Array(3).fill("warning changed-value")]);
});

test("a null in a map becomes the default of its values, and one that the server prunes is no loss", async () => {
  const own = object({
    map: { type: "object", additionalProperties: { ...string, default: "d" } },
    bare: { type: "object" },
  });
  const files = { ...filesWith("spec: { map: { a: null }, bare: { a: null } }"), "crd.json": crdWith(own) };
  expect((await converted(files, "--schema", "crd.json")).resources.k.args.spec).toEqual({ map: { a: "d" }, bare: {} });
});
