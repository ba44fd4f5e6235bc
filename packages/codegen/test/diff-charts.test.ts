import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";
import { CHART_YAML } from "./chart-files.ts";
import { cli, crdWith, folderWith, object, string } from "./support.ts";

const sideOf = (name, files) =>
  Object.entries({ "Chart.yaml": CHART_YAML, ...files }).map(([path, text]) => [`${name}/${path}`, text]);

const upgrade = (old, now, more = {}) =>
  folderWith({ ...Object.fromEntries([...sideOf("old/shed", old), ...sideOf("new/shed", now)]), ...more });

const breaksOf = ({ stdout }) => stdout.match(/(?<=^BREAKING )[^:\n]*/gm) ?? [];

function commit(cwd) {
  for (const args of ["init -q", "add .", "-c user.name=t -c user.email=t@example.com commit -qm t"])
    execFileSync("git", args.split(" "), { cwd });
}

test("diff tells what an upgrade ignores, retypes, requires and defaults differently, below a folder and from git too", async () => {
  const folder = upgrade(
    {
      "values.yaml": "gone: 1\nunread: 1\nflag: true\nmode: a\nlimits: { cpu: 1, memory: 1 }",
      "templates/a.yaml":
        "{{ list .Values.gone .Values.unread .Values.flag .Values.mode }} {{ toYaml .Values.limits }}",
      "crds/kiosk.json": crdWith(object({ a: string })),
    },
    {
      "values.yaml": "unread: 1\nflag: { enabled: true }\nmode: b\nlimits: { memory: 1 }",
      "values.schema.json": { required: ["host"], properties: { host: string } },
      "templates/a.yaml": "{{ list .Values.flag.enabled .Values.mode }} {{ toYaml .Values.limits }}",
      "crds/kiosk.json": crdWith(object({ b: string })),
    },
  );
  const result = await cli(folder, ["diff", "old/shed", "new/shed"]);
  expect([result.code, ...breaksOf(result)]).toEqual([
    1,
    "removed-field charts/shed/Values.limits.cpu",
    "removed-field shop.example.com/v1/Kiosk.spec.a",
    "removed-value charts/shed/Values.gone",
    "removed-value charts/shed/Values.unread",
    "changed-default charts/shed/Values.flag",
    "changed-default charts/shed/Values.limits.cpu",
    "changed-default charts/shed/Values.mode",
    "newly-required charts/shed/Values.host",
    "changed-type charts/shed/Values.flag",
  ]);
  commit(folder);
  for (const old of ["old", "git://HEAD?path=old", "git://HEAD?path=old/shed"])
    expect((await cli(folder, ["diff", old, "new"])).stdout).toBe(result.stdout);
});

const READS_PORT = { "values.yaml": "port: 1", "templates/a.yaml": "{{ .Values.port }}" };
const withSchema = (port) => ({ ...READS_PORT, "values.schema.json": { properties: { port } } });
const withImage = (tag) => ({
  "values.yaml": { image: { tag }, sideImage: `example.com:5000/side:${tag}` },
  "templates/a.yaml": "{{ .Values.image.tag }} {{ .Values.sideImage }}",
});

/** `provider` is a name, or an object with one. */
const withProvider = (fields, reads = "{{ .Values.provider.hook }}", defaults = {}) => ({
  "values.yaml": { provider: { name: "a", ...defaults } },
  "values.schema.json": { properties: { provider: { type: ["object", "string"], properties: fields } } },
  "templates/a.yaml": `{{ if kindIs "string" .Values.provider }}{{ .Values.provider }}{{ else }}{{ .Values.provider.name }}${reads}{{ end }}`,
});

test.each([
  [
    "a key that is no longer read, in a value of two types",
    withProvider({}),
    withProvider({}, ""),
    ["removed-value charts/shed/Values.provider.hook"],
  ],
  [
    "a stricter schema in such a value",
    withProvider({ hook: { type: ["string", "integer"] } }),
    withProvider({ hook: string }),
    ["tightened-validation charts/shed/Values.provider.hook"],
  ],
  ["a new key in such a value", withProvider({}, ""), withProvider({}, undefined, { hook: "b" }), []],
  ["a type for a value that took only null", withSchema({ type: "null" }), withSchema({ type: "integer" }), []],
  [
    "a value that now takes only null",
    withSchema({ type: "integer" }),
    withSchema({ type: "null" }),
    ["changed-type charts/shed/Values.port"],
  ],
  ["a variable", READS_PORT, { ...READS_PORT, "templates/a.yaml": "{{ $all := .Values }}{{ $all.port }}" }, []],
  [
    "a library",
    READS_PORT,
    {
      ...READS_PORT,
      "templates/a.yaml": '{{ include "port" . }}',
      "charts/common/Chart.yaml": "name: common\nversion: 1.0.0\ntype: library",
      "charts/common/templates/_a.tpl": '{{ define "port" }}{{ .Values.port }}{{ end }}',
    },
    [],
  ],
  [
    "a new default of false that is passed on",
    { "templates/a.yaml": "{{ toYaml .Values.a }}", "values.yaml": "a: { b: 1 }" },
    { "templates/a.yaml": "{{ toYaml .Values.a }}", "values.yaml": "a: { b: 1, c: false }" },
    ["changed-default charts/shed/Values.a.c"],
  ],
  ["a new image", withImage("v1"), withImage("v2"), []],
  [
    "other branches",
    withSchema({ oneOf: [{ const: 1 }, { const: 2 }] }),
    withSchema({ oneOf: [{ const: 1 }, { const: 3 }] }),
    ["unjudged-change charts/shed/Values.port"],
  ],
  [
    "a new condition",
    withSchema({ type: "integer" }),
    withSchema({ type: "integer", if: { minimum: 5 }, else: { const: 1 } }),
    ["tightened-validation charts/shed/Values.port"],
  ],
])("an upgrade with %s", async (_, old, now, breaks) => {
  const result = await cli(upgrade(old, now), ["diff", "old", "new"]);
  expect([result.code, breaksOf(result)]).toEqual([breaks.length, breaks]);
});

test.each([
  ["ts,python", "ok       loosened-validation charts/shed/Values.port: type was integer, and is now integer or object"],
  ["java", "BREAKING changed-type charts/shed/Values.port: from integer to any"],
])("a type that becomes any, in %s", async (languages, line) => {
  const folder = upgrade(withSchema({ type: "integer" }), withSchema({ type: ["integer", "object"] }));
  const { stdout } = await cli(folder, ["diff", "old", "new", "--lang", languages]);
  expect(stdout.split("\n").slice(0, -2)).toEqual([line]);
});

test("a new appVersion is listed, and is no break", async () => {
  const release = (version) => ({ ...READS_PORT, "Chart.yaml": `${CHART_YAML}appVersion: ${version}` });
  expect(await cli(upgrade(release("v1.1"), release("v1.2")), ["diff", "old", "new"])).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("changed-image the chart shed: its appVersion was v1.1, and is now v1.2\n"),
  });
});

test("validate finds a misspelt key in a value of two types, and takes both forms", async () => {
  const files = { "typo.yaml": "provider: { nmae: b }", "a.yaml": "provider: { name: b }", "b.yaml": "provider: b" };
  const folder = upgrade(withProvider({}), {}, files);
  const results = await Promise.all(
    Object.keys(files).map((file) => cli(folder, ["validate", file, "--values", "--schema", "old/shed"])),
  );
  expect(results.map(({ code }) => code)).toEqual([1, 0, 0]);
  expect(results[0].stdout + results[0].stderr).toContain('did you mean "name"');
});

test("in a value that is a list or a map, the use of one form does not type the other", async () => {
  const chart = {
    "values.schema.json": { properties: { args: { type: ["array", "object"] } } },
    "templates/a.yaml": "{{ range .Values.args }}{{ . }}{{ range . }}{{ . }}{{ end }}{{ end }}",
  };
  const folder = upgrade(chart, {}, { "a.yaml": "args: { a: b, c: [d] }" });
  const { stdout } = await cli(folder, ["validate", "a.yaml", "--values", "--schema", "old/shed", "--json"]);
  expect(JSON.parse(stdout).diagnostics).toEqual([]);
});

test("a revision's dependency that is not committed comes from the same revision's folder", async () => {
  const chart = {
    "Chart.yaml": `${CHART_YAML}dependencies: [{ name: db, version: 1.0.0, repository: "file://../../db" }]`,
  };
  const db = (values) => ({ "Chart.yaml": "name: db\nversion: 1.0.0", ...READS_PORT, "values.yaml": values });
  const built = Object.fromEntries(sideOf("charts/db", db("port: 2")));
  const folder = upgrade(chart, { ...chart, ...built }, Object.fromEntries(sideOf("db", db("port: 1"))));
  commit(folder);
  expect(breaksOf(await cli(folder, ["diff", "git://HEAD?path=old/shed", "new/shed"]))).toEqual([
    "changed-default charts/shed/Values.db.port",
  ]);
});
