// The facts that the site and `explain` share, and the HTML that the site makes of a description.
import { describe, expect, test } from "vitest";
import { OBJECT_META_DEFINITION, byMaturity } from "../src/schema/ir/nodes.ts";
import { blockHtml, summaryHtml } from "../src/site/markdown.ts";
import { CHART_YAML } from "./chart-files.ts";
import { cli, crdWith, folderWith, object, string } from "./support.ts";

describe("a description", () => {
  test.each([
    [
      "See [this](https://example.com/a).",
      '<p>See <a href="https://example.com/a" rel="noreferrer nofollow">this</a>.</p>',
    ],
    [
      "At https://example.com/a_b.\n\nOr not.",
      '<p>At <a href="https://example.com/a_b" rel="noreferrer nofollow">https://example.com/a_b</a>.</p><p>Or not.</p>',
    ],
    ["It is **not** `a*b`.", "<p>It is <strong>not</strong> <code>a*b</code>.</p>"],
    [
      "Modes:\n- Fast: goes quickly there\n- Slow: does not go",
      "<p>Modes:</p><ul>\n<li>Fast: goes quickly there</li><li>Slow: does not go</li></ul>",
    ],
    [
      "Levels:\n\n0) off\n5) debug",
      '<p>Levels:</p><ol start="0">\n<li value="0">off</li><li value="5">debug</li></ol>',
    ],
    ["It *must* be in _values.yaml_.", "<p>It <em>must</em> be in <em>values.yaml</em>.</p>"],
    ["+ adds\n- removes", "<p>+ adds<br>- removes</p>"],
    ["Set `a` and node\\_pool.", "<p>Set <code>a</code> and node_pool.</p>"],
    [
      "See https://example.com/Foo_(bar).",
      '<p>See <a href="https://example.com/Foo_(bar)" rel="noreferrer nofollow">https://example.com/Foo_(bar)</a>.</p>',
    ],
    [`${"long ".repeat(12)}line\ngoes on\nbut not here`, `<p>${"long ".repeat(12)}line goes on<br>but not here</p>`],
  ])("is Markdown: %j", (text, html) => expect(blockHtml(text)).toBe(html));

  const textOf = (html) =>
    html
      .replace(/<[^>]*>/g, "")
      .replaceAll("&lt;", "<")
      .replaceAll("&gt;", ">")
      .replaceAll("&quot;", '"')
      .replaceAll("&amp;", "&");

  test.each([
    String.raw`[a-z0-9]([-a-z0-9]*[a-z0-9])?(\.[a-z0-9]([-a-z0-9]*[a-z0-9])?)*`,
    "'*' is all, and '*/scale' is each scale",
    "__address__ and __meta_*",
    "* * * * * runs each minute",
    "# a comment",
    "> 5 is too many",
    "Use *foo for a suffix, or foo* for a prefix.",
    String.raw`^[a-z\_]+$ or C:\_data`,
    "Write & as &amp;",
    ">= 1",
    "a prefix (*name) or a suffix (name*).",
    "[name]: https://example.com/",
    "[x](javascript:alert(1)) <img src=x> ![y](data:,)",
  ])("loses no character of %s", (text) => {
    expect([textOf(blockHtml(text)), textOf(summaryHtml(text))]).toEqual([text, text]);
    expect(blockHtml(text)).not.toMatch(/<img|href="(?!https:)/);
  });

  test("loses no cell of a table", () => {
    const html = blockHtml("| Mode | Match |\n|---|---|\n| `a|b` | c|d |\n| | e |");
    expect(html.match(/<td>.*/g).map(textOf)).toEqual(["a|b", "c|d", "", "e"]);
  });

  test.each([
    ["1. ```sh echo a\n   b\n   ```", "sh echo a\nb\n"],
    ["Example:\nlimits:\n  cpu: 1\n  extra:\n    - a\nThat is all.", "limits:\n  cpu: 1\n  extra:\n    - a\n"],
    ["Such as:\n  - name: a\n    value: b", "- name: a\n  value: b\n"],
    ["script: |\n  echo *a b*\n    more", "script: |\n  echo *a b*\n    more\n"],
    ["a:\n  b: 1\n\n  c: 2\n\nProse.", "a:\n  b: 1\n\n  c: 2\n"],
    ["- ```\n  # a\n  ```", "# a\n"],
    ["```yaml\na:\n  b: 1\n```", "a:\n  b: 1\n"],
    ["``` <sign> ::= +\n```", "<sign> ::= +\n"],
  ])("keeps the indentation of %j", (text, code) =>
    expect(textOf(/<pre>[^]*<\/pre>/.exec(blockHtml(text))[0])).toBe(code),
  );
});

async function explained(files, ...args) {
  const { stdout, stderr } = await cli(folderWith(files), ["explain", ...args, "--json"]);
  return stdout ? JSON.parse(stdout) : expect.fail(stderr);
}

test("a default is whole, and is no part of the notes", async () => {
  const long = `Path(\`/a\`)  ${"x".repeat(400)}`;
  const crd = JSON.stringify(crdWith(object({ rule: { ...string, default: long, maxLength: 900 } })));
  expect(await explained({ "crd.json": crd }, "kiosk.spec.rule", "crd.json")).toMatchObject({
    default: long,
    notes: "Length: at most 900.",
  });
});

test("each comment line of a chart goes to its own value", async () => {
  const values = `## @param image.tag [default: the chart's version] The tag.
## ref: https://example.com/tags
image:
  tag: ""
# The lines before the mark count too.
# -- (list) Who may come.
# @default -- nobody
# @schema type:array
guests: []
# - name: a

ports:
  # -- For people.
  web:
    port: 80 # Below 1024.
  metrics:
    # -- Keep it from the exporter's.
    port: 9100
`;
  const port = { type: "integer", description: "Keep it from the exporter's." };
  const schema = JSON.stringify(object({ ports: { type: "object", additionalProperties: object({ port }) } }));
  const files = { "shed/Chart.yaml": CHART_YAML, "shed/values.yaml": values, "shed/values.schema.json": schema };
  const paths = ["image.tag", "guests", "ports.web", "ports.web.port", "ports.metrics.port", "ports.mine.port"];
  const found = await Promise.all(paths.map((path) => explained(files, `shed.${path}`, "shed")));
  expect(found.map((one) => [one.description, one.default, one.defaultText, one.comments])).toEqual([
    ["The tag.\nref: https://example.com/tags", "", "the chart's version", undefined],
    ["The lines before the mark count too.\nWho may come.", [], "nobody", "- name: a"],
    ["For people.", undefined, undefined, undefined],
    ["Below 1024.", 80, undefined, undefined],
    ["Keep it from the exporter's.", 9100, undefined, undefined],
    [undefined, undefined, undefined, undefined],
  ]);
});

test.each([
  ["a: 1\n# DEPRECATED: use a\nb: 2", "b", { description: "DEPRECATED: use a" }],
  ["a:\n    # -- Too deep.\n  b: 2", "a.b", { description: "Too deep." }],
  ["# -- One line,\n# -- and (just) one more.\nb: 2", "b", { description: "One line,\nand (just) one more." }],
  ["a: 1\n\n# -- (list of strings) Set apart.\n\nb: []", "b", { description: "Set apart." }],
  ["a: 1\r# Old line ends.\rb: 2", "b", { description: "Old line ends." }],
  ["# -- (in seconds) How long.\nb: 2", "b", { description: "(in seconds) How long." }],
  [
    "## @descriptionStart\n## For all.\n## @descriptionEnd\n## @param b Its own.\nb: 2",
    "b",
    { description: "Its own." },
  ],
  ["a: 1\n## The label.\n## label: x\nb: 2", "a", { comments: "The label.\nlabel: x" }],
  ["# a.b -- Named.\n# @default -- two\na:\n  b: 2", "a.b", { description: "Named.", defaultText: "two" }],
  ["a: 1\n## @param b[0].name Its name.\nb:\n  - name: x", "b", { comments: "b[0].name: Its name." }],
  ["## @param b [default: [x, y]] Both.\nb: []", "b", { description: "Both.", defaultText: "[x, y]" }],
])("the comment of %j is about %s", async (values, path, expected) => {
  const files = { "shed/Chart.yaml": CHART_YAML, "shed/values.yaml": `${values}\n` };
  expect(await explained(files, `shed.values.${path}`, "shed", "--lang", "ts")).toMatchObject(expected);
});

test("a comment above a key that is commented out describes that key, and not the next", async () => {
  const files = {
    "shed/Chart.yaml": CHART_YAML,
    "shed/values.yaml": "a: 1\n## The secret.\n# secretName: s # It must exist.\nb: 2\n",
    "shed/templates/a.yaml": "# {{ .Values.secretName }}",
  };
  const { fields } = await explained(files, "shed.values", "shed", "--lang", "ts");
  expect(fields.map(({ name, description }) => [name, description])).toEqual([
    ["a", undefined],
    ["b", undefined],
    ["secretName", "The secret.\nIt must exist."],
  ]);
});

test.each([
  ["deploy", "apps/v1/Deployment", { state: "preferred" }],
  ["networkpolicies", "networking.k8s.io/v1/NetworkPolicy", { state: "preferred" }],
  ["pod.spec.containers.resources.limits.memory", "core/v1/Pod.spec.containers.resources.limits", { state: "current" }],
  ["release.chart", "helm.sh/v3/Release.chart", { state: "current" }],
  ["v1/Pod", "core/v1/Pod", { state: "current" }],
  [
    "extensions/v1beta1/Ingress",
    "extensions/v1beta1/Ingress",
    { state: "removed", deprecatedIn: "1.14", removedIn: "1.22", successor: "networking.k8s.io/v1" },
  ],
  [
    "ep",
    "core/v1/Endpoints",
    { state: "deprecated", deprecatedIn: "1.33", successor: "discovery.k8s.io/v1 EndpointSlice" },
  ],
])("%s is %s, with the standing of that version", async (typed, path, standing) => {
  const found = await explained({}, typed, "--kube-version", "published", "--lang", "ts");
  expect([found.path, found.standing]).toEqual([path, standing]);
});

test("the newest swagger decides a version's standing, in whatever order they come", async () => {
  const swagger = (field, definitions) => ({
    swagger: "2.0",
    info: { title: "Kubernetes", version: "unversioned" },
    paths: {},
    definitions: {
      [OBJECT_META_DEFINITION]: object({ name: string }),
      "io.k8s.api.core.v1.PodSpec": object({ [field]: string }),
      ...definitions,
    },
  });
  const kindOf = (group, version, kind) => ({
    [`io.k8s.api.${group || "core"}.${version}.${kind}`]: {
      ...object({ apiVersion: string, kind: string, metadata: { $ref: `#/definitions/${OBJECT_META_DEFINITION}` } }),
      "x-kubernetes-group-version-kind": [{ group, version, kind }],
    },
  });
  const files = {
    "19.json": swagger("setHostnameAsFQDN", { ...kindOf("", "v1", "Pod"), ...kindOf("batch", "v1beta1", "CronJob") }),
    "25.json": swagger("hostUsers", kindOf("", "v1", "Pod")),
  };
  const stateIn = async (...inputs) => (await explained(files, "cronjob", ...inputs, "--lang", "ts")).standing.state;
  expect([await stateIn("19.json"), await stateIn("19.json", "25.json"), await stateIn("25.json", "19.json")]).toEqual([
    "current",
    "removed",
    "removed",
  ]);
});

test("versions have Kubernetes' order, in which other names come last, by the alphabet", () => {
  const newestFirst = ["v10", "v2", "v11beta2", "v3beta1", "v12alpha1", "foo1", "foo10"].map((version) => ({
    version,
  }));
  for (const given of [newestFirst, newestFirst.toReversed()])
    expect(given.toSorted((a, b) => byMaturity(b, a))).toEqual(newestFirst);
});
