// Charts through the real Helm: their templates, and repositories and registries on loopback.
import { createHash } from "node:crypto";
import { once } from "node:events";
import { cpSync, readFileSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, dirname, join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { kubectlPath, useHelm } from "../../src/conda.ts";
import { CLI, PACKAGE, fixture, scratch, write } from "../../src/support/paths.ts";
import { attempt, run } from "../../src/support/processes.ts";

const PASSWORD = "private-word";
const digestOf = (bytes) => createHash("sha256").update(bytes).digest("hex");

let archive, host, server;
let isCut = false;

/** A chart repository under /charts and a registry under /v2, both behind one login. */
function contentAt(path) {
  const config = JSON.stringify({ name: "greenhouse", version: "1.2.0", apiVersion: "v2" });
  const blob = (mediaType, bytes) => ({ mediaType, digest: `sha256:${digestOf(bytes)}`, size: bytes.length });
  const manifest = JSON.stringify({
    schemaVersion: 2,
    config: blob("application/vnd.cncf.helm.config.v1+json", config),
    layers: [blob("application/vnd.cncf.helm.chart.content.v1.tar+gzip", archive)],
  });
  const entries = { greenhouse: [{ ...JSON.parse(config), urls: ["greenhouse-1.2.0.tgz"] }] };
  return {
    "/charts/index.yaml": JSON.stringify({ apiVersion: "v1", entries }),
    "/charts/greenhouse-1.2.0.tgz": archive,
    "/v2/": "{}",
    "/v2/greenhouse/tags/list": '{"tags":["1.2.0"]}',
    "/v2/greenhouse/manifests/1.2.0": manifest,
    [`/v2/greenhouse/manifests/sha256:${digestOf(manifest)}`]: manifest,
    [`/v2/greenhouse/blobs/sha256:${digestOf(config)}`]: config,
    [`/v2/greenhouse/blobs/sha256:${digestOf(archive)}`]: archive,
  }[path];
}

beforeAll(async () => {
  await useHelm();
  const folder = scratch("packed");
  await run("helm", ["package", fixture("charts/greenhouse"), "--destination", folder]);
  archive = readFileSync(join(folder, "greenhouse-1.2.0.tgz"));
  server = createServer(({ url, headers }, response) => {
    if (headers.authorization !== `Basic ${btoa(`user:${PASSWORD}`)}`)
      return response.writeHead(401, { "www-authenticate": 'Basic realm="charts"' }).end();
    const content = contentAt(url.split("?")[0].replace(`/${PASSWORD}/`, "/"));
    if (!content) return response.writeHead(404).end();
    const type = url.includes("/manifests/")
      ? "application/vnd.oci.image.manifest.v1+json"
      : "application/octet-stream";
    response.writeHead(200, {
      "content-type": type,
      "content-length": content.length,
      "docker-content-digest": `sha256:${digestOf(content)}`,
    });
    if (isCut && content === archive) response.write(content.subarray(0, 200), () => response.destroy());
    else response.end(content);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  host = `127.0.0.1:${server.address().port}`;
});
afterAll(() => server?.close());

/** A user with no logins yet. */
function newUser() {
  const cwd = scratch("user");
  const env = Object.fromEntries(
    ["HELM_CONFIG_HOME", "HELM_CACHE_HOME", "HELM_DATA_HOME", "DOCKER_CONFIG"].map((name) => [name, join(cwd, name)]),
  );
  return {
    helm: (...args) => run("helm", args, { env }),
    async generate(config) {
      isCut = config.isCut ?? false;
      write(join(cwd, "codegen.config.json"), JSON.stringify({ ...config, isCut: undefined, languages: ["ts"] }));
      const result = await attempt(process.execPath, [CLI], { cwd, env });
      const component = result.code === 0 ? readFileSync(join(cwd, "out/ts/charts/greenhouse/chart.ts"), "utf8") : "";
      expect(result.stdout + result.stderr + component).not.toContain(PASSWORD);
      return { ...result, reference: /opts, (".*"), false/.exec(component)?.[1] };
    },
  };
}

const failed = (pattern) => ({ code: 2, stderr: expect.stringMatching(pattern) });

test("a repository is read with Helm's stored login, or with one in its URL", async () => {
  const { helm, generate } = newUser();
  const [url, reference] = [`http://${host}/charts`, `"greenhouse", "http://${host}/charts", "1.2.0"`];
  expect(await generate({ inputs: [`helm:${url}/greenhouse@1.2.0`] })).toMatchObject(failed(/helm-failed.*401/));
  expect(await generate({ inputs: [`helm:http://user:${PASSWORD}@${host}/charts/greenhouse@1.2.0`] })).toMatchObject({
    reference,
  });
  expect(await generate({ inputs: ["helm:garden/greenhouse"] })).toMatchObject(failed("helm repo add"));

  await helm("repo", "add", "garden", url, "--username=user", `--password=${PASSWORD}`);
  const pinned = { chart: "greenhouse", repository: url, version: "1.2.0", sha256: digestOf(archive) };
  for (const input of ["helm:garden/greenhouse", pinned])
    expect(await generate({ inputs: [input] })).toMatchObject({ reference, stderr: "" });
  expect(await generate({ inputs: [{ ...pinned, sha256: digestOf("") }] })).toMatchObject(failed("checksum-mismatch"));
  expect(await generate({ inputs: [{ ...pinned, version: "9.9.9" }] })).toMatchObject(failed(/helm-failed.*9\.9\.9/));
  expect(await generate({ inputs: [pinned], isCut: true })).toMatchObject(failed(/helm-failed.*EOF/));
});

test("a token in a repository's path stays out of the SDK, whether it was typed or Helm has it", async () => {
  const { helm, generate } = newUser();
  const url = `http://${host}/${PASSWORD}/charts`;
  await helm("repo", "add", "garden", url, "--username=user", `--password=${PASSWORD}`);
  for (const input of ["helm:garden/greenhouse", `helm:${url}/greenhouse@1.2.0`])
    expect(await generate({ inputs: [input] })).toMatchObject({
      reference: '"", "", "1.2.0"',
      stderr: expect.stringContaining("set charts.greenhouse.installFrom"),
    });
});

test("a registry is read with Helm's stored login", async () => {
  const { helm, generate } = newUser();
  const chart = `oci://${host}/greenhouse`;
  expect(await generate({ inputs: [`${chart}:1.2.0`] })).toMatchObject(failed("helm-failed"));
  await helm("registry", "login", host, "--plain-http", "--username=user", `--password=${PASSWORD}`);
  for (const input of [`${chart}:1.2.0`, chart, { chart, version: "1.2.0", sha256: digestOf(archive) }])
    expect(await generate({ inputs: [input] })).toMatchObject({ reference: `"${chart}", "", "1.2.0"`, stderr: "" });
  expect(await generate({ inputs: [`${chart}:9.9.9`] })).toMatchObject(failed(/helm-failed.*not found/));
  expect(await generate({ inputs: [`${chart}:1.2.0`], isCut: true })).toMatchObject(failed(/helm-failed.*EOF/));
});

test("CRDs in templates and in subcharts follow the config's values, and a warning names the switches that are off", async () => {
  const chart = scratch("chart");
  cpSync(fixture("charts/greenhouse"), chart, { recursive: true });
  const crd = (kind) =>
    readFileSync(join(chart, "crds/seedling.yaml"), "utf8")
      .replaceAll("Seedling", kind)
      .replaceAll("seedlings", `${kind.toLowerCase()}s`);
  write(join(chart, "templates/pot.yaml"), `{{- if .Values.crds.install }}\n${crd("Pot")}{{- end }}`);
  write(join(chart, "charts/heater/crds/flame.yaml"), crd("Flame"));
  const generateWith = (values) =>
    newUser().generate({ inputs: [chart], charts: { greenhouse: { values, installFrom: { chart: "greenhouse" } } } });
  expect(await generateWith({})).toMatchObject({ stdout: expect.stringContaining("3 kinds and 1 chart"), stderr: "" });
  expect(await generateWith({ crds: { install: false }, boiler: { enabled: false } })).toMatchObject({
    stdout: expect.stringContaining("1 kind and 1 chart"),
    stderr: expect.stringMatching(
      /pot.yaml: warning crds-off: .* and 1 more.* set crds.install, boiler.enabled under charts.greenhouse.values/,
    ),
  });
});

test("convert takes the output of helm template, and builds a kustomization with kubectl", async () => {
  const convert = (input, options) => run(process.execPath, [CLI, "convert", input, "--lang", "ts"], options);
  expect(
    await convert("-", { input: await run("helm", ["template", "glass", fixture("charts/greenhouse")]) }),
  ).toContain('ConfigMap("glass"');
  const env = { PATH: [dirname(await kubectlPath()), process.env.PATH].join(delimiter) };
  expect(await convert(join(PACKAGE, "programs/sources/kustomization"), { env })).toMatch(/new k8s.core.v1.\w+\(/);
});
