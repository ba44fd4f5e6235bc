import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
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

test("a URL's user and password go to its own origin alone, through redirects and a 429", async () => {
  const authorizations = [];
  const other = await serve(({ headers }) => (authorizations.push(headers.authorization), swagger));
  const answers = [
    [429, { "retry-after": "1" }],
    [302, { location: "/moved" }],
    [307, { location: other.url }],
  ];
  const own = await serve(({ headers }) => (authorizations.push(headers.authorization), answers.shift()));
  expect(await cli(folderWith(), ["list", own.url.replace("//", "//me:p@ss%2F@")])).toMatchObject({
    code: 0,
    stdout: KINDS,
  });
  expect(authorizations).toEqual([...Array(3).fill(`Basic ${btoa("me:p@ss/")}`), undefined]);
});

test("diff takes a URL with a comma", async () => {
  const { url, requests } = await serve(() => swagger);
  expect(await cli(folderWith(), ["diff", `${url}/a,b`, `${url}/c,${url}/d`])).toMatchObject({ code: 0 });
  expect(requests).toEqual(["GET /a,b", "GET /c", "GET /d"]);
});
