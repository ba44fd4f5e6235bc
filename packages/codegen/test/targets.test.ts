import { describe, expect, test } from "vitest";
import { readTemplates } from "../../templates/src/sources.ts";
import { generate } from "../src/index.ts";
import { constantStem, memberWords, shorten, typeStem } from "../src/languages/shared/identifiers.ts";
import { SWAGGERS, crdWith, diagnose, filesOf, fixture, folderWith, object, string } from "./support.ts";

const leaf = (name) => object({ [name]: string });

test("identifiers follow crd2pulumi's rule, and any text gives one", () => {
  expect(
    [
      ["Kiosk", "spec", "price_tag", "args"],
      ["my-kind", "温"],
    ].map(typeStem),
  ).toEqual(["KioskSpecPriceTagArguments", "MyKindU6e29"]);
  expect(["aisle_code", "auto-close", "$ref", "2nd", "größe", "_"].map(memberWords)).toEqual([
    "aisle_code",
    "autoClose",
    "ref",
    "n2nd",
    "groU00dfe",
    "Underscore",
  ]);
  expect(["!=", "", "2for1", -1.5].map(constantStem)).toEqual(["NotEqual", "Empty", "Value2for1", "Minus1Point5"]);
  expect(shorten(`${"a".repeat(90)}x${"a".repeat(90)}`, 100)).not.toBe(shorten("a".repeat(181), 100));
});

test("a field that a schema adds never takes a name that programs already use", async () => {
  const files = await filesOf(crdWith(object({ step: object({ output: leaf("bin"), patch: leaf("path") }) })), [
    "go",
    "ts",
  ]);
  expect(files.get("go/shop/v1/pulumiTypes.go")).toContain("type KioskSpecStepOutput struct{ *pulumi.OutputState }");
  expect(files.get("go/shop/v1/pulumiTypes.go")).toContain("type KioskSpecStepOutputType struct {\n\tBin");
  expect(files.get("ts/types/input/shop/v1.ts")).toContain("export interface KioskSpecStepPatchType {\n    path?");
});

test("a large Go module declares apart the types that wait for nothing, and keeps all their names", async () => {
  const many = (count) => Object.fromEntries(Array.from({ length: count }, (_, n) => [`f${n}`, leaf(`key${n}`)]));
  const deep = (levels) => (levels === 0 ? string : { type: "array", items: deep(levels - 1) });
  const waiting = {
    port: object({ inner: object({ value: { "x-kubernetes-int-or-string": true } }) }),
    embedded: { ...leaf("x"), "x-kubernetes-embedded-resource": true },
    nested: object({ rows: deep(4) }),
  };
  const declared = (text) => new Set(text.match(/(?<=^(?:type|func|var) )Kiosk\w*/gm));
  const structs = (text) => text.match(/(?<=^type )\w+(?=Args struct)/gm);
  const small = await filesOf(crdWith(object({ ...many(49), ...waiting })), ["go"]);
  expect([...small.keys()].filter((path) => /internal\/(?!wire)/.test(path))).toEqual([]);

  const large = await filesOf(crdWith(object({ ...many(50), ...waiting, twin: leaf("key0") })), ["go"]);
  const names = Object.keys(many(50)).map((key) => `KioskSpec${key.toUpperCase()}`);
  expect(structs(large.get("go/internal/types/shop/v1/pulumiTypes.go")).sort()).toEqual(names.sort());
  expect(structs(large.get("go/internal/patches/shop/v1/pulumiTypes.go"))).toHaveLength(50);
  const visible = declared(large.get("go/shop/v1/pulumiTypes.go"));
  expect(declared(small.get("go/shop/v1/pulumiTypes.go")).size).toBeGreaterThan(700);
  expect([...visible]).toEqual(
    expect.arrayContaining([...declared(small.get("go/shop/v1/pulumiTypes.go")), "KioskSpecTwinPatchPtr"]),
  );
});

test("every path to a shared type keeps its name in TypeScript and Go, and a pin names it everywhere", async () => {
  const files = await filesOf(crdWith(object({ a: leaf("x"), b: leaf("x") })), ["ts", "go", "java"], {
    sharedTypes: { "shop.example.com/v1/Kiosk.spec.b": "Shelf" },
  });
  expect(files.get("ts/types/input/shop/v1.ts")).toContain(
    "export type KioskSpecA = Shelf;\nexport type KioskSpecB = Shelf;",
  );
  expect(files.get("go/shop/v1/pulumiTypes.go")).toContain("type KioskSpecBPatchPtrOutput = ShelfPatchPtrOutput");
  expect([...files.keys()].filter((path) => /inputs\/(?:Shelf|KioskSpec[AB])Args/.test(path))).toEqual([
    "java/src/main/java/com/pulumi/crds/shop/v1/inputs/ShelfArgs.java",
  ]);
});

test("no path is a device on Windows, or longer than a file system allows", async () => {
  const files = await filesOf(
    crdWith(object({ ["long".repeat(80)]: leaf("x") }), { group: "aux.example.com", kind: "Nul" }),
    "all",
  );
  expect([...files.keys()].filter((path) => /\/(?:aux|nul)[./]|[^/]{160}/i.test(path))).toEqual([]);
});

test("what no JVM class could hold takes another form, with a warning", async () => {
  const many = Array.from({ length: 1001 }, (_, index) => `f${String(index).padStart(4, "0")}`);
  const crd = crdWith(
    object({ ...Object.fromEntries(many.map((name) => [name, string])), a: { ...string, enum: many } }),
  );
  expect(await diagnose(crd, { languages: ["java"], patch: false })).toMatchObject([
    { code: "too-wide" },
    { code: "too-wide", message: expect.stringContaining('"f0999"') },
  ]);
  expect(
    (await filesOf(crd, "java")).get("java/src/main/java/com/pulumi/crds/shop/v1/inputs/KioskSpecArgs.java"),
  ).toContain("Builder otherFields(");
});

test("the package's version and the plugin's are two settings", async () => {
  const files = await generate({
    languages: ["ts", "java"],
    include: ["core/v1/Secret"],
    version: "1.2.3",
    pluginVersion: "4.20.0",
  });
  expect(JSON.parse(files.get("ts/package.json"))).toMatchObject({ version: "1.2.3", pulumi: { version: "4.20.0" } });
  expect(files.get("java/src/main/resources/com/pulumi/kubernetes/version.txt")).toBe("4.20.0");
  expect(files.get("java/pom.xml")).toContain("<version>1.2.3</version>");
});

test("no line of a Go comment reads as a link definition, which gofmt would move", async () => {
  const description = "[a]: x [b]: https://example.com";
  const files = await filesOf(crdWith(object({ link: { ...string, description } })), "go");
  expect(files.get("go/shop/v1/pulumiTypes.go")).toContain("// [a] : x [b] : https://example.com\n");
});

describe("--templates", () => {
  test.each([
    ["all", [...SWAGGERS, fixture("crds/planter.yaml")]],
    ["all", [fixture("crds")]],
    ["cdktf", [fixture("terraform/nursery.json")]],
  ])("Handlebars makes of the built-in templates what their compiled form does: %s", async (language, inputs) => {
    const options = { inputs, languages: [language] };
    const templates = folderWith(Object.fromEntries([...readTemplates()].map(([name, text]) => [`${name}.hbs`, text])));
    expect(await generate({ ...options, templates })).toEqual(await generate(options));
  });

  test("replaces a single template", async () => {
    const files = await filesOf(crdWith(string), ["go", "ts"], {
      templates: folderWith({ "go/header.hbs": "// Ours, {{version}}." }),
    });
    expect(files.get("go/shop/v1/kiosk.go")).toMatch(/^\/\/ Ours, 0\.1\.0\.\n\npackage v1/);
    expect(files.get("ts/index.ts")).toMatch(/^\/\/ Code generated/);
  });

  test.each([
    [{ "ts/headr.hbs": "" }, 'did you mean "ts/header"'],
    [{ "ts/header.hbs": "{{nothing}}" }, '"nothing" not defined'],
    [{ "ts/header.hbs": "{{#if" }, "Parse error"],
  ])("%j is an error", async (files, message) => {
    expect(await diagnose(crdWith(string), { templates: folderWith(files) })).toMatchObject([
      { code: "invalid-template", message: expect.stringContaining(message) },
    ]);
  });
});

test("an SDK that gives Helm's module another name has no file of the client-side components", async () => {
  const pathsWith = async (modules) =>
    [...(await generate({ inputs: SWAGGERS, languages: ["ts", "go", "python"], modules })).keys()].filter((path) =>
      /\/helm\/|\/yaml\/(?:yaml|objects)\./.test(path),
    );
  expect(await pathsWith({})).toContain("go/go/kubernetes/yaml/objects.go");
  expect(await pathsWith({ "helm.sh": "charts" })).toEqual([]);
});
