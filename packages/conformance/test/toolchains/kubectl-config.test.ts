// Each form of kubeconfig goes through kubectl and through codegen, against servers on loopback that record what they get.
import { once } from "node:events";
import { chmodSync, readFileSync } from "node:fs";
import * as http from "node:http";
import * as https from "node:https";
import { connect } from "node:net";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { kubectlPath } from "../../src/conda.ts";
import { CLI, scratch, write } from "../../src/support/paths.ts";
import { attempt, requireTools, run } from "../../src/support/processes.ts";

const folder = scratch("kubeconfig");
const data = (file) => readFileSync(join(folder, file)).toString("base64");
const servers = [];
const address = {};
let seen = [];

function record(name) {
  return (request, response) => {
    const headers = Object.entries(request.headersDistinct).filter(([key]) =>
      /^(?:authorization|impersonate-)/.test(key),
    );
    const { socket } = request;
    const client = socket.getPeerCertificate?.().subject?.CN;
    seen.push({
      name,
      prefix: request.url.replace(/\/(?:version|openapi).*/, ""),
      client,
      serverName: socket.servername,
      ...Object.fromEntries(headers.toSorted()),
    });
    const paths = request.url.startsWith("/groups") ? { "api/v1": {} } : {};
    response.setHeader("content-type", "application/json").end(JSON.stringify({ gitVersion: "v1.34.0", paths }));
  };
}

const PLUGIN = `#!/usr/bin/env node
const info = JSON.parse(process.env.KUBERNETES_EXEC_INFO);
const sorted = (_key, value) => (value?.constructor === Object ? Object.fromEntries(Object.entries(value).sort()) : value);
const token = Buffer.from(JSON.stringify([info, process.env.GIVEN, process.argv.slice(2)], sorted)).toString("base64");
const status = process.env.STATUS ? JSON.parse(process.env.STATUS) : { token };
console.log(process.env.OUTPUT ?? JSON.stringify({ kind: "ExecCredential", apiVersion: info.apiVersion, status }));
process.exitCode = Number(process.env.CODE ?? 0);
`;

beforeAll(async () => {
  requireTools("openssl");
  for (const name of ["server", "client"]) {
    const args =
      `req -x509 -newkey rsa:2048 -nodes -days 2 -subj /CN=${name} -keyout ${name}.key -out ${name}.crt`.split(" ");
    await run("openssl", [...args, "-addext", "subjectAltName=IP:127.0.0.1,DNS:api.example.com"], { cwd: folder });
  }
  write(join(folder, "token"), "from-file\n");
  write(join(folder, "empty"), "");
  chmodSync(write(join(folder, "bin/plugin.cjs"), PLUGIN), 0o755);
  const [key, cert] = ["key", "crt"].map((ending) => readFileSync(join(folder, `server.${ending}`)));
  const secure = (name) =>
    https.createServer({ key, cert, requestCert: true, rejectUnauthorized: false }, record(name));
  const proxy = http.createServer().on("connect", ({ url, headers }, socket) => {
    seen.push({ name: "proxy", url, authorization: headers["proxy-authorization"] });
    const onward = connect(Number(url.split(":")[1]), "127.0.0.1", () => socket.write("HTTP/1.1 200 OK\r\n\r\n"));
    socket
      .on("error", () => {})
      .pipe(onward)
      .on("error", () => {})
      .pipe(socket);
  });
  for (const [name, server] of Object.entries({
    dev: secure("dev"),
    prod: secure("prod"),
    plain: http.createServer(record("plain")),
    proxy,
  })) {
    await once(server.listen(0, "127.0.0.1"), "listening");
    servers.push(server);
    address[name] = `127.0.0.1:${server.address().port}`;
  }
});
afterAll(() => servers.forEach((server) => server.close().closeAllConnections()));

const clusterOf = (name) => ({ server: `https://${address[name]}`, "certificate-authority": "../server.crt" });
const config = (user = { token: "t" }, cluster = {}, name = "main") => ({
  apiVersion: "v1",
  kind: "Config",
  "current-context": name,
  contexts: [{ name, context: { cluster: name, user: name } }],
  clusters: [{ name, cluster: { ...clusterOf("dev"), ...cluster } }],
  users: [{ name, user }],
});
const prod = (name) => config({ token: "prod" }, clusterOf("prod"), name);
const plus = (key, entry) => ({ ...config(), [key]: [...config()[key], entry] });
const V1 = "client.authentication.k8s.io/v1";
const exec = (more = {}, env = {}) => ({
  exec: {
    apiVersion: V1,
    command: "../bin/plugin.cjs",
    interactiveMode: "Never",
    env: Object.entries(env).map(([name, value]) => ({ name, value })),
    ...more,
  },
});
const CERTIFICATE = { "client-certificate": "../client.crt", "client-key": "../client.key" };
const pem = (file) => readFileSync(join(folder, file), "utf8");
const idToken = (exp) => `e30.${Buffer.from(JSON.stringify({ exp })).toString("base64url")}.c2ln`;
const NO_CA = { "certificate-authority": undefined };

/** A form is a list of files. One that is undefined is missing. */
const REACHES = {
  "a token": () => [config()],
  "two files: the first current context": () => [config(), prod("prod")],
  "two files: the first of equal names": () => [prod(), config()],
  "two files: equal names are not blended": () => [
    config(),
    config({ token: "u", as: "other" }, { "tls-server-name": "x" }),
  ],
  "two files: a context from the second": () => [{ "current-context": "prod" }, prod("prod")],
  "a missing and an empty file": () => [undefined, "", "# nothing\n", config()],
  "null sections": () => [{ clusters: null, users: null, contexts: null, "current-context": "" }, config()],
  "a broken context that is not in use": () => [plus("contexts", { name: "broken", context: { cluster: "gone" } })],
  "a broken cluster that is not in use": () => [
    plus("clusters", { name: "broken", cluster: { "certificate-authority": "gone" } }),
  ],
  "a user without settings that is not in use": () => [plus("users", { name: "broken" })],
  "a token file": () => [config({ tokenFile: "../token" })],
  "a token and a token file": () => [config({ token: "t", tokenFile: "../token" })],
  "a token and a missing token file": () => [config({ token: "t", tokenFile: "gone" })],
  "a password": () => [config({ username: "me", password: "p@ss:é" })],
  "a client certificate in files": () => [config(CERTIFICATE)],
  "a client certificate as data, and a token": () => [
    config({ "client-certificate-data": data("client.crt"), "client-key-data": data("client.key"), token: "t" }),
  ],
  impersonation: () => [
    config({
      token: "t",
      as: "me",
      "as-uid": "7",
      "as-groups": ["a", "b c"],
      "as-user-extra": { "example.com/scope": ["x", "y"] },
    }),
  ],
  "an authority as data": () => [config(undefined, { ...NO_CA, "certificate-authority-data": data("server.crt") })],
  "no verification": () => [config(undefined, { ...NO_CA, "insecure-skip-tls-verify": true })],
  "a server name": () => [config(undefined, { "tls-server-name": "api.example.com" })],
  "a path and a query": () => [config(undefined, { server: `https://${address.dev}/k8s/one/?a=b` })],
  "a user in the server's URL": () => [config(undefined, { server: `https://me:p%40ss@${address.dev}` })],
  "an http server": () => [config({ token: "t", as: "me" }, { server: `http://${address.plain}` })],
  "an http server and a plugin that would fail": () => [
    config(exec({}, { CODE: "1" }), { server: `http://${address.plain}` }),
  ],
  "a server without a scheme": () => [config(undefined, { server: address.plain })],
  "a proxy": () => [config(CERTIFICATE, { "proxy-url": `http://me:pw@${address.proxy}` })],
  "a plugin with arguments and variables": () => [config(exec({ args: ["a b"] }, { GIVEN: "1" }))],
  "a plugin that asks for the cluster": () => [
    config(exec({ provideClusterInfo: true }), {
      extensions: [{ name: "client.authentication.k8s.io/exec", extension: { a: 1 } }],
    }),
  ],
  "a v1beta1 plugin without a mode": () => [
    config(exec({ apiVersion: `${V1}beta1`, interactiveMode: undefined, provideClusterInfo: true })),
  ],
  "a plugin that gives a certificate": () => [
    config(
      exec(
        {},
        { STATUS: JSON.stringify({ clientCertificateData: pem("client.crt"), clientKeyData: pem("client.key") }) },
      ),
    ),
  ],
  "a plugin and a token": () => [config({ ...exec({}, { CODE: "1" }), token: "t" })],
  "a plugin and a certificate": () => [config({ ...exec(), ...CERTIFICATE })],
  "an oidc token": () => [
    config({
      "auth-provider": {
        name: "oidc",
        config: { "id-token": idToken(4e9), "client-id": "c", "idp-issuer-url": `https://${address.prod}` },
      },
    }),
  ],
};

const REFUSED = {
  "a file that does not parse, after a good one": () => [config(), "a: ["],
  "two users of one name": () => [plus("users", { name: "main", user: { token: "u" } })],
  "a current context that is gone": () => [{ ...config(), "current-context": "gone" }],
  "a token that is a number": () => [config({ token: 12_345 })],
  "a token and a password": () => [config({ token: "t", username: "me", password: "p" })],
  "a missing token file": () => [config({ tokenFile: "gone" })],
  "an empty token file": () => [config({ tokenFile: "../empty" })],
  "a certificate without its key": () => [config({ "client-certificate": "../client.crt" })],
  "a certificate as a file and as data": () => [
    config({ ...CERTIFICATE, "client-certificate-data": data("client.crt") }),
  ],
  "groups without a user": () => [config({ token: "t", "as-groups": ["a"] })],
  "an unknown authority": () => [config(undefined, NO_CA)],
  "an authority and no verification": () => [config(undefined, { "insecure-skip-tls-verify": true })],
  "a wrong server name": () => [config(undefined, { "tls-server-name": "other.example.com" })],
  "a proxy with another scheme": () => [config(undefined, { "proxy-url": `ftp://${address.proxy}` })],
  "a plugin that is not installed": () => [config(exec({ command: "./gone" }))],
  "a plugin that fails": () => [config(exec({}, { CODE: "1" }))],
  "a plugin with an empty answer": () => [config(exec({}, { OUTPUT: "" }))],
  "a plugin with an empty status": () => [config(exec({}, { STATUS: "{}" }))],
  "a plugin that answers in another version": () => [
    config(
      exec(
        {},
        { OUTPUT: JSON.stringify({ kind: "ExecCredential", apiVersion: `${V1}beta1`, status: { token: "t" } }) },
      ),
    ),
  ],
  "a plugin that needs a terminal": () => [config(exec({ interactiveMode: "Always" }))],
  "a v1 plugin without a mode": () => [config(exec({ interactiveMode: undefined }))],
  "the gcp auth provider": () => [config({ "auth-provider": { name: "gcp", config: { "access-token": "t" } } })],
};

async function observe(files) {
  const paths = files.map((content, index) => {
    const path = join(folder, "configs", content === undefined ? "missing" : `${index}.yaml`);
    return content === undefined ? path : write(path, typeof content === "string" ? content : JSON.stringify(content));
  });
  // Without a server, kubectl would try a port of this machine that is not the test's.
  const env = {
    KUBECONFIG: paths.join(":"),
    HOME: folder,
    KUBERNETES_MASTER: `http://${address.plain}/fallback`,
    KUBERNETES_SERVICE_HOST: "",
  };
  const results = [];
  for (const [command, ...args] of [
    [await kubectlPath(), "version"],
    [process.execPath, CLI, "list", "--cluster"],
  ]) {
    seen = [];
    const { stderr } = await attempt(command, args, { env, cwd: folder });
    results.push({ requests: [...new Set(seen.map((request) => JSON.stringify(request)))], stderr });
  }
  return results;
}

test.each(Object.keys(REACHES))("the same server gets the same credentials: %s", async (name) => {
  const [kubectl, codegen] = await observe(REACHES[name]());
  expect(kubectl.requests, kubectl.stderr).not.toEqual([]);
  expect(codegen.requests, codegen.stderr).toEqual(kubectl.requests);
});

test.each(Object.keys(REFUSED))("both refuse %s", async (name) => {
  const [kubectl, codegen] = await observe(REFUSED[name]());
  expect([kubectl.requests, codegen.requests]).toEqual([[], []]);
  expect(codegen.stderr).toMatch(/error (?:cluster-failed|syntax)/);
});

test("a plugin runs once for all requests, and at a terminal it gets the keyboard", async () => {
  const script = `const info = JSON.parse(process.env.KUBERNETES_EXEC_INFO);
    process.stdin.once("data", (typed) => {
      require("node:fs").appendFileSync("runs", "run\\n");
      const status = { token: info.spec.interactive + "-" + String(typed).trim() };
      console.log(JSON.stringify({ kind: info.kind, apiVersion: info.apiVersion, status }));
      process.exit();
    });`;
  const user = exec({ command: process.execPath, args: ["-e", script], interactiveMode: "Always" });
  const file = write(
    join(folder, "configs/terminal.yaml"),
    JSON.stringify(config(user, { server: `https://${address.dev}/groups` })),
  );
  const inTerminal = ["-c", "import pty, sys; pty.spawn(sys.argv[1:])", process.execPath, CLI, "list", "--cluster"];
  seen = [];
  await run("python3", inTerminal, { cwd: folder, env: { KUBECONFIG: file }, input: "typed\n" });
  expect(seen.map(({ authorization }) => authorization)).toEqual([["Bearer true-typed"], ["Bearer true-typed"]]);
  expect(pem("runs")).toBe("run\n");
});
