import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { dump, load as parse } from "js-yaml";
import { describe, expect, test } from "vitest";
import { generate } from "../src/index.ts";
import { parseDocuments } from "../src/sources/text/parse.ts";
import { ROOT, SWAGGERS, cli, crdWith, diagnose, filesOf, fixture, folderWith, object, string } from "./support.ts";

const reversed = (value) =>
  Array.isArray(value)
    ? value.map(reversed)
    : value && typeof value === "object"
      ? Object.fromEntries(
          Object.entries(value)
            .toReversed()
            .map(([key, item]) => [key, reversed(item)]),
        )
      : value;

describe.each([
  ["a swagger", SWAGGERS[1], "all"],
  ["a CRD", fixture("crds/planter.yaml"), "all"],
  ["a provider schema", fixture("terraform/nursery.json"), "cdktf"],
])("%s gives the same bytes", (_name, file, language) => {
  const data = parse(readFileSync(file, "utf8"));
  const text = dump(data);
  test.each([
    ["as JSON", JSON.stringify(data)],
    ["with its keys in another order", JSON.stringify(reversed(data))],
    ["gzipped", gzipSync(text)],
    ["with CRLF", text.replaceAll("\n", "\r\n")],
    ["with a byte order mark", `\uFEFF${text}`],
    ["as JSON with a byte order mark", `\uFEFF${JSON.stringify(data)}`],
    [
      "as JSON with comments",
      `// one\n${JSON.stringify(data, undefined, 2).replace("{", "{ /* two */").replace(/\n}$/, ", // three\n}")}`,
    ],
    ["as UTF-16, which PowerShell writes", Buffer.from(`\uFEFF${text}`, "utf16le")],
    ["with comments and empty documents", `# one\n---\n---\n${text}---\n# two\n`],
  ])("%s", async (_variant, content) => {
    expect(await filesOf(content, language)).toEqual(await generate({ inputs: [file], languages: [language] }));
  });
});

test("YAML is read as kubectl reads it", async () => {
  const text =
    "a: [yes, Off, 0755, 0x1f, 1_000, 1e3, =, 2024-01-02, 1.2.3, ~]\nbase: &base {x: 1, z: 2}\nboth: {!!merge <<: *base, z: 3}";
  expect((await parseDocuments({ name: "", bytes: Buffer.from(text) }))[0].value).toEqual({
    a: [true, false, 493, 31, 1000, 1000, "=", "2024-01-02", "1.2.3", null],
    base: { x: 1, z: 2 },
    both: { x: 1, z: 3 },
  });
});

test("a YAML scalar is what its tag says, and text unless all of it spells something else", async () => {
  const text = `tagged: [!!int "0755", !!float 1, !!bool "no", !!null "", !!str 1]
text: [yesterday, casino, 1st, v1, nullable, "~x", "1", 0x, .]
merged: {<<: {a: 1}, b: }`;
  expect((await parseDocuments({ name: "", bytes: Buffer.from(text) }))[0].value).toEqual({
    tagged: [493, 1, false, null, "1"],
    text: ["yesterday", "casino", "1st", "v1", "nullable", "~x", "1", "0x", "."],
    merged: { a: 1, b: null },
  });
});

test("a syntax fault among a swagger's operations has its line", async () => {
  const swagger = { swagger: "2.0", paths: { "/jars": { get: {} } }, definitions: { Jar: object({ a: string }) } };
  const text = JSON.stringify(swagger, undefined, 2).replace('"get": {}', '"get": {]');
  expect(await diagnose([text])).toMatchObject([{ code: "syntax", line: 5 }]);
});

test.each([
  [
    "YAML",
    `${dump(crdWith(object({ a: string })))}x:\n  a: 1\n  b: {c: 1, c: 2}\n  a: 2\n`,
    [
      [1, 13],
      [0, 3],
    ],
  ],
  [
    "JSON",
    JSON.stringify(crdWith(object({ a: string }))).replace(
      /}$/,
      ',"x": {"a": "\\\\", "b": {"a": 1},\n  "\\u0061": 2}}\n',
    ),
    [[0, 3]],
  ],
])("a key that %s repeats gets a warning at its place", async (_format, text, places) => {
  const last = text.split("\n").length - 1;
  expect(await diagnose([text])).toMatchObject(
    places.map(([up, column]) => ({ code: "repeated-key", line: last - up, column })),
  );
});

test("a fault in the second of two JSON values has its place", async () => {
  const second = JSON.stringify(crdWith({ description: 'a "]}\\', type: "strnig" }, { kind: "Till" }));
  expect(await diagnose([`${JSON.stringify(crdWith(string))}\n${second}`])).toMatchObject([
    { code: "invalid-schema", line: 2, column: second.indexOf('"type":"strnig"') + 1 },
  ]);
});

test("the joiners of emoji and scripts stay in docs, and other invisible characters go", async () => {
  const kept = "\u{1F469}\u200D\u{1F4BB} \u0645\u06CC\u200C\u0631";
  const files = await filesOf(crdWith(object({ a: { ...string, description: `${kept} a\u200Db\u202Ec` } })), "ts");
  expect([...files.values()].join("")).toContain(`${kept} abc`);
});

test("the built-in metadata types are those of the built-in schema", () => {
  const [some, all] = ["metadata", "kubernetes"].map(
    (name) => parse(readFileSync(join(ROOT, `packages/schemas/structure/${name}.json`), "utf8")).definitions,
  );
  expect(Object.keys(some)).toHaveLength(4);
  for (const [name, schema] of Object.entries(some)) expect(schema).toEqual(all[name]);
});

test("a folder, a bundle, a List and standard input give the same CRDs", async () => {
  const [one, two] = [crdWith(object({ a: string })), crdWith(object({ b: string }), { kind: "Till" })];
  const folder = folderWith({
    "crds/one.json": one,
    "crds/deep/two.yaml.gz": gzipSync(dump(two)),
    "crds/kustomization.yaml": "resources: []",
    "crds/README.md": "{{",
    "bundle.yaml": [one, { apiVersion: "v1", kind: "Namespace" }, two].map((document) => dump(document)).join("---\n"),
  });
  const list = JSON.stringify({ apiVersion: "v1", kind: "List", items: [two, one] });
  for (const input of ["crds", "bundle.yaml", "-"]) {
    expect(await cli(folder, ["list", input], { input: list })).toMatchObject({
      code: 0,
      stdout: "shop.example.com/v1/Kiosk\nshop.example.com/v1/Till\n",
    });
  }
});

describe("a fault names its cause and its place", () => {
  const bomb = [
    "a0: &a0 [x, x, x, x, x, x, x, x]",
    ...Array.from(
      { length: 12 },
      (_, index) => `a${index + 1}: &a${index + 1} [${Array(8).fill(`*a${index}`).join()}]`,
    ),
  ].join("\n");
  test.each([
    [
      "a cut-off file",
      '{\n  "swagger": "2.0",\n  "definitions": {',
      { code: "syntax", line: 4, message: expect.stringContaining("cut off") },
    ],
    [
      "cut-off gzip data",
      gzipSync("a: b".repeat(99)).subarray(0, 20),
      { code: "syntax", message: expect.stringContaining("gzip") },
    ],
    [
      "bytes that are not text",
      Buffer.from([0x61, 0xff]),
      { code: "syntax", message: expect.stringContaining("UTF-8") },
    ],
    [
      "a CRD that is cut off between lines",
      dump(crdWith(string), { sortKeys: true }).replace(/ +served[^]*/, ""),
      { code: "invalid-schema", message: expect.stringContaining("cut off") },
    ],
    ["a Markdown fence", "```yaml\na: b\n```", { code: "syntax", message: expect.stringContaining("code fence") }],
    ["a no-break space", "a:\u00A0b\nc: d", { code: "syntax", message: expect.stringContaining("no-break space") }],
    [
      "a fault below a JSON comment",
      '// a: {\n{"swagger": "2.0", // b\n "definitions": {\n  "a.v1.Jar": 1}}',
      { code: "invalid-schema", line: 4, column: 3 },
    ],
    ["an infinite number", "a:\n  b: .inf", { code: "syntax", line: 2, column: 6 }],
    ["a JSON number past 64 bits", '{"a":\n [1e999]}', { code: "syntax", line: 2, column: 3 }],
    ["a tree of aliases a hundred times its size", bomb.split("\n").slice(0, 6).join("\n"), { code: "limit-exceeded" }],
    ["a file that is no schema", "just: data", { code: "not-a-schema", line: 1 }],
    ["an empty file", "", { code: "not-a-schema" }],
    [
      "a swagger with no kind",
      { swagger: "2.0", definitions: { Pet: object({ name: string }) } },
      { code: "not-a-schema" },
    ],
    [
      "a Helm block",
      "{{- if .Values.crds }}\nkind: CustomResourceDefinition\n{{- end }}",
      { code: "unrendered-template", line: 1 },
    ],
    ["a Helm value", "metadata:\n  name: {{ .Values.name }}", { code: "unrendered-template", line: 2, column: 9 }],
    ["deep JSON", "[".repeat(100_000) + "]".repeat(100_000), { code: "limit-exceeded" }],
    ["deep YAML", `a: ${"[".repeat(100_000)}`, { code: "limit-exceeded" }],
    ["aliases that multiply", bomb, { code: "limit-exceeded", message: expect.stringContaining("aliases") }],
    ["an alias of itself", "a: &a [*a]", { code: "limit-exceeded" }],
    [
      "gzip data past the size limit",
      Buffer.concat(Array(260).fill(gzipSync(Buffer.alloc(1 << 20)))),
      { code: "limit-exceeded" },
    ],
  ])("%s", async (_name, content, expected) => {
    expect(await diagnose([content])).toMatchObject([{ file: "input0.yaml", ...expected }]);
  });

  test("all of a run's faults come at once", async () => {
    const swagger =
      'swagger: "2.0"\ndefinitions:\n  a.v1.Lid: {properties: {x: {type: string}}}\n  a.v1.Jar:\n    properties:\n      lid: {$ref: "#/definitions/a.v1.Lit"}\n      size: {type: strnig}\n';
    expect(await diagnose(["a: [", swagger])).toMatchObject([
      { code: "syntax", file: "input0.yaml" },
      {
        code: "dangling-ref",
        file: "input1.yaml",
        line: 6,
        column: 13,
        message: expect.stringContaining('did you mean "a.v1.Lid"'),
      },
      { code: "invalid-schema", line: 7, column: 14, message: expect.stringContaining('did you mean "string"') },
    ]);
  });

  test("a CRD whose kind is misspelt is not taken for another manifest", async () => {
    const text = [crdWith(string), { ...crdWith(string, { kind: "Till" }), kind: "CustomResourceDefintion" }].map(
      (crd) => dump(crd),
    );
    expect(await diagnose([text.join("---\n")])).toMatchObject([{ code: "invalid-schema", column: 1 }]);
  });

  test("a missing file", async () => {
    await expect(generate({ inputs: [join(folderWith(), "none.yaml")], languages: ["ts"] })).rejects.toThrow(
      /none\.yaml: error read-failed: .*no such file/,
    );
  });
});
