// What kubectl can judge is in the toolchain suite.
import { readFileSync } from "node:fs";
import { load as parse } from "js-yaml";
import { expect, test } from "vitest";
import { proxyFor } from "../src/sources/cluster/connection.ts";
import { SWAGGERS, cli, folderWith, kubeconfigWith, pluginUser, serve } from "./support.ts";

const swagger = parse(readFileSync(SWAGGERS[1], "utf8"));
const version3 = JSON.stringify({ openapi: "3.0.0", components: { schemas: swagger.definitions } }).replaceAll(
  "#/definitions/",
  "#/components/schemas/",
);
const KINDS = "apps/v1/Sprinkler\ncore/v1/Secret\n";

const list = (kubeconfig, ...args) =>
  cli(folderWith({ kubeconfig }), ["list", "--cluster", ...args], { env: { KUBECONFIG: "kubeconfig" } });

test("reads each group's OpenAPI 3 document, only by GET", async () => {
  const index = { paths: { "apis/apps/v1": {}, apis: {}, version: {} } };
  const { url, requests } = await serve((request) => (request.url === "/openapi/v3" ? index : version3));
  expect(await list(kubeconfigWith(url), "staging")).toMatchObject({ code: 0, stdout: KINDS });
  expect(requests).toEqual(["GET /openapi/v3", "GET /openapi/v3/apis/apps/v1"]);
});

test("takes the swagger of a server that has nothing newer", async () => {
  const { url } = await serve((request) => (request.url === "/openapi/v2" ? swagger : 404));
  expect(await list(kubeconfigWith(url))).toMatchObject({ code: 0, stdout: KINDS });
});

test.each([
  [
    [403, {}, { kind: "Status", message: "forbidden: ask an admin" }],
    [],
    "answered 403 Forbidden: forbidden: ask an admin",
  ],
  [[429, { "retry-after": "0" }], [], "answered 429"],
  [[429, { "retry-after": "600" }], [], "asks to wait 600 s"],
  [[302, { location: "/openapi/v3" }], [], "redirects more than 10 times"],
  [401, [], "credentials are sent only to an https:// server"],
  [undefined, ["--timeout", "1"], "no complete answer within 1 s"],
  [200, ["stagin"], 'no context "stagin"; did you mean "staging"?'],
])("says what failed: %j", async (answer, args, message) => {
  const { url } = await serve(() => answer);
  expect(await list(kubeconfigWith(url), ...args)).toMatchObject({ code: 2, stderr: expect.stringContaining(message) });
});

test("a redirect to another origin does not say who we are", async () => {
  const users = [];
  const other = await serve(
    ({ headers, url }) => (users.push(headers["impersonate-user"]), url === "/openapi/v2" ? swagger : 404),
  );
  const own = await serve(
    ({ headers, url }) => (users.push(headers["impersonate-user"]), [307, { location: other.url + url }]),
  );
  expect(await list(kubeconfigWith(own.url, { as: "me" }))).toMatchObject({ code: 0, stdout: KINDS });
  expect(users).toEqual(["me", undefined, "me", undefined]);
});

test.each([
  ["metrics.k8s.io", [], 0],
  ["metrics.k8s.io", ["--include", "*/*/Sprinkler"], 0],
  ["metrics.k8s.io", ["--include", "apps/**,metrics.k8s.io/**"], 2],
  ["metrics.k8s.io", ["--include", "metrics/v1/PodMetrics"], 2],
  ["batch", [], 2],
])("a dead %s with %j exits %i", async (group, args, code) => {
  const index = { paths: { "apis/apps/v1": {}, [`apis/${group}/v1`]: {} } };
  const { url } = await serve((request) =>
    request.url === "/openapi/v3" ? index : request.url.includes("apps") ? version3 : 503,
  );
  const stderr = expect.stringMatching(
    new RegExp(`${code === 0 ? "warning skipped-schema" : "error cluster-failed"}.*${group}/v1.*503`),
  );
  expect(await list(kubeconfigWith(url), ...args)).toMatchObject({ code, stderr });
});

test.each([
  [pluginUser('console.error("please sign in"); process.exit(3)'), /please sign in[^]*exit code 3/],
  [
    pluginUser("", { command: "no-such-plugin", installHint: "Get it from your admin." }),
    /not installed\s+Get it from your admin/,
  ],
  [pluginUser(""), /printed nothing/],
  [pluginUser("setInterval(() => {}, 100)"), /no answer within 3 s/],
])("a credential plugin's failure is explained: %#", async (user, message) => {
  const { url, requests } = await serve(() => 500);
  expect(await list(kubeconfigWith(url.replace("http", "https"), user), "--timeout", "3")).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(message),
  });
  expect(requests).toEqual([]);
});

test.each([
  ["https://api.example.com", "", true],
  ["https://api.example.com", "example.com", false],
  ["https://example.com", ".example.com", true],
  ["https://notexample.com", "example.com", true],
  ["https://api.example.com:6443", "a, api.example.com:6443", false],
  ["https://10.1.2.3", "10.0.0.0/8", false],
  ["https://11.1.2.3", "10.0.0.0/8", true],
  ["https://127.0.0.1", "", false],
  ["http://api.example.com", "", false],
])("for %s with NO_PROXY=%s, using HTTPS_PROXY is %s", (url, exempt, isProxied) => {
  expect(proxyFor(new URL(url), { HTTPS_PROXY: "proxy:3128", no_proxy: exempt })).toBe(
    isProxied ? "http://proxy:3128" : undefined,
  );
});
