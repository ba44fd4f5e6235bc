// What --lean changes and leaves. The toolchain suite compiles and runs it.
import { expect, test } from "vitest";
import { cli, crdWith, filesOf, folderWith, object, readTree, string } from "./support.ts";

const anything = { "x-kubernetes-preserve-unknown-fields": true };
const kiosk = crdWith(undefined, {
  root: object({ spec: object({ till: object({ coins: string }) }), status: object({ note: anything }) }),
  version: { subresources: { status: {} } },
});

test("Java, Python and the lock are the same with --lean", async () => {
  expect(await filesOf(kiosk, ["java", "python"], { lean: true })).toEqual(await filesOf(kiosk, ["java", "python"]));
  const folder = folderWith({ "k.json": kiosk });
  await cli(folder, ["k.json", "--lang", "go", "--lock", "names.json"]);
  const before = readTree(folder)["names.json"];
  expect((await cli(folder, ["k.json", "--lang", "go", "--lock", "names.json", "--lean"])).code).toBe(0);
  expect(readTree(folder)["names.json"]).toBe(before);
});

test("explain and the reference site show a lean SDK's types", async () => {
  const folder = folderWith({ "k.json": kiosk, "codegen.config.yaml": "inputs: [k.json]\nlean: true" });
  await cli(folder, ["--lang", "go,docs"]);
  const written = Object.values(readTree(folder)).join();
  expect(written).toContain("pulumi.Output");
  expect(written).not.toContain("pulumi.AnyOutput");
  const { stdout } = await cli(folder, ["explain", "kiosk.status.note", "--lang", "go", "--json"]);
  expect(JSON.parse(stdout).languages.go.type).toBe("pulumi.Output");
});

test("diff takes --lean, and a converted project keeps it", async () => {
  const stall = { apiVersion: "shop.example.com/v1", kind: "Kiosk", metadata: { name: "stall" } };
  const folder = folderWith({ "k.json": kiosk, "stall.json": stall });
  expect((await cli(folder, ["diff", "k.json", "k.json", "--lean"])).code).toBe(0);
  await cli(folder, ["convert", "stall.json", "--schema", "k.json", "--lang", "ts", "--lean", "--out", "project"]);
  const files = readTree(folder);
  expect(files["project/codegen.config.yaml"]).toContain("lean: true");
  expect(files["project/sdk/shop/v1/resources.ts"]).toContain("class Kiosk ");
});

test("a kind called Output does not meet Pulumi's type of that name", async () => {
  const files = await filesOf(crdWith(string, { kind: "Output" }), "ts", { lean: true });
  expect(files.get("ts/shop/v1/resources.ts")).toContain("readonly spec: pulumi.Output<string>");
  expect(files.get("ts/shop/v1/resources.ts")).not.toContain("import type { Input, Output }");
});

test("in Kotlin, a field takes the base's own class whether or not the extension has a copy of it", async () => {
  const crd = crdWith(object({ sidecar: object({ name: string }), toleration: object({ key: string }) }));
  const coreTypes = { force: { "*.sidecar": "Container", "*.toleration": "Toleration" } };
  const files = await filesOf(crd, "kotlin", { lean: true, coreTypes });
  const builders = [...files].find(([path]) => path.endsWith("shop/v1/kotlin/inputs/Inputs.kt"))[1];
  const takenBy = (field) =>
    [...builders.matchAll(new RegExp(`fun ${field}\\(value: (\\w+)\\??\\)`, "g"))].map(([, type]) => type);
  expect(takenBy("sidecar")).toEqual(["ContainerArgs", "JavaContainerArgs"]);
  expect(takenBy("toleration")).toEqual(["TolerationArgs"]);
});
