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

test("the lock keeps a match and keeps an own type, and gives way only where a field would be lost", async () => {
  const folder = folderWith({
    "old.json": crdWith(object({ kept: object(TOLERATION), own: object(strings("key")), grown: object(TOLERATION) })),
  });
  const flags = ["--core-types", "--lock", "codegen.lock"];
  await cli(folder, ["old.json", "--lang", "go", ...flags]);
  expect(readFileSync(join(folder, "codegen.lock"), "utf8")).toContain('Kiosk/spec/kept": "core/v1:Toleration"');
  const now = crdWith(
    object({
      kept: object(strings("key")),
      own: object(TOLERATION),
      grown: object({ ...TOLERATION, tomorrow: string }),
    }),
  );
  writeFileSync(join(folder, "new.json"), JSON.stringify(now));
  const { stdout, stderr } = await cli(folder, ["new.json", "--lang", "go", "--json", ...flags]);
  expect([JSON.parse(stdout), stderr]).toMatchObject([
    {
      coreTypes: [{ path: "shop.example.com/v1/Kiosk.spec.kept", type: "core/v1/Toleration", reason: "lock" }],
      diagnostics: [{ code: "core-type" }],
    },
    "",
  ]);
  const changes = (await cli(folder, ["diff", "old.json", "new.json", ...flags])).stdout;
  expect(changes).toContain("BREAKING changed-type shop.example.com/v1/Kiosk.spec.grown");
  expect(changes).toContain("BREAKING newly-pruned shop.example.com/v1/Kiosk.spec.kept.effect");
});
