import { join } from "node:path";
import { expect, test } from "vitest";
import { validate } from "../src/index.ts";
import { cli, crdWith, folderWith, object, readTree, string } from "./support.ts";

const rules = (...all) => ({ "x-kubernetes-validations": all });

const CRD = crdWith(
  object(
    {
      size: { type: "integer", minimum: 1, default: 2 },
      most: { type: "integer" },
      site: { ...string, maxLength: 4, ...rules({ rule: "self == oldSelf", message: "a kiosk can't move" }) },
      shelves: {
        type: "array",
        "x-kubernetes-list-type": "map",
        "x-kubernetes-list-map-keys": ["name"],
        items: object({ name: string }, { required: ["name"] }),
      },
    },
    rules({
      rule: "!has(self.most) || self.size <= self.most",
      messageExpression: "'size is ' + string(self.size)",
      fieldPath: ".most",
    }),
  ),
);

const kiosk = (spec) => ({ apiVersion: "shop.example.com/v1", kind: "Kiosk", metadata: { name: "k" }, spec });

async function judge(objects, { old, ...options } = {}) {
  const lines = (values) => values.map((value) => JSON.stringify(value)).join("\n");
  const folder = folderWith({ "new.json": lines(objects), "old.json": lines(old ?? []) });
  const { diagnostics, ...counts } = await validate({
    manifests: [join(folder, "new.json")],
    old: old && [join(folder, "old.json")],
    inputs: [{ name: "crd.json", content: JSON.stringify(options.crd ?? CRD) }],
    waive: options.waive,
  });
  return {
    ...counts,
    faults: diagnostics.map(({ code, path }) => `${code} ${path}`),
    text: JSON.stringify(diagnostics),
  };
}

const BROKEN = `apiVersion: shop.example.com/v1
kind: Kiosk
metadata: { name: k, namespace: north }
spec:
  most: 1
  sise: 3
  shelves:
    - name: a
    - name: a
`;

test("one run gives every fault, with its line, its path and the schema's message", async () => {
  const folder = folderWith({ "crd.json": CRD, "my app.yaml": BROKEN });
  const run = (...flags) => cli(folder, ["validate", "my app.yaml", "--schema", "crd.json", ...flags]);
  expect(await run()).toMatchObject({
    code: 1,
    stdout: "1 object: 1 invalid\n",
    stderr: `my app.yaml:5:3: error broken-rule: Kiosk north/k: spec.most breaks a rule: size is 2
my app.yaml:6:3: error unknown-field: Kiosk north/k: spec.sise is not a known field; did you mean "site" or "size"?
my app.yaml:9:7: error invalid-value: Kiosk north/k: spec.shelves[1] has the same name as item 0
`,
  });
  const json = JSON.parse((await run("--json")).stdout);
  expect(json).toMatchObject({ ok: false, invalid: 1, diagnostics: [{}, { path: "spec.sise", line: 6 }, {}] });
  expect(JSON.parse((await run("--sarif")).stdout).runs[0].results[0]).toMatchObject({
    ruleId: "broken-rule",
    level: "error",
    locations: [{ physicalLocation: { artifactLocation: { uri: "my%20app.yaml" }, region: { startLine: 5 } } }],
  });
});

test("a CRD among the manifests serves its objects, from standard input too", async () => {
  const { versions, names } = CRD.spec;
  const spec = { ...CRD.spec, scope: "Namespaced", names: { ...names, plural: "kiosks" }, versions };
  const input = [{ ...CRD, metadata: { name: "kiosks.shop.example.com" }, spec }, kiosk({})].map((one) =>
    JSON.stringify(one),
  );
  expect(await cli(folderWith(), ["validate", "-"], { input: input.join("\n") })).toMatchObject({
    code: 0,
    stdout: "2 objects: 2 valid\n",
  });
});

test("a kind with no schema exits 2, names the version that has it, and passes once it is waived", async () => {
  const folder = folderWith({ "a.yaml": "{ apiVersion: batch/v3, kind: CronJob, metadata: { name: a } }" });
  const refused = await cli(folder, ["validate", "a.yaml"]);
  expect(refused).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("batch/v1 has this kind (--waive batch/CronJob"),
  });
  expect(await cli(folder, ["validate", "a.yaml", "--waive", "batch/*,Pod"])).toMatchObject({
    code: 0,
    stdout: "1 object: 1 waived\n",
    stderr: expect.stringContaining("nothing needs --waive Pod"),
  });
});

test("a rule that can't be evaluated is never a pass, and a waiver hides no fault", async () => {
  const crd = crdWith(object({ size: { type: "integer" } }, rules({ rule: "true || self.unheard()" })));
  expect(await judge([kiosk({})], { crd })).toMatchObject({ valid: 0, unjudged: 1, faults: ["unchecked-rule spec"] });
  const waive = ["shop.example.com/Kiosk.spec"];
  expect(await judge([kiosk({}), kiosk({ size: "s" })], { crd, waive })).toMatchObject({ waived: 1, invalid: 1 });
});

test("a costly rule is stopped, and one near the limit is left unjudged", async () => {
  const crd = crdWith({ type: "array", items: string, ...rules({ rule: "self.all(a, self.all(b, true))" }) });
  const listOf = (length) => kiosk(Array(length).fill("a"));
  expect(await judge([listOf(50), listOf(400), listOf(100_000)], { crd })).toMatchObject({
    valid: 1,
    unjudged: 1,
    invalid: 1,
  });
});

test("with the earlier objects, a transition rule applies and an unchanged fault is forgiven", async () => {
  const old = [kiosk({ site: "harbour", size: 0 })];
  expect((await judge(old)).faults).toEqual(["invalid-value spec.site", "invalid-value spec.size"]);
  expect(await judge([kiosk({ site: "harbour", size: 0, most: 3 })], { old })).toMatchObject({ valid: 1 });
  expect((await judge([kiosk({ site: "pier", size: 0 })], { old })).faults).toEqual(["broken-rule spec.site"]);
});

test("a version that is deprecated warns, and one that is not served is invalid", async () => {
  const withVersion = (version) => judge([kiosk({})], { crd: crdWith(object({}), { version }) });
  expect(await withVersion({ deprecated: true })).toMatchObject({ valid: 1, faults: ["deprecated-api apiVersion"] });
  expect(await withVersion({ served: false })).toMatchObject({ invalid: 1 });
});

test("a built-in kind is read as its struct is, and no value is shown", async () => {
  const resources = { limits: { cpu: 0.5, memory: "1 gig" } };
  const container = { name: "a", args: null, resources, ports: [{ containerPort: 2 ** 31 }], imagee: "a" };
  const { faults, text } = await judge([
    {
      apiVersion: "v1",
      kind: "Pod",
      metadata: { name: "a", creationTimestamp: null },
      spec: { containers: [container] },
    },
    {
      apiVersion: "v1",
      kind: "Secret",
      metadata: { name: "a" },
      data: { a: "hunter2!", b: "" },
      stringData: { c: 24680 },
    },
  ]);
  expect(faults).toEqual([
    "unknown-field spec.containers[0].imagee",
    "invalid-value spec.containers[0].resources.limits.memory",
    "invalid-value spec.containers[0].ports[0].containerPort",
    "invalid-value data.a",
    "wrong-type stringData.c",
  ]);
  expect(text).not.toMatch(/hunter2|24680/);
});

test("convert warns of a broken rule, and --strict refuses it", async () => {
  const folder = folderWith({ "crd.json": CRD, "a.json": kiosk({ most: 1 }) });
  const args = ["convert", "a.json", "--schema", "crd.json", "--lang", "ts"];
  expect(await cli(folder, args)).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("breaks a rule: size is 2"),
  });
  expect((await cli(folder, [...args, "--strict"])).code).toBe(2);
});

test("an earlier object is found without its namespace, and two that fit leave the update unjudged", async () => {
  const inside = (namespace, site) => ({ ...kiosk({ site }), metadata: { name: "k", namespace } });
  const moved = [kiosk({ site: "pier" })];
  expect(await judge(moved, { old: [inside("north", "quay")] })).toMatchObject({ invalid: 1 });
  expect(await judge(moved, { old: [inside("north", "quay"), inside("south", "pier")] })).toMatchObject({
    unjudged: 1,
  });
  expect(await judge([inside("south", "pier")], { old: [inside("north", "quay")] })).toMatchObject({ valid: 1 });
});

test("all the config's SDKs give schemas, and a file that can't be read leaves the others to be judged", async () => {
  const roleRef = { kind: "Role", name: "a" };
  const folder = folderWith({
    "codegen.config.json": { sdks: { base: {}, shop: { inputs: ["crd.json"] } } },
    "crd.json": CRD,
    "app/binding.json": {
      apiVersion: "rbac.authorization.k8s.io/v1",
      kind: "RoleBinding",
      metadata: { name: "a:b" },
      roleRef,
    },
    "app/cut.yaml": "a: [",
    "app/kiosk.json": kiosk({ size: 0 }),
  });
  expect(await cli(folder, ["validate", "app"])).toMatchObject({
    code: 2,
    stdout: "3 objects: 1 valid, 1 invalid, 1 unjudged\n",
  });
});

const builtIn = (apiVersion, kind, rest = {}) => ({ apiVersion, kind, metadata: { name: "a" }, ...rest });

test.each([
  [
    builtIn("extensions/v1beta1", "Ingress"),
    1,
    "removed-api: Ingress a: extensions/v1beta1 was removed in Kubernetes 1.22; use networking.k8s.io/v1",
  ],
  [builtIn("flowcontrol.apiserver.k8s.io/v1beta1", "FlowSchema"), 1, "1.26; use flowcontrol.apiserver.k8s.io/v1\n"],
  [builtIn("policy/v1beta1", "PodSecurityPolicy"), 1, "1.25; use Pod Security Admission"],
  [builtIn("v1", "Endpoints"), 0, "deprecated since Kubernetes 1.33; use discovery.k8s.io/v1 EndpointSlice"],
  [
    builtIn("networking.k8s.io/v1beta1", "ServiceCIDR"),
    0,
    "since Kubernetes 1.34, and is removed in 1.37; use networking.k8s.io/v1",
  ],
])("an API that is removed or deprecated is reported with its successor: %j", async (manifest, code, message) => {
  const result = await cli(folderWith({ "in.json": manifest }), ["validate", "in.json"]);
  expect([result.code, result.stderr]).toEqual([code, expect.stringContaining(message)]);
});

test("the config's waivers hold for every run, with no warning when one is not needed", async () => {
  const config = { validate: { waive: ["shop.example.com/*", "other.example.com/Thing"] } };
  const folder = folderWith({ "codegen.config.json": config, "in.json": kiosk({}) });
  expect(await cli(folder, ["validate", "in.json"])).toMatchObject({
    code: 0,
    stdout: "1 object: 1 waived\n",
    stderr: "",
  });
});

const LATER = "04da6b54-80e4-46f7-96ec-b56ff0331ba9";

const step = (op, inputs, { old, type = `kubernetes:${inputs.apiVersion}:${inputs.kind}` } = {}) => ({
  op,
  urn: `urn:pulumi:dev::shop::${type}::one`,
  oldState: old && { type, custom: true, inputs: old },
  newState: { type, custom: true, inputs },
});

const previewed = (...steps) => judge([{ steps, changeSummary: {} }]);

test.each([
  ["a value that a rule reads", { size: LATER, most: 1 }, []],
  ["a rule that does not read it", { site: LATER, most: 1 }, ["broken-rule spec.most"]],
  ["a secret", { site: "[secret]", size: 0 }, ["invalid-value spec.size"]],
  ["the keys of a list", { shelves: [{ name: LATER }, { name: LATER }, LATER] }, []],
  ["a whole object", LATER, []],
  ["a misspelt field", { sise: LATER }, ["unknown-field spec.sise"]],
])("in a preview, what is not known yet is skipped, and no more: %s", async (_, spec, faults) => {
  expect((await previewed(step("create", kiosk(spec)))).faults).toEqual(faults);
});

test("a preview's updates are updates, its patches are partial, and its other resources don't count", async () => {
  const [moved, old] = [kiosk({ site: "b" }), kiosk({ site: "a" })];
  expect((await previewed(step("update", moved, { old }))).faults).toEqual(["broken-rule spec.site"]);
  const replaced = ["create-replacement", "replace", "delete-replaced"].map((op) => step(op, moved, { old }));
  const bucket = step("create", { kind: "x" }, { type: "aws:s3/bucket:Bucket" });
  expect(await previewed(...replaced, bucket)).toMatchObject({ valid: 1, faults: [] });
  const patch = step("create", kiosk({ shelves: [{}], size: 0 }), {
    type: "kubernetes:shop.example.com/v1:KioskPatch",
  });
  expect((await previewed(patch)).faults).toEqual(["invalid-value spec.size"]);
  expect(await judge([{ steps: [], diagnostics: [{ severity: "error" }] }])).toMatchObject({ unjudged: 1 });
});

test("generating loads no CEL, and validating does", async () => {
  const folder = folderWith({ "crd.json": CRD, "in.json": kiosk({}) });
  async function loadsCel(...args) {
    const coverage = folderWith();
    await cli(folder, args, { env: { NODE_V8_COVERAGE: coverage } });
    return Object.values(readTree(coverage)).some((text) => text.includes('"functionName":"celEnv"'));
  }
  expect(await loadsCel("crd.json", "--lang", "ts,json-schema")).toBe(false);
  expect(await loadsCel("validate", "in.json", "--schema", "crd.json")).toBe(true);
});

test("a secret that hides a list of objects leaves its resource unjudged, by name", async () => {
  const { unjudged, text } = await previewed(step("create", kiosk({ shelves: "[secret]" })));
  expect([unjudged, text]).toEqual([
    1,
    expect.stringContaining('Kiosk resource \\"one\\": spec.shelves holds a secret'),
  ]);
});

test("an object that a preview leaves as it is keeps what an update may keep", async () => {
  const old = kiosk({ site: "too long" });
  expect(await previewed(step("same", old, { old }))).toMatchObject({ valid: 1 });
});
