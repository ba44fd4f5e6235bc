import { describe, expect, test } from "vitest";
import { loadSchemas } from "../src/index.ts";
import { asInput, crdWith, fixture, object, string } from "./support.ts";

const schemasOf = (content) => loadSchemas({ inputs: [asInput(content)] });
const at = (node, ...path) => path.reduce((parent, name) => parent.properties.get(name), node);

/** Each keyword, its field in the IR, and two values for it. */
const KEYWORDS = [
  ["description", "description", "One.", "Two."],
  ["title", "title", "One", "Two"],
  ["default", "default", { a: [1] }, null],
  ["nullable", "nullable", true, false],
  ["deprecated", "deprecated", true, false],
  ["enum", "enum", ["a", null], [true]],
  ["format", "format", "uri", "date-time"],
  ["pattern", "pattern", "^a$", "^b$"],
  ["required", "required", ["a"], []],
  ["additionalProperties", "additionalProperties", true, false],
  ...["minimum", "maximum", "multipleOf"].map((keyword) => [keyword, keyword, 0.5, 7]),
  ...["Length", "Items", "Properties"].flatMap((what) => ["min", "max"].map((end) => [end + what, end + what, 0, 3])),
  ...["exclusiveMinimum", "exclusiveMaximum", "uniqueItems"].map((keyword) => [keyword, keyword, true, false]),
  ["x-kubernetes-int-or-string", "intOrString", true, false],
  ["x-kubernetes-embedded-resource", "embeddedResource", true, false],
  ["x-kubernetes-preserve-unknown-fields", "preserveUnknownFields", true, false],
  ["x-kubernetes-list-type", "listType", "map", "set"],
  ["x-kubernetes-list-map-keys", "listMapKeys", ["name"], ["port", "protocol"]],
  ["x-kubernetes-map-type", "mapType", "atomic", "granular"],
  ["x-kubernetes-patch-strategy", "patchStrategy", "merge", "retainKeys"],
  ["x-kubernetes-patch-merge-key", "patchMergeKey", "name", "uid"],
  [
    "x-kubernetes-validations",
    "validations",
    [{ rule: "self > 1", message: "Too small.", reason: "FieldValueInvalid", fieldPath: ".a" }],
    [{ rule: "self == oldSelf", messageExpression: "'was ' + oldSelf", optionalOldSelf: true }],
  ],
];

test.each(KEYWORDS)("%s is kept at each path, in a CRD and in a swagger", async (keyword, field, first, second) => {
  // The two objects have one shape, so the model folds them.
  const spec = object({
    one: object({ value: { ...string, [keyword]: first } }),
    two: object({ value: { ...string, [keyword]: second } }),
    list: { type: "array", items: { additionalProperties: { [keyword]: first } } },
  });
  const roots = [
    at((await schemasOf(crdWith(spec))).crd[0].kinds[0].schema, "spec"),
    (await schemasOf({ swagger: "2.0", definitions: { Spec: spec } })).openapi[0].definitions.get("Spec"),
  ];
  for (const root of roots) {
    expect([at(root, "one", "value")[field], at(root, "two", "value")[field]]).toEqual([first, second]);
    expect(at(root, "list").items.additionalProperties[field]).toEqual(first);
    expect(at(root, "two", "value").origin.pointer).toMatch(/\/properties\/two\/properties\/value$/);
  }
});

test("the branches of oneOf, anyOf, allOf and not are schemas", async () => {
  const branch = (minimum) => ({ properties: { a: { minimum } } });
  const spec = { oneOf: [branch(1), branch(2)], anyOf: [branch(3)], allOf: [branch(4)], not: branch(5) };
  const { oneOf, anyOf, allOf, not } = at((await schemasOf(crdWith(spec))).crd[0].kinds[0].schema, "spec");
  expect([...oneOf, ...anyOf, ...allOf, not].map((node) => at(node, "a").minimum)).toEqual([1, 2, 3, 4, 5]);
});

test("a field that Pulumi can't send and a keyword that we don't know are both kept", async () => {
  const root = object({ id: { ...string, "x-unit": "metres", minimum: "low" } });
  const { schema } = (await schemasOf(crdWith(string, { root }))).crd[0].kinds[0];
  expect(Object.fromEntries(at(schema, "id").otherKeywords)).toEqual({ "x-unit": "metres", minimum: "low" });
});

test("each version of a CRD has its scope, names, subresources and storage flag, served or not", async () => {
  const scale = { specReplicasPath: ".spec.size", statusReplicasPath: ".status.size" };
  const crd = crdWith(string, { version: { subresources: { status: {}, scale } } });
  crd.spec.scope = "Cluster";
  crd.spec.names = { kind: "Kiosk", plural: "kiosks", shortNames: ["ki"] };
  crd.spec.versions.push({ name: "v0", served: false, storage: false, deprecated: true, deprecationWarning: "Old." });
  const [current, former] = (await schemasOf(crd)).crd[0].kinds;
  expect(current).toMatchObject({ scope: "cluster", plural: "kiosks", served: true, storage: true });
  expect(current.otherSettings).toEqual({ shortNames: ["ki"] });
  expect(Object.fromEntries(current.subresources)).toEqual({ status: {}, scale });
  expect(former).toMatchObject({ version: "v0", served: false, storage: false, deprecated: "Old." });
  expect(former.subresources.size).toBe(0);
});

describe("a swagger's paths", () => {
  const gvk = (kind) => ({ group: "shop.example.com", version: "v1", kind });
  const operation = (kind) => ({ get: { "x-kubernetes-group-version-kind": gvk(kind) } });
  const definitions = Object.fromEntries(
    ["Kiosk", "Mall", "Cart"].map((kind) => [kind, { "x-kubernetes-group-version-kind": [gvk(kind)] }]),
  );
  const paths = {
    "/apis/shop.example.com/v1/kiosks": operation("Kiosk"),
    "/apis/shop.example.com/v1/namespaces/{namespace}/kiosks/{name}": operation("Kiosk"),
    "/apis/shop.example.com/v1/namespaces/{namespace}/kiosks/{name}/scale": operation("Scale"),
    "/apis/shop.example.com/v1/watch/malls": operation("Mall"),
    "/apis/shop.example.com/v1/malls/{name}": operation("Mall"),
  };

  test("give the scope, plural and subresources, which are unknown for a kind that they lack", async () => {
    const { kinds } = (await schemasOf({ swagger: "2.0", paths, definitions })).openapi[0];
    expect(kinds).toMatchObject([
      { kind: "Kiosk", scope: "namespaced", plural: "kiosks", subresources: new Map([["scale", {}]]) },
      { kind: "Mall", scope: "cluster", plural: "malls", subresources: new Map() },
      { kind: "Cart", scope: "unknown", plural: undefined, subresources: undefined },
    ]);
  });
});

test("a Terraform provider keeps its flags, bounds and type constraints", async () => {
  const [provider] = (await loadSchemas({ inputs: [fixture("terraform/nursery.json")] })).terraform[0].providers;
  const { attributes, blocks } = provider.resources.get("nursery_tree").block;
  expect(attributes.get("zones")).toMatchObject({ optional: true, computed: true, type: { kind: "set" } });
  expect(attributes.get("extra").type).toEqual({ kind: "dynamic" });
  expect(blocks.get("root")).toMatchObject({ nesting: "list", minItems: 1, maxItems: 1 });
  expect(provider.configuration.block.attributes.get("token").sensitive).toBe(true);
});
