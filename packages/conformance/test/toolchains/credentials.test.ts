// Plants a marked secret in each place that can hold one, and looks for it in all that a run prints or writes.
import { execFileSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { mayHoldToken } from "../../../codegen/src/diagnostics/credentials.ts";
import { deployment, made } from "../../../codegen/test/manifests.ts";
import {
  cli,
  crdWith,
  fixture,
  folderWith,
  kubeconfigWith,
  pluginUser,
  readTree,
  serve,
  string,
} from "../../../codegen/test/support.ts";

const MARK = "hunter2mark";
/** In clear, and in base64 at each of the three offsets that it can have in a longer text. */
const FORMS = [MARK, ...[0, 1, 2].map((skipped) => btoa(MARK.slice(skipped, skipped + 9)))];

async function expectNoLeak(files, args, code) {
  for (const format of [[], ["--json"]]) {
    const folder = folderWith(files);
    const result = await cli(folder, [...args, ...format], {
      env: { KUBECONFIG: "kubeconfig", CODEGEN_CACHE_DIR: "out/cache" },
    });
    const written = existsSync(join(folder, "out")) ? readTree(join(folder, "out")) : {};
    expect(result.code, result.stderr).toBe(code);
    expect(
      JSON.stringify([result, written]).match(new RegExp(`.{0,80}(?:${FORMS.join("|")}).{0,40}`, "gi")),
    ).toBeNull();
  }
}

const secretUrls = (url) => [
  url.replace("//", `//${MARK}:a@${MARK},${MARK}@`),
  `${url}/${MARK}/crd.json?key=${MARK}#${MARK}`,
  `${url}/${MARK}`,
];

test.each([
  ["works", crdWith(string), 0],
  ["has a warning", crdWith({ ...string, unheardOf: 1 }), 0],
  ["is refused", 403, 2],
  ["redirects to nowhere", [302, { location: `http://${MARK}:x@[` }], 2],
  ["does not parse", "a: [", 2],
  ["is no schema", "a: b", 2],
])("a URL that %s", async (_name, answer, code) => {
  const { url } = await serve(() => answer);
  const urls = secretUrls(url);
  await expectNoLeak({}, [...urls, "--lang", "ts"], code);
  await expectNoLeak({}, ["diff", urls[0], urls.join()], code);
  await expectNoLeak({}, ["list", "--kube-version", "1.36", "--kube-base-url", `${urls[0]}/${MARK}`], 2);
});

test("a mistyped URL, flag or setting", async () => {
  const rest = `me:${MARK}@example.com/${MARK}/crd.yaml?key=${MARK}`;
  const urls = [
    `htps://${rest}`,
    `https:/${rest}`,
    `https//${rest}`,
    `https;//${rest}`,
    rest,
    `ftp://example.com/${MARK}/a.json`,
    `https://me:${MARK}/${MARK}@[`,
  ];
  await expectNoLeak({}, ["list", ...urls], 2);
  await expectNoLeak({}, ["diff", `htps://me:a,${rest}`, `git://${rest}`], 2);
  await expectNoLeak({ "config/a.json": { inputs: urls } }, ["list", "--config", "config/a.json"], 2);
  await expectNoLeak(
    { "codegen.config.json": { inputs: [{ url: urls[0] }], kubeBaseUrl: urls[0], repository: `https://${rest}` } },
    ["list"],
    2,
  );
  for (const flag of ["--kube-base-ulr", "--kube-version", "--lang", "--include"])
    await expectNoLeak({}, ["--lang", "ts", `${flag}=https://${rest}`], 2);
});

test("a repository with a user and a password", async () => {
  const config = {
    repository: `https://me:a@${MARK}@example.com/sdk.git`,
    go: { repository: `git+https://${MARK}@example.com/sdk` },
  };
  const files = { "codegen.config.json": config, "crd.json": crdWith(string) };
  await expectNoLeak(files, ["crd.json", "--lang", "all,pulumi-schema"], 0);
  await expectNoLeak(files, [fixture("terraform/nursery.json"), "--lang", "cdktf"], 0);
});

const CHART = { "Chart.yaml": "{ apiVersion: v2, name: stall, version: 1.0.0 }", "values.yaml": "size: 1" };
const chartIn = (folder) =>
  Object.fromEntries(Object.entries(CHART).map(([name, text]) => [`${folder}/${name}`, text]));
const SDK_AND_SITE = ["--lang", "ts,docs"];

test("a chart's URL", async () => {
  const folder = folderWith({ ...chartIn("stall"), "stall/crds/crd.json": crdWith(string) });
  const archive = execFileSync("tar", ["czf", "-", "stall"], { cwd: folder });
  const { url } = await serve(() => archive);
  await expectNoLeak({}, [`${url}/${MARK}/stall-1.0.0.tgz`, "--lang", "all,docs,pulumi-schema"], 0);
  const installFrom = { chart: `oci://${MARK}@example.com/stall`, repository: `https://example.com/a?key=${MARK}` };
  const files = { ...chartIn("stall"), "codegen.config.json": { charts: { stall: { installFrom } } } };
  await expectNoLeak(files, ["stall", ...SDK_AND_SITE], 0);

  const addressIn = () => /opts, "(.*?)"/.exec(readFileSync(join(folder, "out/ts/charts/stall/chart.ts"), "utf8"))[1];
  expect((await cli(folder, [`${url}/ours/stall-1.0.0.tgz`, "--lang", "ts"])).stderr).toContain(
    "set charts.stall.installFrom",
  );
  expect(addressIn()).toBe("");
  expect((await cli(folder, [`${url}/charts/stall-1.0.0.tgz`, "--lang", "ts"])).stderr).toBe("");
  expect(addressIn()).toBe(`${url}/charts/stall-1.0.0.tgz`);
});

test("an address has no room for a token only if each of its parts is accounted for", () => {
  const plain = [
    "crds/",
    "helm:garden/stall@1.0.0",
    "helm:https://example.com/helm-charts/stall@1.0.0",
    "oci://example.com:5000/charts/stall:1.0.0",
    "https://example.com/crds.yaml",
    { chart: "stall", repository: "https://example.com/stall/" },
  ];
  const unsure = [
    "helm:https://example.com/word/stall@1.0.0",
    "helm:https://word@example.com/stall",
    "oci://example.com/word/stall",
    "https://example.com/word",
    "https://example.com/word.tgz",
    "https://example.com/stall-1.0.0.tgz#word",
    { url: "https://example.com/crds.yaml?word" },
    { chart: "stall", repository: "oci://example.com/word" },
  ];
  expect([...plain, ...unsure].filter(mayHoldToken)).toEqual(unsure);
});

test("a chart's path is written only as it stands in the project", async () => {
  const outside = join(folderWith(chartIn(MARK)), MARK);
  await expectNoLeak({}, [outside, ...SDK_AND_SITE], 0);
  await expectNoLeak({ "codegen.config.json": { inputs: [outside] } }, SDK_AND_SITE, 0);

  const folder = folderWith({
    ...chartIn("stall"),
    "app/codegen.config.json": { inputs: ["../stall"], out: "../out" },
  });
  for (const [args, address] of [
    [[join(folder, "stall")], "./stall"],
    [["--config", join(folder, "app/codegen.config.json")], "../stall"],
  ]) {
    await cli(folder, [...args, "--lang", "ts,docs"]);
    const written = readTree(join(folder, "out"));
    expect(written["ts/charts/stall/chart.ts"]).toContain(`opts, "${address}"`);
    expect(JSON.stringify(written)).not.toContain(folder);
  }
});

const printing = (text, code = 0) => pluginUser(`console.log(${JSON.stringify(text)}); process.exit(${code})`);
const pem = (label) => btoa(`-----BEGIN ${label}-----\n${MARK}\n-----END ${label}-----\n`);

test.each([
  ["a token", { token: MARK }],
  ["a token that no header can hold", { token: `${MARK}\n${MARK}` }],
  ["a token in a list", { token: [MARK] }],
  ["a token where its path belongs", { tokenFile: MARK }],
  ["a token and a password", { token: MARK, username: "me", password: MARK }],
  ["a damaged key", { "client-certificate-data": pem("CERTIFICATE"), "client-key-data": pem("PRIVATE KEY") }],
  ["a plugin's text", printing(MARK)],
  ["a plugin's cut-off JSON", printing(`{"status": {"token": "${MARK}`)],
  ["a failing plugin's output", printing(MARK, 1)],
  [
    "a missing plugin's arguments",
    pluginUser(MARK, { command: `gone --token ${MARK}`, env: [{ name: "A", value: MARK }] }),
  ],
  [
    "an auth provider's arguments",
    { "auth-provider": { name: "gcp", config: { "cmd-path": "false", "cmd-args": MARK } } },
  ],
  ["an expired oidc token", { "auth-provider": { name: "oidc", config: { "id-token": MARK, "client-secret": MARK } } }],
])("a kubeconfig with %s", async (_name, user) => {
  const { url } = await serve(() => 500);
  await expectNoLeak({ kubeconfig: kubeconfigWith(url.replace("http", "https"), user) }, ["list", "--cluster"], 2);
});

test("a kubeconfig's URLs, and a server that repeats the password", async () => {
  const { url } = await serve(() => [401, {}, { kind: "Status", message: `wrong password ${MARK}` }]);
  const secret = `${url.replace("//", `//me:${MARK}@`)}/${MARK}`;
  for (const cluster of [
    { server: secret },
    { server: `x${secret}` },
    { "proxy-url": secret },
    { "proxy-url": `x${secret}` },
  ])
    await expectNoLeak({ kubeconfig: kubeconfigWith(secret, {}, cluster) }, ["list", "--cluster"], 2);
});

test.each([`*${MARK}`, `!${MARK}!a`, `!!int ${MARK}`, `"${MARK}`, `${MARK}: ${MARK}: a`, `[${MARK}]`])(
  "a secret that is spelt %s",
  async (value) => {
    await expectNoLeak({ kubeconfig: `users:\n- user:\n    token: ${value}\n` }, ["list", "--cluster"], 2);
    const secret = `apiVersion: v1\nkind: Secret\nmetadata: {name: a}\nstringData:\n  key: ${value}\n`;
    await expectNoLeak({ "secret.yaml": secret }, ["convert", "secret.yaml", "--lang", "ts"], 2);
  },
);

test.each(["ts", "go", "java", "kotlin", "python"])(
  "%s: convert keeps every secret out of all that it writes",
  async (language) => {
    const secret = (name, rest, metadata) => made("Secret", name, rest, { namespace: "shop", ...metadata });
    const whole = JSON.stringify(secret("copied", { stringData: { a: `${MARK}-copied` } }));
    const env = [
      { name: "DB_PASSWORD", value: MARK.toUpperCase() },
      { name: "DB", value: `postgres://me:%40${MARK.toUpperCase()}@db` },
      { name: "JDBC", value: `jdbc:postgresql://db?user=me&password=${MARK.toUpperCase()}` },
      { name: "PG", value: `host=db password=${MARK.toUpperCase()}` },
      { name: "MY", value: `me:${MARK.toUpperCase()}@tcp(db:3306)/` },
      { name: "HEADERS", value: `Authorization=Bearer ${MARK.toUpperCase()}` },
      { name: "START", value: `mysql --password=${MARK.toUpperCase()}` },
      { name: "DB", value: `postgres://me:${MARK}-url@db/shop` },
    ];
    const objects = [
      secret("long", { stringData: { key: `${MARK}\n`.repeat(300) }, data: { token: btoa(MARK) } }),
      secret("wide", {
        stringData: Object.fromEntries(Array.from({ length: 400 }, (_, index) => [`k${index}`, MARK + index])),
      }),
      secret(
        "applied",
        {},
        { annotations: { "kubectl.kubernetes.io/last-applied-configuration": whole, original: whole } },
      ),
      made("ConfigMap", "file", { data: { "app.yaml": `db:\n  password: ${MARK.toUpperCase()}-file\n` } }),
      made("ConfigMap", "copies", { data: { plain: `uses ${MARK}`, encoded: btoa(MARK) } }, { annotations: { whole } }),
      deployment("web", { containers: [{ name: "main", env, args: [`--token=${MARK}-flag`] }] }),
    ];
    const commented = `apiVersion: v1\nkind: Secret\nmetadata: { name: commented }\nstringData:\n  a: b # was ${MARK.toUpperCase()}\n---\n# see ${MARK}\napiVersion: v1\nkind: ConfigMap\nmetadata:\n  # password: ${MARK.toUpperCase()}\n  name: other\n`;
    const files = {
      "in.json": objects,
      "more.yaml": commented,
      "chart/Chart.yaml": "name: shop\nversion: 1.0.0",
      "chart/templates/secret.yaml": "kind: Secret\nstringData:\n  a: {{ .Values.greeting }}",
      "values.yaml": {
        greeting: `${MARK}-a`,
        existingDatabase: { password: `${MARK}-b` },
        unset: { token: `${MARK}-c`, other: null },
      },
    };
    for (const output of [[], ["--out", "out"]]) {
      const convert = ["convert", "--lang", language, ...output];
      await expectNoLeak(files, [...convert, "in.json", "more.yaml", ...output.slice(1).map(() => "--adopt")], 0);
      await expectNoLeak(files, [...convert, "values.yaml", "--values", "--schema", "chart", "--accept-loss"], 0);
    }
  },
);

test("a Secret's value of the wrong type, and a file that is only a secret", async () => {
  const secret = { apiVersion: "v1", kind: "Secret", metadata: { name: "a" }, data: MARK, immutable: MARK };
  await expectNoLeak({ "secret.json": secret, token: MARK }, ["convert", "secret.json", "--lang", "ts"], 2);
  await expectNoLeak({ token: MARK }, ["convert", "token", "--lang", "ts"], 2);
});
