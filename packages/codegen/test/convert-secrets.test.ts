// Which values are secrets, and how they reach the stack. credentials.test.ts looks for leaks.
import { readFileSync } from "node:fs";
import { basename, delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { codesOf, converted, deployment, made, resourcesOf } from "./manifests.ts";
import { ROOT, cli, folderWith } from "./support.ts";

const withPulumi = (folder) => ({
  STACK_CONFIG: join(folder, "config.json"),
  PATH: [join(ROOT, "packages/conformance/programs/bin"), process.env.PATH].join(delimiter),
});

const keysIn = ({ stdout }) => stdout.match(/(?<=requireSecret\w*\(\s*")[^"]+/g) ?? [];

test("what only names a secret, or happens to equal a plain one, stays in the program", async () => {
  const env = [
    { name: "PASSWORD_FILE", value: "/run/secrets/password" },
    { name: "TOKEN", value: "$(OTHER)" },
    { name: "URL", value: "postgres://me:$(PASSWORD)@db" },
    { name: "MODE", value: "production" },
    { name: "USER", value: "grafana2" },
    { name: "KEY", valueFrom: { secretKeyRef: { name: "db", key: "password" } } },
  ];
  const stringData = { mode: "production", user: "grafana2", empty: "" };
  const objects = [
    made("Secret", "db", { stringData }),
    deployment("grafana2", { containers: [{ name: "main", env }] }),
  ];
  expect(keysIn(await converted({ "in.yaml": objects }))).toEqual([
    "Secret/db/stringData/mode",
    "Secret/db/stringData/user",
  ]);
});

const secretOf = (data) => `apiVersion: v1\nkind: Secret\nmetadata:\n  name: {{ .Values.name }}\ndata:\n${data}\n`;

test.each([
  ["a pipeline", secretOf('  x: {{ .Values.a.b | default "}}" | b64enc }}')],
  ["with", secretOf("{{- with .Values.a }}\n  x: {{ .b }}\n{{- else }}\n  x: y\n{{- end }}")],
  ["range", secretOf("{{- range $key, $value := .Values.a }}\n  {{ $key }}: {{ $value }}\n{{- end }}")],
  ["a variable", `{{- $x := "" }}{{ if .Values.c }}{{ $x = $.Values.a.b }}{{ end }}\n${secretOf("  x: {{ $x }}")}`],
  [
    "fromYaml",
    `{{ define "x" }}key: {{ .Values.a.b }}{{ end }}{{ $x := include "x" . | fromYaml }}\n${secretOf("  x: {{ $x.key }}")}`,
  ],
  ["tpl of a file", secretOf('  x: {{ tpl (.Files.Get "file.txt") . }}')],
  ["tpl of a default", secretOf("  x: {{ tpl .Values.text . }}")],
  [
    "a list",
    `{{ define "x" }}{{ (index . 0).Values.a.b }}{{ end }}${secretOf('  x: {{ include "x" (list $ .Values.c) }}')}`,
  ],
  ["merge", `{{ $x := dict }}{{ $_ := merge $x (dict "key" .Values.a.b) }}\n${secretOf("{{ toYaml $x }}")}`],
  [
    "a helper with the data line",
    '{{ define "x" }}data:\n  x: {{ .Values.a.b }}{{ end }}\nkind: Secret\n{{ include "x" . | trim }}',
  ],
  [
    "a List",
    "kind: List\nitems:\n- kind: ConfigMap\n  data:\n    x: {{ .Values.c }}\n- kind: Secret\n  data:\n    x: {{ .Values.a.b }}",
  ],
  [
    "a checksum",
    `{{ define "x" }}${secretOf("  x: {{ .Values.a.b }}")}{{ end }}\nkind: Pod\nsum: {{ include "x" . | sha256sum }}\nother: {{ .Values.c }}`,
  ],
  ["a computed path too", secretOf("  x: {{ .Values.a.b }}{{ range splitList .a .b }}{{ index $.Values . }}{{ end }}")],
  [
    "a map that set has changed",
    `${secretOf("  {{- toYaml .Values.env | nindent 2 }}")}{{ $_ := set .Values.env "x" .Values.a.b }}`,
  ],
  ["a kind that a value chooses", "kind: {{ .Values.kind | quote }}\ndata:\n  x: {{ .Values.a.b }}"],
  ["a range over all the values", secretOf("{{ range .Values }}\n  x: {{ .b }}{{ end }}")],
  ["index", secretOf('  x: {{ index .Values "a" "b" }}')],
  ["parentheses", secretOf("  x: {{ (.Values.a).b }}")],
  [
    "include",
    `{{ define "x" }}{{ if .c }}{{ .root.Values.a.b }}{{ end }}{{ end }}${secretOf('  x: {{ include "x" (dict "root" $ "c" .Values.c) }}')}`,
  ],
  ["a file", secretOf('  x: {{ include (print $.Template.BasePath "/_file.txt") . | b64enc }}')],
  [
    "a definition of the whole",
    `{{ define "x" -}}\n${secretOf("  x: {{ .Values.a.b }}")}{{ include "x" . }}{{ end }}{{ include "x" . }}`,
  ],
  [
    "its own document",
    `kind: ConfigMap\ndata:\n  x: {{ .Values.c }}\n---\n${secretOf("  x: {{ .Values.a.b }}")}---\ndata:\n  x: {{ .Values.c }}`,
  ],
])(
  "a subchart's value that reaches a Secret through %s is a secret, and the others are not",
  async (_way, template) => {
    const files = {
      "chart/Chart.yaml": "name: shop\nversion: 1.0.0",
      "chart/charts/db/Chart.yaml": "name: db\nversion: 1.0.0",
      "chart/charts/db/templates/secret.yaml": template,
      "chart/charts/db/values.yaml": { text: "{{ .Values.a.b }}" },
      "chart/charts/db/templates/_file.txt": "x = {{ .Values.a.b }}",
      "chart/charts/db/file.txt": "x = {{ .Values.a.b }}",
      "in.yaml": { a: { b: "one" }, db: { name: "two", a: { b: "three" }, c: "four" } },
    };
    expect(keysIn(await converted(files, "--values", "--schema", "chart", "--accept-loss"))).toEqual([
      "Release/shop-in/values/db/a/b",
    ]);
  },
);

test("a chart's value is a secret by its name or its form, and a number stays a number", async () => {
  const secrets = {
    adminPassword: 1234,
    apiKey: "a",
    webhook_url: "https://example.com/a",
    webhook_configs: [{ url: "https://example.com/b" }],
    client_secret: "b",
    tls: { key: "c" },
    config: "user = me\npassword = d",
  };
  const others = {
    existingSecret: "a",
    secretName: "b",
    passwordKey: "c",
    usePassword: true,
    tolerations: [{ key: "d" }],
  };
  const files = { "chart/Chart.yaml": "name: shop\nversion: 1.0.0", "in.yaml": { ...secrets, ...others } };
  const result = await converted(files, "--values", "--schema", "chart", "--accept-loss");
  expect(
    keysIn(result)
      .map((key) => key.split("/")[3])
      .sort(),
  ).toEqual(Object.keys(secrets).sort());
  expect(result.resources["shop-in"].args.extraValues.adminPassword).toHaveProperty("secretNumber");
});

test("a chart by an absolute path is found from the project, or named in the printed program", async () => {
  const chart = folderWith({ "Chart.yaml": "name: shop\nversion: 1.0.0" });
  const folder = folderWith({ "values.yaml": "password: made-up" });
  const convert = (...args) =>
    cli(folder, ["convert", "values.yaml", "--values", "--schema", chart, "--lang", "ts", "--accept-loss", ...args]);
  expect(resourcesOf((await convert()).stdout).shop.args.chart).toBe(`../${basename(chart)}`);
  expect((await convert("--out", "app")).stdout).toContain("codegen load-secrets ../values.yaml --values &&");
  expect(readFileSync(join(folder, "app/sdk/charts/shop/release.ts"), "utf8")).toContain(`"../../${basename(chart)}"`);
  expect(await cli(join(folder, "app"), ["--check"])).toMatchObject({ code: 0 });
  const loaded = await cli(join(folder, "app"), ["load-secrets", "../values.yaml", "--values"], {
    env: withPulumi(folder),
  });
  expect(loaded.stdout).toContain("1 secret set");
});

test("a file that SOPS encrypted gets a message that says what to do", async () => {
  const encrypted = "ENC[AES256_GCM,data:AA==,iv:AA==,tag:AA==,type:str]";
  for (const object of [
    made("Secret", "db", { data: { a: encrypted }, sops: { mac: encrypted } }),
    { kind: encrypted },
  ]) {
    const result = await converted({ "in.yaml": object });
    expect([codesOf(result), result.stderr]).toEqual([
      ["error encrypted-file"],
      expect.stringContaining("sops --decrypt"),
    ]);
  }
});

test("load-secrets sets each value exactly and off the command line, and replaces none unasked", async () => {
  const [text, bytes] = ["two lines\r\nand an end\n", "/wD+"];
  const live = (password) => made("Secret", "db", { data: { password: btoa(password), bytes } }, { namespace: "shop" });
  const folder = folderWith({
    "in.json": [
      made("Secret", "db", { stringData: { password: text }, data: { bytes } }),
      made("Secret", "more", { data: { bytes } }),
    ],
    "live.json": live(text),
    "rotated.json": live("rotated"),
  });
  const { stdout } = await cli(folder, ["convert", "in.json", "--lang", "go", "--out", "app"]);
  expect(stdout).toContain("cd app && pulumi stack init dev && codegen load-secrets ../in.json && pulumi up");
  const env = withPulumi(folder);
  const { STACK_CONFIG } = env;
  const load = (...args) => cli(join(folder, "app"), ["load-secrets", ...args], { env });
  const config = () => JSON.parse(readFileSync(STACK_CONFIG, "utf8"));

  expect((await load("../live.json")).stderr).toMatch(/unset-secret: .*\n {2}Secret\/more\/data\/bytes\n$/);
  expect(config()).toEqual({ "project:Secret/db/stringData/password": text, "project:Secret/db/data/bytes": bytes });
  expect(await load("../in.json")).toMatchObject({ code: 0, stderr: "", stdout: "1 secret set, and 2 set already\n" });
  expect([codesOf(await load("../rotated.json")), Object.values(config())[0]]).toEqual([
    ["error secrets-failed"],
    text,
  ]);
  expect([(await load("../rotated.json", "--force")).code, Object.values(config())[0]]).toEqual([0, "rotated"]);
  expect(readFileSync(`${STACK_CONFIG}.log`, "utf8")).not.toMatch(/two lines|rotated|wD/);
});
