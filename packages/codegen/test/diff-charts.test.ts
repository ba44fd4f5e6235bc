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

test.each([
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
