import { expect, test } from "vitest";
import { docText } from "../src/model/ir/docs.ts";
import { crdWith, filesOf, irOf, object, propertyOf, string } from "./support.ts";

const SPEC = "shop.example.com/v1:Kiosk/spec";
const rule = (cidr) => object({ cidr: { ...string, ...cidr } });
const docsOf = async (fields, id, wireName) => docText(propertyOf(await irOf(crdWith(object(fields))), id, wireName));

test.each(["ts", "go", "java", "kotlin", "pulumi-schema"])(
  "%s: a shared type gives each text with its path",
  async (language) => {
    const spec = object({
      allow: rule({ description: "Let in.", default: "a" }),
      deny: rule({ description: "Kept out." }),
    });
    const text = [...(await filesOf(crdWith(spec), language)).values()].join("\n");
    expect(text).toContain("In `allow`: Let in.");
    expect(text).toContain("In `deny`: Kept out.");
    expect(text).not.toMatch(/(?<!`allow`: )(?:Let in|Default: )|(?<!`deny`: )Kept out/);
  },
);

test("paths that agree need no label, and many that agree are called elsewhere", async () => {
  const same = Object.fromEntries([..."abcdef"].map((name) => [name, rule({ description: "Usual." })]));
  expect(await docsOf(same, `${SPEC}/a`, "cidr")).toBe("Usual.");
  expect(await docsOf({ ...same, g: rule({ description: "Odd." }) }, `${SPEC}/a`, "cidr")).toBe(
    "In `g`: Odd.\n\nElsewhere: Usual.",
  );
  expect(await docsOf({ ...same, g: rule({}) }, `${SPEC}/a`, "cidr")).toBe("In `a`, `b`, `c`, `d`, `e`, `f`: Usual.");
});

test("the docs of a field with very many texts stay short, and count the rest", async () => {
  const many = Array.from({ length: 500 }, (_, index) => [
    `f${index}`,
    rule({ description: `Text ${index}. `.repeat(10) }),
  ]);
  const text = await docsOf(Object.fromEntries(many), `${SPEC}/f0`, "cidr");
  expect(text.length).toBeLessThan(4200);
  expect(text).toMatch(/Not shown: the text of 4\d\d more places\.$/);
});

test.each([
  [
    { type: "integer", default: 0, minimum: 0, maximum: 9, exclusiveMaximum: true },
    "Default: `0`. Minimum: 0. Less than: 9.",
  ],
  [
    { ...string, description: "A day.", format: "date", pattern: "^2", maxLength: 10 },
    "A day.\n\nLength: at most 10. Pattern: `^2`. Format: date.",
  ],
  [
    { type: "array", minItems: 1, maxItems: 3, items: { ...string, minLength: 2 } },
    "Items: 1 to 3.\nEach item: Length: at least 2.",
  ],
  [
    {
      type: "array",
      items: object({ k: string }),
      "x-kubernetes-list-type": "map",
      "x-kubernetes-list-map-keys": ["k"],
    },
    "List keys: `k`.",
  ],
  [
    {
      ...string,
      "x-kubernetes-validations": [{ rule: "self == oldSelf", message: "It is fixed" }, { rule: "self != 'x'" }],
    },
    "Rule: It is fixed. Rule: `self != 'x'`.",
  ],
])("a field's docs give its constraints: %j", async (schema, expected) => {
  expect(await docsOf({ a: schema }, SPEC, "a")).toBe(expected);
});

test("a kind's docs give its scope", async () => {
  const crd = crdWith(object({ a: string }));
  const files = await filesOf({ ...crd, spec: { ...crd.spec, scope: "Cluster" } }, "ts");
  expect(files.get("ts/shop/v1/kiosk.ts")).toContain("Scope: cluster.");
});
