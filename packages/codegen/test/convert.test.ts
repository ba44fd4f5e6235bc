import { check } from "prettier";
import { expect, test } from "vitest";
import { cli, crdWith, fixture, folderWith, object, readTree, string } from "./support.ts";

const convert = (manifest, ...args) =>
  cli(folderWith({ "in.yaml": manifest }), ["convert", "in.yaml", "--lang", "ts", ...args]);

test("the output of kubectl get becomes its items, without what the server wrote", async () => {
  const metadata = {
    name: "web",
    uid: "1",
    creationTimestamp: null,
    annotations: { "kubectl.kubernetes.io/last-applied-configuration": "{}" },
  };
  const { code, stdout, stderr } = await convert({
    apiVersion: "v1",
    kind: "List",
    items: [{ apiVersion: "v1", kind: "Service", metadata, status: {} }],
  });
  expect([code, stdout]).toEqual([
    0,
    'import * as k8s from "@pulumi/kubernetes";\n\nnew k8s.core.v1.Service("web", { metadata: { name: "web" } });\n',
  ]);
  expect(stderr).toContain("note left-out: fields of the server or a controller left out: 2 ");
  expect(stderr).toContain("warning live-object");
});

test("each fault has its file, its line and a suggestion", async () => {
  const { code, stdout, stderr } = await convert(`apiVersion: v1
kind: Pod
spec:
  containers:
    - imgae: nginx
      env: [{ name: PORT, value: 80 }]
---
apiVersion: shop.example.com/v1
kind: Kiosk
---
apiVersion: extensions/v1beta1
kind: Ingress
`);
  expect([code, stdout]).toEqual([2, ""]);
  expect(stderr.trim().split("\n")).toEqual([
    'in.yaml:5:7: error unknown-field: Pod.spec.containers[0].imgae is not a known field; did you mean "image"?',
    "in.yaml:5:7: error missing-field: Pod.spec.containers[0].name is required",
    "in.yaml:6:27: error wrong-type: Pod.spec.containers[0].env[0].value must be a string, but is an integer; put it in quotes",
    "in.yaml:9:1: error unknown-kind: there is no schema for shop.example.com/v1 Kiosk; pass --schema with the CRD of Kiosk in shop.example.com, or --untyped shop.example.com/Kiosk to carry it without types",
    expect.stringMatching(/^in.yaml:12:1: error unknown-kind: .*swagger.*there is one for networking.k8s.io\/v1$/),
  ]);
});

test("a namespace comes before its objects", async () => {
  const inside = (namespace) => ({ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "app", namespace } });
  const { stdout } = await convert([
    inside("one"),
    inside("two"),
    { apiVersion: "v1", kind: "Namespace", metadata: { name: "two" } },
  ]);
  expect([...stdout.matchAll(/v1\.(\w+\()\s*("[\w/]+")/g)].map((match) => match[1] + match[2])).toEqual([
    'ConfigMap("one/app"',
    'Namespace("two"',
    'ConfigMap("two/app"',
  ]);
  expect(stdout.match(/dependsOn: \[twoNamespace]/g)).toHaveLength(1);
});

test("routine notes are counted in one line, and --json has each with its place", async () => {
  const limits = { cpu: 1, memory: 1000 };
  const pod = {
    apiVersion: "v1",
    kind: "Pod",
    spec: { nodeName: null, containers: [{ name: "a", resources: { limits } }] },
  };
  expect((await convert(pod)).stderr).toBe(
    "codegen: note left-out: null fields left out: 1; quantities written as strings: 2 (--json lists each)\n",
  );
  expect(JSON.parse((await convert(pod, "--json")).stdout).diagnostics.map(({ line }) => line)).toEqual([5, 11, 12]);
});

test("--out writes a project whose SDK has just the kinds that it uses", async () => {
  const folder = folderWith();
  expect(
    await cli(folder, [
      "convert",
      fixture("manifests/planter.yaml"),
      "--lang",
      "ts",
      "--schema",
      fixture("crds"),
      "--out",
      ".",
    ]),
  ).toMatchObject({ code: 0, stderr: "" });
  const paths = Object.keys(readTree(folder));
  expect(paths).toEqual(expect.arrayContaining(["Pulumi.yaml", "package.json", "index.ts"]));
  expect(paths.filter((path) => /^sdk\/\w+\/v1\/(?!index)/.test(path))).toEqual([
    "sdk/core/v1/namespace.ts",
    "sdk/core/v1/namespaceList.ts",
    "sdk/garden/v1/planter.ts",
    "sdk/garden/v1/planterList.ts",
  ]);
});

test("--no-share reaches a subcommand", async () => {
  const shape = object({ x: string });
  const kiosk = { apiVersion: "shop.example.com/v1", kind: "Kiosk", spec: { b: { x: "" } } };
  const folder = folderWith({ "crd.json": crdWith(object({ a: shape, b: shape })), "kiosk.json": kiosk });
  const args = ["convert", "kiosk.json", "--lang", "java", "--schema", "crd.json"];
  expect((await cli(folder, args)).stdout).toContain(".b(KioskSpecAArgs.builder()");
  expect((await cli(folder, [...args, "--no-share"])).stdout).toContain(".b(KioskSpecBArgs.builder()");
});

test("a long program is formatted as a short one is, and its literals keep their blank lines", async () => {
  const script = "first();\n\nnew   Thing( );\n\n".repeat(40);
  const items = Array.from({ length: 500 }, (_, index) => ({
    apiVersion: "v1",
    kind: "ConfigMap",
    metadata: { name: `scripts-${index}` },
    data: { script },
  }));
  const { code, stdout } = await convert({ apiVersion: "v1", kind: "List", items });
  expect([code, stdout.split(`\`${script}\``).length - 1]).toEqual([0, 500]);
  expect(stdout.split("\n\nnew k8s.").length - 1).toBe(500);
  expect(await check(stdout, { parser: "typescript" })).toBe(true);
});

test("an object is checked against its schema, whatever types the SDK gives its fields", async () => {
  const toleration = object({ effect: string, key: string, operator: string, tolerationSeconds: { type: "integer" } });
  const kiosk = (spec) => ({ apiVersion: "shop.example.com/v1", kind: "Kiosk", spec });
  const folder = folderWith({
    "codegen.config.json": { inputs: ["crd.json"], coreTypes: { force: { "*.spec.toleration": "Toleration" } } },
    "crd.json": crdWith(object({ toleration: { ...toleration, required: ["key"] } })),
    "kiosk.json": kiosk({ toleration: { value: "a" } }),
  });
  const { code, stderr } = await cli(folder, ["convert", "kiosk.json", "--lang", "ts"]);
  expect([code, stderr.match(/error [\w-]+/g)]).toEqual([2, ["error unknown-field", "error missing-field"]]);
});

test("a valid value that the SDK has no room for stops the run", async () => {
  const { code, stderr } = await convert({
    apiVersion: "rbac.authorization.k8s.io/v1",
    kind: "RoleBinding",
    roleRef: { kind: "Role", name: "a" },
  });
  expect([code, stderr]).toEqual([2, expect.stringMatching(/untypable-value: .*roleRef.apiGroup.*requires it/)]);
});
