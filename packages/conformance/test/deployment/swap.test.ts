// Stacks that another SDK made, taken over by ours.
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startApiServer } from "../../src/api-server.ts";
import { PACKAGE, fixture, write } from "../../src/support/paths.ts";
import { createStack } from "../../src/stack.ts";
import { MANIFESTS_KINDS, TOUR_EXTENSION } from "../../src/tour.ts";
import { buildWorkspace, programSource } from "../../src/workspace.ts";

let server;

beforeAll(async () => {
  server = await startApiServer();
  await server.kubectl("apply", "--filename", fixture("crds/planter.yaml"));
  await server.kubectl("wait", "--for=condition=Established", "crd/planters.garden.example.com");
});
afterAll(() => server?.stop());

const UP = ["up", "--yes", "--skip-preview"];

test.each(["ts", "go", "python"])(
  "%s: a chart, a folder of manifests and a kustomization of the published SDK preview no change with ours",
  async (language) => {
    const programOn = async (sdks) => ({
      driver: (await buildWorkspace(language, sdks, { manifests: programSource(language, "manifests") })).driver,
      name: "manifests",
      env: { SOURCES: join(PACKAGE, "programs/sources") },
    });
    const stack = await createStack(server.kubeconfig);
    await stack.run(await programOn(TOUR_EXTENSION), ...UP);
    const transformed = await server.kubectl(
      "get",
      "configmaps,secrets,roles,planters",
      "-l",
      "transformed",
      "-o",
      "name",
    );
    expect(transformed.trim().split("\n").length).toBeGreaterThanOrEqual(6);

    const ours = await programOn({ kubernetes: MANIFESTS_KINDS, ...TOUR_EXTENSION });
    expect(await stack.run(ours, "preview", "--expect-no-changes")).toMatch(/\d\d unchanged/);
    await stack.run(ours, ...UP, "--expect-no-changes");
    expect(stack.state()).not.toContain(btoa("hush-hush"));
    await stack.pulumi("destroy", "--yes", "--skip-preview");
  },
);

test("with --from-extension, a stack with an extension package's tokens previews no change", async () => {
  const source = `import * as crds from "@pulumi/crds";
    new crds.garden.v1.Planter("moved", { metadata: { name: "moved" }, spec: { litres: 3 } });`;
  const programWith = async (...flags) => ({
    ...(await buildWorkspace("ts", { crds: [...TOUR_EXTENSION.crds, ...flags] }, { moved: source })),
    name: "moved",
  });
  const [plain, aliased] = [await programWith(), await programWith("--from-extension", "garden-api")];
  const stack = await createStack(server.kubeconfig);
  await stack.run(plain, ...UP);
  // An extension's resources use the base provider, so their state differs from ours in the token's package.
  const state = (await stack.pulumi("stack", "export")).replaceAll("kubernetes:garden.", "garden-api:garden.");
  await stack.pulumi("stack", "import", "--file", write(join(plain.folder, "state.json"), state));

  expect(await stack.run(plain, "preview")).toContain("1 to delete");
  await stack.run(aliased, ...UP, "--expect-no-changes");
  expect(stack.state()).not.toContain("::garden-api:garden.");
});
