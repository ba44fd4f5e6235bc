import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { cli, crdWith, diagnose, filesOf, folderWith, irOf, object, propertyOf, string } from "./support.ts";

const strings = (...names) => Object.fromEntries(names.map((name) => [name, string]));
const TOLERATION = { ...strings("effect", "key", "operator", "value"), tolerationSeconds: { type: "integer" } };
const list = (items) => ({ type: "array", items });
const quantities = { type: "object", additionalProperties: { "x-kubernetes-int-or-string": true } };

async function matchesOf(fields, coreTypes = true) {
  const pkg = await irOf(crdWith(object(fields)), { coreTypes });
  return Object.fromEntries(pkg.coreTypes.map(({ path, type }) => [path.split("spec.")[1], type.split(":")[1]]));
}

test("a copy takes the base's type and its Patch, and only with the setting", async () => {
  const crd = crdWith(object({ tolerations: list(object(TOLERATION)) }));
  const elementOf = async (options, suffix = "") =>
    propertyOf(await irOf(crd, options), `shop.example.com/v1:Kiosk/spec${suffix}`, "tolerations").type.element.id;
  expect(await elementOf({ coreTypes: true })).toBe("core/v1:Toleration");
  expect(await elementOf({ coreTypes: true }, "#patch")).toBe("core/v1:Toleration#patch");
  expect(await elementOf({})).toBe("shop.example.com/v1:Kiosk/spec/tolerations");
});

test("a field that takes a string or an enum in the base takes a string", async () => {
  const pkg = await irOf(crdWith(object({ service: object({ type: string }) })), {
    coreTypes: { force: { "*.service": "ServiceSpec" } },
  });
  expect(propertyOf(pkg, "core/v1:ServiceSpec", "type").type).toMatchObject({ kind: "primitive", primitive: "string" });
});

test("in Go, a list of selectors needs no wrapper that a base of the core kinds lacks", async () => {
  const crd = crdWith(
    object({ selectors: list(object({ matchLabels: { type: "object", additionalProperties: string } })) }),
  );
  const files = await filesOf(crd, "go", { coreTypes: { force: { "*.selectors": "LabelSelector" } } });
  expect(files.get("go/shop/v1/pulumiTypes.go")).toContain("Selectors LabelSelectorArrayInput");
});

test("an older copy matches, and one that takes more than the base does not", async () => {
  const keySelector = {
    key: { type: "string", description: "The key of the secret to select from.  Must be a valid secret key." },
    name: { type: "string", description: "Name of the referent. This field is effectively required" },
  };
  expect(
    await matchesOf({
      older: object({ limits: quantities, requests: quantities }),
      described: object(keySelector, { required: ["key"] }),
      newer: object({ ...TOLERATION, tomorrow: string }),
      open: object(TOLERATION, { "x-kubernetes-preserve-unknown-fields": true }),
      retyped: object({ ...TOLERATION, tolerationSeconds: string }),
      lessStrict: object(keySelector),
      lookalike: object(strings("name", "value"), { required: ["name", "value"] }),
      secretRef: object(strings("name")),
    }),
  ).toEqual({ older: "ResourceRequirements", described: "SecretKeySelector" });
});

test("the config forces and forbids, and warns of a forced type that loses a field", async () => {
  const fields = { a: object(TOLERATION), b: object(TOLERATION), secretRef: object(strings("name")) };
  expect(await matchesOf(fields, { force: { "*.secretRef": "LocalObjectReference" }, forbid: ["*.spec.b"] })).toEqual({
    a: "Toleration",
    secretRef: "LocalObjectReference",
  });
  const codesWith = async (coreTypes) =>
    (await diagnose(crdWith(object(fields)), { coreTypes })).map(({ code }) => code);
  expect(await codesWith({ force: { "*.a": "Taint" } })).toEqual(["core-type"]);
  expect(await codesWith({ force: { "*.a": "Tolerance" }, forbid: ["*.c"] })).toEqual(["no-match", "no-match"]);
});

const LOCKED = ["--core-types", "--lock", "codegen.lock"];

async function generateWith(folder, fields, flags = LOCKED) {
  writeFileSync(join(folder, "crd.json"), JSON.stringify(crdWith(object(fields))));
  return JSON.parse((await cli(folder, ["crd.json", "--lang", "go", "--json", ...flags])).stdout);
}

test("under a lock, a path keeps its own type, and loses a core type that it no longer has the shape of", async () => {
  const old = { shrunk: object(TOLERATION), own: object(strings("key")), grown: object(TOLERATION) };
  const folder = folderWith({ "old.json": crdWith(object(old)) });
  await generateWith(folder, old);
  expect(readFileSync(join(folder, "codegen.lock"), "utf8")).toContain('Kiosk/spec/shrunk": "core/v1:Toleration"');
  const now = { shrunk: object(strings("key")), own: object(TOLERATION), grown: object({ ...TOLERATION, x: string }) };
  expect(await generateWith(folder, now)).toMatchObject({ ok: true, coreTypes: [] });
  const changes = (await cli(folder, ["diff", "old.json", "crd.json", ...LOCKED])).stdout;
  expect(changes).toContain("BREAKING changed-type shop.example.com/v1/Kiosk.spec.grown");
  expect(changes).toContain("BREAKING changed-type shop.example.com/v1/Kiosk.spec.shrunk");
  expect(changes).toContain("BREAKING newly-pruned shop.example.com/v1/Kiosk.spec.shrunk.effect");
  // Those paths have names of their own now.
  expect(await generateWith(folder, old)).toMatchObject({ ok: true, coreTypes: [] });
  expect((await cli(folder, ["diff", "old.json", "old.json", ...LOCKED])).code).toBe(0);
});

test("the lock keeps a core type's name where only the descriptions that chose it are gone", async () => {
  const selector = (key, name) =>
    object(
      {
        key: { ...string, description: key },
        name: { ...string, description: name },
        optional: { type: "boolean" },
      },
      { required: ["key"] },
    );
  const folder = folderWith();
  const described = selector(
    "The key of the secret to select from.  Must be a valid secret key.",
    "Name of the referent. This field is effectively required",
  );
  await generateWith(folder, { token: described });
  expect((await generateWith(folder, { token: selector("A key.", "A name.") })).coreTypes).toMatchObject([
    { type: "core/v1/SecretKeySelector", reason: "lock" },
  ]);
});

test("turning core types on loses no locked name, and applies to new paths", async () => {
  const folder = folderWith();
  await generateWith(folder, { early: object(TOLERATION) }, LOCKED.slice(1));
  expect(await generateWith(folder, { early: object(TOLERATION), late: object(TOLERATION) })).toMatchObject({
    coreTypes: [{ path: "shop.example.com/v1/Kiosk.spec.late" }],
    diagnostics: [{ code: "core-type" }],
  });
  expect(readFileSync(join(folder, "out/go/shop/v1/pulumiTypes.go"), "utf8")).toContain("type KioskSpecEarly struct");
  expect(await cli(folder, ["crd.json", "--lang", "go", "--check", ...LOCKED])).toMatchObject({ code: 0, stderr: "" });
});
