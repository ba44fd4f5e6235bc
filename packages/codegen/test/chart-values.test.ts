// What the templates of a chart tell of its values.
import { expect, test } from "vitest";
import { generate } from "../src/index.ts";
import { CHART_YAML, chartWith, typesAt, valuesOf } from "./chart-files.ts";
import { resourcesOf } from "./manifests.ts";
import { cli, folderWith, object, propertyOf, string } from "./support.ts";

test("a default gives a value its type, and without one its use does", async () => {
  const pkg = await valuesOf({
    "values.yaml":
      "on1: true\nport: 80\ncpu: 100m\nname: x\nblank: ''\nnothing:\nmap: {}\nlist: [a]\npodLabels: { a: b }",
    "templates/a.yaml": `kind: Service
spec:
  ports:
    - nodePort: {{ .Values.nodePort }}
      name: web-{{ .Values.suffix }}
{{ if .Values.flag }}{{ range .Values.hosts }}{{ if eq .mode "a" }}{{ end }}{{ end }}{{ end }}`,
  });
  expect(typesAt(pkg)).toEqual({
    on1: "boolean",
    port: "integer or string",
    cpu: "integer or string",
    name: "string",
    blank: "string",
    nothing: "any",
    map: "map of any",
    list: "list of string",
    podLabels: "map of any",
    nodePort: "integer",
    suffix: "number or boolean or string",
    flag: "boolean",
    hosts: "list of object",
  });
  expect(typesAt(pkg, "/hosts")).toEqual({ mode: "string" });
});

const chartOf = (template, more) => ({ "values.yaml": "a: { b: 1 }", "templates/a.yaml": template, ...more });

test.each([
  ["by name", "{{ .Values.a.c }}"],
  ["through a variable", "{{ $v := .Values }}{{ $v.a.c }}"],
  ["in with", "{{ with.Values.a }}{{ .c }}{{ else }}{{ toYaml .Release }}{{ end }}"],
  ["in a helper", '{{ define "x" }}{{ .it.c }}{{ end }}{{ template "x" (dict "it" .Values.a) }}'],
  ["by a list of names", '{{ range list "b" "c" }}{{ index $.Values.a . }}{{ end }}'],
  ["by a path", '{{ $at := .Values }}{{ range splitList "." "a.c" }}{{ $at = index $at . }}{{ end }}{{ $at }}'],
  ["after a merge", "{{ $all := merge (dict) .Values.a }}{{ $all.c }}"],
  ["after a trip through YAML", "{{ (toYaml .Values.a | fromYaml).c }}"],
  [
    "through a key of the context",
    '{{ define "x" }}{{ .cur.c }}{{ end }}{{ range list "z" "a" }}{{ $_ := set $ "cur" (index $.Values .) }}{{ include "x" $ }}{{ end }}',
  ],
  ["after a merge into other values", "{{ .Values.z.c }}{{ $_ := merge .Values.z .Values.a }}"],
  [
    "in a helper of a computed name",
    '{{ define "x.y" }}{{ .c }}{{ end }}{{ include "x.y" dict }}{{ include (printf "x.%s" .Release.Name) .Values.a }}',
  ],
  ["in a file", '{{ tpl (.Files.Get "a.txt") . }}'],
  ["by pick, beside a checksum of the whole", '{{ pick .Values.a "c" | toYaml }}{{ toYaml .Values | sha256sum }}'],
])("an object whose keys are read %s takes only those", async (_, template) => {
  const pkg = await valuesOf(chartOf(template, { "a.txt": "{{ .Values.a.c }}" }));
  const { open, properties } = pkg.types.get("charts/shed:Values/a");
  expect([open, properties.map(({ wireName }) => wireName)]).toEqual([false, ["b", "c"]]);
});

test.each([
  "{{ toYaml .Values.a }}",
  "{{ .Values.a.b }}{{ toJson .Values | b64enc }}",
  "{{ range $key, $value := .Values.a }}{{ $key }}={{ $value }}{{ end }}",
  "{{ .Values.a.b }}{{ index .Values.a .Release.Name }}",
  "{{ .Values.a.b }}{{ someNewFunction .Values.a }}",
  '{{ define "x" }}{{ range . }}{{ include "x" . }}{{ end }}{{ end }}{{ include "x" .Values.a }}',
  '{{ $all := dict }}{{ define "x" }}{{ $_ := set .out "a" .it }}{{ end }}{{ include "x" (dict "out" $all "it" .Values.a) }}{{ .Values.a.b }}{{ toYaml $all }}',
])("an object that is passed on whole stays open: %s", async (template) => {
  expect((await valuesOf(chartOf(template))).types.get("charts/shed:Values/a").open).toBe(true);
});

const POD = "apiVersion: v1\nkind: Pod\nspec:\n";

test.each([
  ["nindent", `${POD}  tolerations: {{- toYaml .Values.a | nindent 4 }}`],
  ["dashes under the key", `${POD}  tolerations:\n{{ toYaml .Values.a | indent 2 }}`],
  [
    "more items",
    `${POD}  tolerations:\n    - key: x\n    {{- with .Values.a }}{{ tpl (toYaml .) $ | nindent 4 }}{{ end }}`,
  ],
  [
    "one item at a time",
    `${POD}  tolerations:\n  {{- range .Values.a }}\n    - {{ toYaml . | nindent 6 }}\n  {{- end }}`,
  ],
  [
    "a helper",
    `{{ define "x" }}\ntolerations:\n  {{- toYaml .it | nindent 2 }}{{ end }}${POD}{{ include "x" (dict "it" .Values.a) | nindent 2 }}`,
  ],
  [
    "a kind that a value chooses",
    "kind: {{ .Values.kind }}\nspec:\n  template:\n    spec:\n      tolerations: {{ toJson .Values.a }}",
  ],
  [
    "the second branch",
    `${POD}{{ if .Values.b }}  affinity:\n    x: y\n{{ else }}  tolerations:\n    {{- toYaml .Values.a | nindent 4 }}{{ end }}`,
  ],
])("a value takes the type of the field that it lands in, with %s", async (_, template) => {
  const pkg = await valuesOf({ "templates/a.yaml": template });
  expect(propertyOf(pkg, "charts/shed:Values", "a").type.element).toEqual({
    kind: "object",
    id: "charts/shed:Toleration",
  });
});

test.each([
  ["inside a text", `${POD}  tolerations: |\n    {{- toYaml .Values.a | nindent 4 }}`],
  ["in a kind of another group", `${POD.replace("v1", "example.com/v1")}  tolerations: {{ toJson .Values.a }}`],
])("a value has no type %s", async (_, template) => {
  expect(typesAt(await valuesOf({ "templates/a.yaml": template }))).toEqual({ a: "any" });
});

test("such an object keeps the chart's own keys beside the field's", async () => {
  const pkg = await valuesOf({
    "values.yaml": "a: { enabled: true, runAsUser: 1 }",
    "templates/a.yaml": `${POD}  securityContext: {{- omit .Values.a "enabled" | toYaml | nindent 4 }}`,
  });
  expect(typesAt(pkg, "/a")).toMatchObject({ enabled: "boolean", runAsUser: "integer", fsGroup: "integer" });
  expect(pkg.types.get("charts/shed:Values/a").open).toBe(false);
});

test("the config sets a path's type, or opens it", async () => {
  const types = { a: "open", "a.b": "boolean or string", "new.c\\.d": "list of Toleration" };
  const pkg = await valuesOf(chartOf("{{ .Values.a.b }}"), { charts: { shed: { types } } });
  expect([pkg.types.get("charts/shed:Values/a").open, typesAt(pkg, "/a"), typesAt(pkg, "/new")]).toEqual([
    true,
    { b: "boolean or string" },
    { "c.d": "list of object" },
  ]);
  await expect(valuesOf({}, { charts: { shed: { types: { a: "Tolerance" } } } })).rejects.toThrow("is no type");
});

test("a Chart may be given a secret only where the chart keeps it in a Secret", async () => {
  const template = `kind: Secret
stringData: { a: {{ .Values.kept }}, b: {{ .Values.both }} }
---
kind: ConfigMap
data: { b: {{ .Values.both }}, sum: {{ sha256sum .Values.kept }}, env: {{ toJson .Values.env }} }
---
kind: {{ .Values.kind | default "Secret" }}
stringData: { a: {{ .Values.anywhere }} }
---
kind: Secret
stringData: { a: {{ .Values.moved }}{{ $_ := set .Values.env "a" .Values.moved }} }`;
  const files = await generate({ inputs: [chartWith({ "templates/a.yaml": template })], languages: ["ts"] });
  expect(files.get("ts/charts/shed/chart.ts")).toContain('"^(?:values[.]kept)(?:[.]|$)"');
});

const SHED = {
  "chart/Chart.yaml": CHART_YAML,
  "chart/values.yaml": "replicas: 1\nimage: { tag: a }\nforgotten: 1",
  "chart/values.schema.json": object(
    { replicas: { type: "integer", maximum: 5 }, token: string },
    { required: ["token"] },
  ),
  "chart/templates/a.yaml": "{{ .Values.replicas }} {{ .Values.token }} {{ tpl .Values.image.tag . }}",
};

test("validate and convert refuse what Helm refuses, and a key that the chart never reads, at its line", async () => {
  const folder = folderWith({
    ...SHED,
    "a.yaml": "forgotten: 1\nimage:\n  tga: b",
    "b.yaml": "forgotten: 2\nreplicas: 6",
  });
  const run = (command, ...flags) =>
    cli(folder, [command, "a.yaml", "b.yaml", "--values", "--schema", "chart", ...flags]);
  const [validated, converted] = [await run("validate"), await run("convert", "--lang", "ts")];
  expect([validated.code, ...validated.stderr.trim().split("\n")]).toEqual([
    1,
    'a.yaml:3:3: error unread-value: values of shed: image.tga is read by no template, so Helm would ignore it; did you mean "tag"?',
    "b.yaml:1:1: error missing-field: values of shed: token is required",
    "b.yaml:1:1: error unread-value: values of shed: forgotten is read by no template, so Helm would ignore it",
    "b.yaml:2:1: error invalid-value: values of shed: replicas must be at most 5",
  ]);
  const faultsOf = ({ stderr }) => stderr.match(/^.*?error [\w-]+/gm).sort();
  expect([converted.code, faultsOf(converted)]).toEqual([2, faultsOf(validated)]);
});

test("several files and documents merge in order into one release, and one may have only comments", async () => {
  const folder = folderWith({
    ...SHED,
    "values.yaml": "token: '{{ .Values.mine }}'\nreplicas: 2\n---\nreplicas: 3\nmine: 1\nx-anchors: [1]",
    "empty.yaml": "# Nothing yet.",
    "prod.yaml": "image: { tag: b }",
  });
  const { stdout } = await cli(folder, [
    "convert",
    "values.yaml",
    "empty.yaml",
    "prod.yaml",
    "--values",
    "--schema",
    "chart",
    "--lang",
    "ts",
  ]);
  expect(Object.values(resourcesOf(stdout))).toMatchObject([
    {
      name: "shed-prod",
      args: { values: { replicas: 3, image: { tag: "b" } }, extraValues: { mine: 1, "x-anchors": [1] } },
    },
  ]);
});

test("what a printed, counted or hashed value holds is read, and a value of another type gets a warning", async () => {
  const folder = chartWith({
    "values.yaml": "dashboard: false",
    "templates/a.yaml":
      "{{ quote .Values.a }} {{ len .Values.b }} {{ toYaml .Values.c | sha256sum }} {{ .Values.dashboard }}",
    "mine.yaml": { a: ["x"], b: ["x"], c: { x: '{{ index .Values "my-key" }}' }, "my-key": 1, dashboard: "false" },
  });
  const { code, stderr } = await cli(folder, ["validate", "mine.yaml", "--values", "--schema", "."]);
  expect([code, stderr]).toEqual([
    0,
    expect.stringContaining("mistyped-value: values of shed: dashboard should be a boolean"),
  ]);
});

test("what is printed as YAML into a block of text may be anything, also under a key that an action indents", async () => {
  const pkg = await valuesOf({
    "values.yaml": "files: {}",
    "templates/a.yaml": `kind: ConfigMap
data:
  {{- range $key, $value := .Values.files }}
  {{- $key | nindent 2 }}: |
    {{- toYaml $value | nindent 4 }}
  {{- end }}`,
  });
  expect(typesAt(pkg)).toEqual({ files: "map of any" });
});

test.each([
  [false, "{{ if not (index .Values .Release.Name).resources }}Set resources.{{ end }}"],
  [true, "{{ range .Values }}{{ .image }}{{ end }}"],
])(
  "whether a computed key opens the top of the values depends on whether it is printed: %s",
  async (isOpen, template) => {
    expect((await valuesOf(chartOf(template))).types.get("charts/shed:Values").open).toBe(isOpen);
  },
);
