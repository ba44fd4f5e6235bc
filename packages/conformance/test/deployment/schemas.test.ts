import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startApiServer } from "../../src/api-server.ts";
import { readObjects } from "../../src/objects.ts";
import { CLI, PACKAGE, codegen, corpus, fixture, scratch, tsc, write } from "../../src/support/paths.ts";
import { run } from "../../src/support/processes.ts";
import { installProvider, tofu } from "../../src/terraform/tofu.ts";

let server;

beforeAll(async () => {
  server = await startApiServer();
});
afterAll(() => server?.stop());

test("--cluster gives an SDK that compiles, with the CRDs that the server has", async () => {
  const folder = scratch("cluster");
  const files = [
    ...readdirSync(corpus("crds/cert-manager")).map((file) => corpus(`crds/cert-manager/${file}`)),
    fixture("crds/awkward.yaml"),
  ];
  await server.kubectl(
    "create",
    "--filename",
    write(
      join(folder, "crds.json"),
      JSON.stringify({ apiVersion: "v1", kind: "List", items: files.flatMap(readObjects) }),
    ),
  );
  const withCluster = (...args) =>
    run(process.execPath, [CLI, ...args, "--cluster", "local"], { env: { KUBECONFIG: server.kubeconfig } });
  const expected = (await codegen("list", ...files)).trim().split("\n");
  await expect
    .poll(async () => (await withCluster("list")).split("\n"), { timeout: 60_000 })
    .toEqual(expect.arrayContaining([...expected, "apps/v1/Deployment"]));

  await withCluster("--lang", "ts", "--out", folder);
  await tsc("--project", join(folder, "ts"), "--noEmit");
  expect(readFileSync(join(folder, "ts/types/input/cert_manager/v1.ts"), "utf8")).toContain(
    "secretName: pulumi.Input<string>;",
  );
});

test("through our bindings, tofu creates an EndpointSlice, and a second plan is empty", async () => {
  const { folder, schema, config } = await installProvider("kubernetes");
  await codegen(
    schema,
    "--lang",
    "cdktf",
    "--config",
    config,
    "--include",
    "kubernetes_endpoint_slice_v1,data.kubernetes_namespace_v1",
  );
  const bindings = join(folder, "out/cdktf/kubernetes");
  await tsc("--project", bindings);
  const synthesized = await run(process.execPath, [join(PACKAGE, "programs/ts/synthesize.cjs"), bindings], {
    env: { KUBECONFIG: server.kubeconfig, SLICE_ONLY: "1" },
  });
  write(join(folder, "main.tf.json"), JSON.stringify(JSON.parse(synthesized).json));
  await tofu(folder, "apply", "-auto-approve");

  const slice = JSON.parse(await server.kubectl("get", "endpointslice/web", "--output=json"));
  expect(slice).toMatchObject({ endpoints: [{ addresses: ["10.0.0.7"], hostname: "one" }], ports: [{ port: 80 }] });
  expect(await tofu(folder, "plan", "-detailed-exitcode", "-no-color")).toContain("No changes");
});

test.each(["cdktf", "cdktn"])("a provider with nested attributes compiles under %s", async (runtime) => {
  const { folder, schema } = await installProvider("helm");
  expect(readFileSync(schema, "utf8")).toContain('"nested_type"');
  await codegen(schema, "--lang", "cdktf", "--runtime", runtime, "--out", folder);
  await tsc("--project", join(folder, "cdktf/helm"), "--noEmit");
});
