import { expect, test } from "vitest";
import { generate } from "../src/index.ts";
import { crdWith, diagnose, filesOf, irOf, object, propertyOf, string } from "./support.ts";

const META = "io.k8s.apimachinery.pkg.apis.meta.v1";
const ref = (name) => ({ $ref: `#/definitions/${name}` });
const gvk = (group, kind) => ({ group, version: "v1", kind });
const kindWith = (fields, kinds = [gvk("shop.example.com", "Till")]) => ({
  ...object({ apiVersion: string, kind: string, metadata: ref(`${META}.ObjectMeta`), ...fields }),
  "x-kubernetes-group-version-kind": kinds,
});
const swagger = (definitions, paths = {}) => ({ swagger: "2.0", paths, definitions });
const tillWith = (fields, others = {}) => swagger({ "com.example.shop.v1.Till": kindWith(fields), ...others });
const tokensOf = async (input) =>
  (await irOf(input)).resources.filter(({ role }) => role === "object").map(({ token }) => token);
const fieldOf = async (schema, others) =>
  propertyOf(await irOf(tillWith({ a: schema }, others)), "shop.example.com/v1:Till", "a");
const codesOf = async (input) => (await diagnose(input)).map(({ code, severity }) => `${severity} ${code}`);

test("a definition with several groups is a kind in each but the core group", async () => {
  const kinds = [gvk("", "Till"), gvk("shop.example.com", "Till"), gvk("mall.example.com", "Till")];
  const input = swagger({ "com.example.shop.v1.Till": kindWith({}, kinds) });
  expect(await tokensOf(input)).toEqual(["kubernetes:mall.example.com/v1:Till", "kubernetes:shop.example.com/v1:Till"]);
  expect(await codesOf(input)).toEqual(["warning skipped-kind"]);
});

test("a list of types is a union, and null in it means nullable", async () => {
  expect(await fieldOf({ type: ["string", "null"] })).toMatchObject({ type: { primitive: "string" }, nullable: true });
  expect((await fieldOf({ type: ["string", "integer", "number"] })).type.members).toMatchObject([
    { primitive: "number" },
    { primitive: "string" },
  ]);
  expect(await codesOf(tillWith({ a: { type: ["string", "object"] } }))).toEqual(["warning weakened-type"]);
});

test.each([
  ["allOf", "required"],
  ["oneOf", "optional"],
  ["anyOf", "optional"],
])("%s without a type keeps the fields of all its branches", async (keyword, input) => {
  const branches = [ref("com.example.shop.v1.Base"), object({ y: string }, { required: ["y"] })];
  const pkg = await irOf(
    tillWith({ a: { [keyword]: branches } }, { "com.example.shop.v1.Base": object({ x: string }) }),
  );
  expect(pkg.types.get("shop.example.com/v1:Till/a").properties).toMatchObject([
    { wireName: "x" },
    { wireName: "y", input },
  ]);
});

test.each([
  ["inline", object({ name: string })],
  ["another copy", ref("v1.ObjectMeta")],
])("a kind whose metadata is %s is a resource with the standard metadata", async (_, metadata) => {
  const pkg = await irOf(tillWith({ metadata }, { "v1.ObjectMeta": object({ name: string }) }));
  expect(pkg.resources.map(({ id }) => id)).toContain("shop.example.com/v1:Till");
  expect(propertyOf(pkg, "shop.example.com/v1:Till", "metadata").type.id).toBe("meta/v1:ObjectMeta");
});

test.each([
  ["creates", "", { post: { parameters: [{ in: "body", schema: ref("v1.Till") }] } }],
  ["only reads", "/{name}", { get: { responses: { 200: { schema: ref("v1.Till") } } } }],
])("a kind that only a path %s is a resource, with that path's scope", async (_, ending, operations) => {
  const definitions = { "v1.Till": object({ metadata: ref(`${META}.ObjectMeta`), label: string }) };
  const pkg = await irOf(
    swagger(definitions, { [`/apis/shop.example.com/v1/namespaces/{namespace}/tills${ending}`]: operations }),
  );
  expect(pkg.resources.find(({ role }) => role === "object")).toMatchObject({
    token: "kubernetes:shop.example.com/v1:Till",
    notes: "Scope: namespaced.",
  });
});

test("an unknown keyword gets one warning, however often it is used", async () => {
  const odd = { ...string, contentEncoding: "hex" };
  expect(await codesOf(tillWith({ a: odd, b: odd, c: { ...string, example: "x" } }))).toEqual([
    "warning unknown-keyword",
  ]);
});

test("a vendor's Eviction is a kind, since only the one of the policy group is not stored", async () => {
  expect(await tokensOf(crdWith(object({ a: string }), { kind: "Eviction" }))).toEqual([
    "kubernetes:shop.example.com/v1:Eviction",
  ]);
  const lifecycle = { "io.k8s.api.lifecycle.v1.Eviction": kindWith({}, [gvk("lifecycle.k8s.io", "Eviction")]) };
  const policy = { "io.k8s.api.policy.v1.Eviction": kindWith({}, [gvk("policy", "Eviction")]) };
  expect(await tokensOf(swagger({ ...lifecycle, ...policy }))).toEqual(["kubernetes:lifecycle.k8s.io/v1:Eviction"]);
});

test("the kind NodePatch keeps its token beside the Patch of Node", async () => {
  const crds = [
    crdWith(object({ a: string }), { kind: "Node" }),
    crdWith(object({ b: string }), { kind: "NodePatch" }),
  ];
  const { resources } = JSON.parse((await filesOf(crds, "pulumi-schema")).get("pulumi-schema/schema.json"));
  expect(resources["kubernetes:shop.example.com/v1:NodePatch"].inputProperties.kind.const).toBe("NodePatch");
  expect(await codesOf(crds)).toEqual(["warning shared-token"]);
});

test("a required field with a default is an optional input and a present output, except in a built-in kind", async () => {
  const spec = object(
    { cups: { type: "integer", default: 2 }, name: { ...string, default: "" } },
    { required: ["cups", "name"] },
  );
  const optional = { input: "optional", output: "always" };
  expect((await irOf(crdWith(spec))).types.get("shop.example.com/v1:Kiosk/spec").properties).toMatchObject([
    optional,
    optional,
  ]);
  // Go's OpenAPI generator gives every plain field its zero value as a default, which no server applies.
  const vendor = await irOf(tillWith({ spec: ref("com.example.shop.v1.Spec") }, { "com.example.shop.v1.Spec": spec }));
  expect(vendor.types.get("shop.example.com/v1:Spec").properties).toMatchObject([
    optional,
    { input: "required", notes: undefined },
  ]);
  const builtIn = swagger({
    "io.k8s.api.apps.v1.Pot": kindWith({ spec: ref("io.k8s.api.apps.v1.Spec") }, [gvk("apps", "Pot")]),
    "io.k8s.api.apps.v1.Spec": spec,
  });
  expect(propertyOf(await irOf(builtIn), "apps/v1:Spec", "cups").input).toBe("required");
});

test("a Kotlin extension calls no metadata field that its Java base lacks", async () => {
  const metadata = {
    [`${META}.ObjectMeta`]: object({ name: string, initializers: ref(`${META}.Initializers`) }),
    [`${META}.Initializers`]: object({ pending: string }),
  };
  const content = JSON.stringify(tillWith({}, metadata));
  const sourcesWith = async (java) =>
    [...(await generate({ inputs: [{ name: "shop.json", content }], languages: ["kotlin"], java })).values()].join("");
  expect(await sourcesWith({})).not.toMatch(/initializers/i);
  expect(await sourcesWith({ base: { version: "9.0.0" } })).toContain("builder.initializers(");
});

test.each([
  ["its own fields", { type: string, lastProbeTime: string }, ["type"], true],
  ["its own required list", { type: string }, [], true],
  ["the fields of the base's", { type: string }, ["type"], false],
])("a vendor's Condition with %s is copied only if it differs", async (_, fields, required, isCopied) => {
  const condition = { [`${META}.Condition`]: { ...object(fields), required } };
  const content = JSON.stringify(
    tillWith({ conditions: { type: "array", items: ref(`${META}.Condition`) } }, condition),
  );
  const files = await generate({
    inputs: [{ name: "shop.json", content }],
    languages: ["ts", "go", "java"],
    patch: false,
  });
  expect([
    /interface Condition /.test(files.get("ts/types/input/shop/v1.ts")),
    /^type Condition struct/m.test(files.get("go/shop/v1/pulumiTypes.go")),
    files.has("java/src/main/java/com/pulumi/crds/shop/v1/outputs/Condition.java"),
  ]).toEqual([isCopied, isCopied, isCopied]);
});
