import { readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { CLI, codegen, corpus, scratch } from "../../src/support/paths.ts";
import { attempt } from "../../src/support/processes.ts";

const diff = async (...inputs) =>
  JSON.parse(
    (await attempt(process.execPath, [CLI, "diff", ...inputs.map((input) => corpus(`kubernetes/${input}`)), "--json"]))
      .stdout,
  );

test("diff from 1.31 to 1.36 finds the removed APIs", async () => {
  const { bump, changes } = await diff("v1.31.json.gz", "v1.36.json.gz");
  expect(bump).toBe("major");
  expect(changes.filter((change) => change.class === "removed-kind").map(({ subject }) => subject)).toEqual(
    expect.arrayContaining([
      "flowcontrol.apiserver.k8s.io/v1beta3/FlowSchema",
      "resource.k8s.io/v1alpha3/PodSchedulingContext",
      "coordination.k8s.io/v1alpha1/LeaseCandidate",
    ]),
  );
});

test("OpenAPI 3 gives the same resources and fields as the swagger of its release", async () => {
  expect(await diff("v1.35.json.gz", "openapi-v3/v1.35")).toMatchObject({ ok: true, changes: [] });
});

test("prometheus-operator in Go is at most 27 MB", async () => {
  const folder = scratch("size");
  await codegen(corpus("crds/prometheus-operator"), "--lang", "go", "--out", folder);
  const bytes = readdirSync(folder, { recursive: true }).reduce(
    (sum, path) => sum + statSync(join(folder, path)).size,
    0,
  );
  expect(bytes).toBeLessThanOrEqual(27e6);
});
