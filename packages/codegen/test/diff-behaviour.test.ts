// The conformance package tightens and loosens each keyword that an API server can show.
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { quietRun } from "../src/driver/run/run.ts";
import { diff } from "../src/commands/diff/index.ts";
import { cli, crdWith, folderWith, object, string } from "./support.ts";

async function changesOf(old, now, options = {}) {
  const folder = folderWith({ "old.json": old, "new.json": now });
  const { changes } = await diff(
    { old: `${folder}/old.json`, now: `${folder}/new.json` },
    { languages: ["ts"], ...options },
    quietRun(),
  );
  return changes;
}
const classesOf = async (old, now) => (await changesOf(old, now)).map((found) => found.class);
const field = (schema) => crdWith(object({ a: schema }));
const plain = field(string);
const withSpec = (settings, crd = plain) => ({ ...crd, spec: { ...crd.spec, ...settings } });
const version = (name, schema, storage = false, served = true) => ({
  ...field(schema).spec.versions[0],
  name,
  storage,
  served,
});
const versions = (...list) => withSpec({ versions: list });
const rules = (...list) => field({ ...string, "x-kubernetes-validations": list });
const short = { ...string, maxLength: 3 };
const list = { type: "array", items: string };
const scale = (path) =>
  crdWith(object({ a: string }), { version: { subresources: { scale: { specReplicasPath: path } } } });
const withName = (name) =>
  crdWith(undefined, { root: object({ spec: object({ a: string }), metadata: object({ name }) }) });

test.each([
  ["scope", withSpec({ scope: "Namespaced" }), withSpec({ scope: "Cluster" }), ["changed-scope"], ["changed-scope"]],
  ["an unknown scope", plain, withSpec({ scope: "Cluster" }), [], []],
  ["a scale subresource", plain, scale(".spec.a"), ["changed-setting"], ["changed-subresource"]],
  ["the path of a scale", scale(".spec.b"), scale(".spec.a"), ["changed-subresource"], ["changed-subresource"]],
  ["conversion", plain, withSpec({ conversion: { strategy: "Webhook" } }), ["unjudged-change"], ["unjudged-change"]],
  [
    "pruning at every depth",
    withSpec({ preserveUnknownFields: true }, crdWith(object({}))),
    crdWith(object({})),
    ["newly-pruned", "newly-pruned", "removed-field", "removed-field"],
    ["added-field", "loosened-validation", "loosened-validation"],
  ],
  [
    "what an open map keeps below its keys",
    field({ type: "object", "x-kubernetes-preserve-unknown-fields": true }),
    field({ type: "object", additionalProperties: true }),
    ["newly-pruned"],
    ["loosened-validation"],
  ],
  [
    "a format in place of x-kubernetes-int-or-string",
    field({ "x-kubernetes-int-or-string": true }),
    field({ ...string, format: "int-or-string" }),
    ["tightened-validation"],
    ["loosened-validation"],
  ],
  ...[(element) => ({ type: "object", additionalProperties: element }), (items) => ({ type: "array", items })].map(
    (holding) => [
      `the default of an element in ${JSON.stringify(holding({}))}`,
      field(holding({ ...string, default: "p" })),
      field(holding({ ...string, default: "q" })),
      ["changed-default"],
      ["changed-default"],
    ],
  ),
  [
    "uniqueItems",
    field(list),
    field({ ...list, uniqueItems: true }),
    ["tightened-validation"],
    ["loosened-validation"],
  ],
  [
    "a nullable item",
    field({ ...list, items: { ...string, nullable: true } }),
    field(list),
    ["tightened-validation"],
    ["loosened-validation"],
  ],
  [
    "a map's type",
    field(object({ b: string })),
    field(object({ b: string }, { "x-kubernetes-map-type": "atomic" })),
    ["changed-merging"],
    ["changed-merging"],
  ],
  ["a list that says it is atomic", field(list), field({ ...list, "x-kubernetes-list-type": "atomic" }), [], []],
  [
    "the same integers",
    field({ type: "integer", minimum: 1 }),
    field({ type: "integer", minimum: 0, exclusiveMinimum: true }),
    [],
    [],
  ],
  ["a rule's layout", rules({ rule: "self == 'a b'" }), rules({ rule: "self\n  =='a b'" }), [], []],
  [
    "a rule's text",
    rules({ rule: "self == 'a b'" }),
    rules({ rule: "self == 'ab'" }),
    ["unjudged-change", "loosened-validation"],
    ["unjudged-change", "loosened-validation"],
  ],
  [
    "a oneOf's branches",
    field({ ...string, oneOf: [short] }),
    field({ ...string, oneOf: [short, { pattern: "a" }] }),
    ["unjudged-change"],
    ["unjudged-change"],
  ],
  ["an unknown keyword", plain, field({ ...string, const: "a" }), ["unjudged-change"], ["unjudged-change"]],
  ["a limit on the name", plain, withName(short), ["tightened-validation"], ["loosened-validation"]],
  [
    "a new field with a default",
    plain,
    crdWith(object({ a: string, b: { ...string, default: "" } })),
    ["changed-default", "added-field"],
    ["removed-field"],
  ],
  ["a description", plain, field({ ...string, description: "New." }), ["changed-description"], ["changed-description"]],
  [
    "a stored version",
    versions(version("v1", string, true), version("v0", string, false, false)),
    { ...versions(version("v1", string, true)), status: { storedVersions: ["v1"] } },
    [],
    [],
  ],
  [
    "the storage version",
    versions(version("v1", string, true), version("v2", string)),
    versions(version("v1", string), version("v2", string, true)),
    ["changed-setting"],
    ["changed-setting"],
  ],
])("%s", async (_, old, now, forth, back) => {
  expect([await classesOf(old, now), await classesOf(now, old)]).toEqual([forth, back]);
});

test("a version that objects are still stored in can't be removed, even if it is not served", async () => {
  const old = {
    ...versions(version("v1", string, true), version("v0", string, false, false)),
    status: { storedVersions: ["v0", "v1"] },
  };
  expect(await changesOf(old, plain)).toMatchObject([
    { class: "changed-storage", subject: "shop.example.com/v0/Kiosk" },
  ]);
});

test("a new version that takes less than an older one is a break, once, and not with a webhook", async () => {
  const now = versions(version("v2", short), version("v1", string, true));
  expect(await classesOf(plain, now)).toEqual(["version-mismatch", "added-kind"]);
  expect(await classesOf(now, now)).toEqual([]);
  const webhook = { conversion: { strategy: "Webhook" } };
  expect(await classesOf(withSpec(webhook), withSpec(webhook, now))).toEqual(["added-kind"]);
});

test("a swagger's definition is compared once, even if it contains itself", async () => {
  const swagger = (name) => ({
    swagger: "2.0",
    definitions: {
      "com.example.shop.v1.Tree": object({ name, next: { $ref: "#/definitions/com.example.shop.v1.Tree" } }),
      "com.example.shop.v1.Till": object(
        { metadata: object({}), a: { $ref: "#/definitions/com.example.shop.v1.Tree" } },
        { "x-kubernetes-group-version-kind": [{ group: "shop.example.com", version: "v1", kind: "Till" }] },
      ),
    },
  });
  expect(await changesOf(swagger(string), swagger(short))).toMatchObject([
    { subject: "shop.example.com/v1/Tree.name", keyword: "maxLength" },
  ]);
});

const run = (policy) =>
  cli(
    folderWith({
      "old.json": plain,
      "new.json": field({ ...short, description: "New." }),
      "codegen.config.json": { diff: policy },
    }),
    ["diff", "old.json", "new.json"],
  );

test("a waiver needs a reason, is printed with it, and gets a warning when it matches nothing", async () => {
  const waiver = { subject: "*/Kiosk.spec.*", check: "maxLength" };
  expect(await run({ waive: [waiver] })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("diff.waive.0.reason"),
  });
  expect(await run({ waive: [{ ...waiver, reason: "None is longer" }] })).toMatchObject({
    code: 0,
    stdout: `waived   tightened-validation shop.example.com/v1/Kiosk.spec.a: maxLength is now 3 (waived: None is longer)
0 breaking and 1 other changes. 1 description changed. Proposed version bump: minor.\n`,
  });
  expect(await run({ waive: [{ ...waiver, check: "pattern", reason: "Why" }] })).toMatchObject({
    code: 1,
    stderr: expect.stringContaining("unused-waiver"),
  });
});

test("the config decides what each check counts as", async () => {
  expect(await run({ checks: { maxLength: "warn" } })).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^warning /),
  });
  expect(await run({ checks: { "tightened-validation": "ignore" } })).toMatchObject({
    code: 0,
    stdout: expect.stringMatching(/^No API changed/),
  });
  expect(await run({ checks: { maxLength: "ignore", "changed-description": "error" } })).toMatchObject({ code: 1 });
  expect(await run({ checks: { maxLenght: "warn" } })).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("maxLenght"),
  });
});

test("a side can be a folder in a git revision", async () => {
  const folder = folderWith({ "crds/a.json": plain, "crds/b.yaml": "resources: []", "new.json": field(short) });
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args], { cwd: folder });
  git("init", "--quiet");
  git("add", "crds");
  git("commit", "--quiet", "--message", "Add the CRDs");
  expect(await cli(folder, ["diff", "git://HEAD?path=crds", "file://new.json"])).toMatchObject({
    code: 1,
    stdout: expect.stringContaining("maxLength is now 3"),
  });
  expect(await cli(folder, ["diff", "git://--help?path=crds", "new.json"])).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("read-failed"),
  });
});
