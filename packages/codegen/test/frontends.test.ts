import { describe, expect, test } from "vitest";
import { load } from "../src/index.ts";
import { crdWith, diagnose, fixture, irOf, object, propertyOf, string } from "./support.ts";

const SPEC = "shop.example.com/v1:Kiosk/spec";
const primitive = (name) => ({ kind: "primitive", primitive: name });
const intOrString = { kind: "union", members: [primitive("integer"), primitive("string")] };
const anyMap = { kind: "map", element: { kind: "any" } };
const wireNames = ({ properties }) => properties.map(({ wireName }) => wireName);

describe("CRDs", () => {
  test.each([
    ["int-or-string", { "x-kubernetes-int-or-string": true, anyOf: [{ type: "integer" }, string] }, intOrString],
    ["a typeless value", { "x-kubernetes-preserve-unknown-fields": true }, { kind: "any" }],
    ["an object without properties", { type: "object" }, anyMap],
    ["an embedded object without properties", { type: "object", "x-kubernetes-embedded-resource": true }, anyMap],
    ["a map", { type: "object", additionalProperties: string }, { kind: "map", element: primitive("string") }],
    ["an enum with only null", { ...string, nullable: true, enum: [null] }, primitive("string")],
  ])("%s", async (_name, schema, type) => {
    expect(propertyOf(await irOf(crdWith(object({ field: schema }))), SPEC, "field").type).toEqual(type);
  });

  test("oneOf only constrains: a field that one branch requires stays optional", async () => {
    const pkg = await irOf(
      crdWith(object({ card: string, cash: string }, { oneOf: [{ required: ["card"] }, { required: ["cash"] }] })),
    );
    expect(pkg.types.get(SPEC).properties).toMatchObject([{ input: "optional" }, { input: "optional" }]);
  });

  test("a required field that is nullable may be absent from outputs", async () => {
    const pkg = await irOf(crdWith(object({ a: { ...string, nullable: true } }, { required: ["a"] })));
    expect(propertyOf(pkg, SPEC, "a")).toMatchObject({ input: "required", output: "maybe" });
  });

  test("an embedded object has an API version, a kind and metadata", async () => {
    const pkg = await irOf(crdWith(object({ size: string }, { "x-kubernetes-embedded-resource": true })));
    expect(wireNames(pkg.types.get(SPEC))).toEqual(["apiVersion", "kind", "metadata", "size"]);
  });

  test("status is an output only, unless the server would keep a user's", async () => {
    const statusOf = async (version) =>
      (await irOf(crdWith(string, { root: object({ status: string }), version }))).resources[0].properties.at(-1).input;
    expect([await statusOf({ subresources: { status: {} } }), await statusOf({})]).toEqual(["never", "optional"]);
  });

  test("v1beta1: versions share spec.validation, keep unknown fields, and count only if served", async () => {
    const spec = {
      group: "shop.example.com",
      names: { kind: "Kiosk" },
      validation: { openAPIV3Schema: { properties: { spec: { properties: { a: string } } } } },
    };
    const versions = [
      { name: "v1", served: true },
      { name: "v2", served: false },
    ];
    const pkg = await irOf(
      { apiVersion: "apiextensions.k8s.io/v1beta1", kind: "CustomResourceDefinition", spec: { ...spec, versions } },
      { patch: false },
    );
    expect(pkg.resources.map(({ token }) => token)).toEqual([
      "kubernetes:shop.example.com/v1:Kiosk",
      "kubernetes:shop.example.com/v1:KioskList",
    ]);
    expect(pkg.types.get(SPEC).open).toBe(true);
  });

  test("a kind without a schema takes metadata and a free-form spec", async () => {
    const [resource] = (await irOf(crdWith(string, { version: { schema: undefined } }))).resources;
    expect([resource.open, wireNames(resource)]).toEqual([true, ["apiVersion", "kind", "metadata", "spec", "status"]]);
  });

  test("one kind may be given twice, but not in two ways", async () => {
    expect(await diagnose([crdWith(string), crdWith(string)])).toEqual([]);
    expect(await diagnose([crdWith(string), crdWith({ type: "integer" })])).toMatchObject([
      { code: "conflicting-kind", file: "input1.yaml", message: expect.stringContaining("input0.yaml") },
    ]);
  });

  test.each([
    { group: "../up" },
    { kind: "a/b" },
    { version: { name: "V 1" } },
    { root: "text" },
    { root: { properties: [] } },
  ])("%j is refused", async (options) => {
    expect(await diagnose(crdWith(string, options))).toMatchObject([{ code: "invalid-schema" }]);
  });
});

test("OpenAPI 3: a reference inside allOf resolves, and a group is known from another document", async () => {
  const name = (kind) => `io.k8s.api.storage.v1.${kind}`;
  const reference = (target) => ({ allOf: [{ $ref: `#/components/schemas/${target}` }], description: "Wrapped." });
  const meta = "io.k8s.apimachinery.pkg.apis.meta.v1.ObjectMeta";
  const kind = {
    ...object({ metadata: reference(meta), size: reference(name("Size")) }),
    "x-kubernetes-group-version-kind": [{ group: "storage.k8s.io", version: "v1", kind: "Disk" }],
  };
  const documents = [
    { [name("Size")]: object({ bytes: string }) },
    { [name("Disk")]: kind, [meta]: object({ name: string }) },
  ];
  const pkg = await irOf(documents.map((schemas) => ({ openapi: "3.0.0", components: { schemas } })));
  expect(propertyOf(pkg, "storage.k8s.io/v1:Disk", "size")).toMatchObject({
    description: "Wrapped.",
    type: { id: "storage.k8s.io/v1:Size" },
  });
});

test("the built-in schema is used when there is no input, and has descriptions", async () => {
  const pkg = await load();
  expect([pkg.plugin.name, pkg.dependencies]).toEqual(["kubernetes", []]);
  expect(pkg.resources.find(({ id }) => id === "apps/v1:Deployment").description).toMatch(
    /^Deployment .* ReplicaSets\.$/,
  );
  expect(pkg.resources.filter(({ token }) => /:(?:Scale|TokenReview|StorageVersion)$/.test(token))).toEqual([]);
});

describe("Terraform", () => {
  test("attributes and blocks keep whether they are inputs, their nesting and their bounds", async () => {
    const { resources } = await load({ inputs: [fixture("terraform/nursery.json")] });
    const tree = Object.fromEntries(
      resources
        .find(({ token }) => token === "nursery_tree")
        .properties.map((property) => [property.wireName, property]),
    );
    expect(tree).toMatchObject({
      id: { input: "never", output: "always" },
      zones: { input: "optional", output: "always", type: { kind: "array", set: true } },
      potted: { deprecated: expect.any(String) },
      extra: { type: { kind: "any" } },
      position: { type: { kind: "tuple", elements: [primitive("number"), primitive("string")] } },
      branches: { type: { kind: "map", element: { kind: "object" } } },
      root: { input: "required", block: { nesting: "list", min: 1, max: 1 } },
      care: { block: { nesting: "group" } },
    });
    expect(resources.find(({ role }) => role === "provider").properties[0]).toMatchObject({
      wireName: "token",
      secret: true,
    });
  });

  test("a block's bound must be a whole number", async () => {
    const block = { block_types: { retry: { nesting_mode: "list", max_items: "one", block: {} } } };
    const schema = { provider_schemas: { "a/b": { provider: { block } } } };
    expect(await diagnose(schema, { languages: ["cdktf"] })).toMatchObject([
      { code: "invalid-schema", message: expect.stringContaining("max_items must be a whole number") },
    ]);
  });

  test("a schema and a language that do not fit say what is needed", async () => {
    expect(await diagnose({ provider_schemas: { "a/b": {} } })).toMatchObject([
      { code: "wrong-input", message: expect.stringContaining("needs a Kubernetes schema") },
    ]);
    expect(await diagnose(crdWith(string), { languages: ["cdktf"] })).toMatchObject([
      { message: expect.stringContaining("terraform providers schema -json") },
    ]);
  });
});
