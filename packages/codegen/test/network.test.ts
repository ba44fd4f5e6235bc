import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { load as parse } from "js-yaml";
import { describe, expect, test } from "vitest";
import { SWAGGERS, cli, crdWith, folderWith, object, serve, string } from "./support.ts";

const swagger = parse(readFileSync(SWAGGERS[1], "utf8"));
const KINDS = "apps/v1/Sprinkler\ncore/v1/Secret\n";

describe("--kube-version", () => {
  test("downloads once, into the cache", async () => {
    const { url, requests } = await serve(() => swagger);
    const folder = folderWith();
    const list = () =>
      cli(folder, ["list", "--kube-version", "1.36,v1.30.2", "--kube-base-url", url], {
        env: { CODEGEN_CACHE_DIR: folder },
      });
    expect([await list(), await list()]).toMatchObject([{ stdout: KINDS }, { stdout: KINDS }]);
    expect(requests).toEqual([
      "GET /v1.36.0/api/openapi-spec/swagger.json",
      "GET /v1.30.2/api/openapi-spec/swagger.json",
    ]);
  });

  test("goes through the proxy", async () => {
    const [origin, proxy] = [await serve(() => 500), await serve(() => swagger)];
    const folder = folderWith();
    const env = { CODEGEN_CACHE_DIR: folder, CODEGEN_KUBE_BASE_URL: origin.url, HTTP_PROXY: proxy.url };
    expect(await cli(folder, ["list", "--kube-version", "1.36"], { env })).toMatchObject({ stdout: KINDS });
    expect([origin.requests, proxy.requests]).toEqual([
      [],
      [`GET ${origin.url}/v1.36.0/api/openapi-spec/swagger.json`],
    ]);
  });

  test.each([
    [404, "download-failed: can't download it: the server answered 404"],
    [undefined, "no complete answer within 1 s"],
    ["please: sign in", "the answer is not a swagger"],
  ])("says what failed, and caches nothing: %s", async (answer, message) => {
    const { url, requests } = await serve(() => (requests.length === 1 ? answer : swagger));
    const folder = folderWith();
    const list = (timeout) =>
      cli(folder, ["list", "--kube-version", "1.36", "--kube-base-url", url, "--timeout", timeout], {
        env: { CODEGEN_CACHE_DIR: folder },
      });
    expect(await list("1")).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
    expect(await list("60")).toMatchObject({ code: 0, stdout: KINDS });
  });
});

test("a URL must have the checksum that the config pins, and its query stays out of messages", async () => {
  const body = JSON.stringify(crdWith(object({ a: string })));
  const { url } = await serve(() => body);
  const list = (sha256) =>
    cli(folderWith({ "codegen.config.json": { inputs: [{ url: `${url}/crd.json?token=private`, sha256 }] } }), [
      "list",
    ]);
  expect(await list(createHash("sha256").update(body).digest("hex"))).toMatchObject({
    code: 0,
    stdout: "shop.example.com/v1/Kiosk\n",
  });
  const { code, stderr } = await list("0".repeat(64));
  expect([code, stderr.includes("checksum-mismatch"), stderr.includes("private")]).toEqual([2, true, false]);
});

describe("--cluster", () => {
  function listCluster(url, ...args) {
    const config = {
      apiVersion: "v1",
      clusters: [{ name: "test", cluster: { server: url, "insecure-skip-tls-verify": true } }],
      users: [{ name: "test", user: { token: "private" } }],
      contexts: [{ name: "staging", context: { cluster: "test", user: "test" } }],
      "current-context": "staging",
    };
    const folder = folderWith({ kubeconfig: config });
    return cli(folder, ["list", "--cluster", ...args], { env: { KUBECONFIG: join(folder, "kubeconfig") } });
  }
  const version3 = JSON.parse(
    JSON.stringify({ openapi: "3.0.0", components: { schemas: swagger.definitions } }).replaceAll(
      "#/definitions/",
      "#/components/schemas/",
    ),
  );

  test("reads each group's OpenAPI 3 document, with the user's token and only by GET", async () => {
    const index = { paths: { "apis/apps/v1": {}, apis: {}, version: {} } };
    const { url, requests } = await serve((request) =>
      request.headers.authorization === "Bearer private" ? (request.url === "/openapi/v3" ? index : version3) : 401,
    );
    expect(await listCluster(url, "staging")).toMatchObject({ code: 0, stdout: KINDS });
    expect(requests).toEqual(["GET /openapi/v3", "GET /openapi/v3/apis/apps/v1"]);
  });

  test("takes the swagger of a server that has nothing newer", async () => {
    const { url } = await serve((request) => (request.url === "/openapi/v2" ? swagger : 404));
    expect(await listCluster(url)).toMatchObject({ code: 0, stdout: KINDS });
  });

  test.each([
    [403, [], "the server answered 403"],
    [undefined, ["--timeout", "1"], "no complete answer within 1 s"],
    [200, ["stagin"], 'no context "stagin"; did you mean "staging"?'],
  ])("says what failed: %s", async (answer, args, message) => {
    expect(await listCluster((await serve(() => answer)).url, ...args)).toMatchObject({
      code: 2,
      stderr: expect.stringContaining(message),
    });
  });
});
