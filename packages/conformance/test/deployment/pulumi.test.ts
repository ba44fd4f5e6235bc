import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { startApiServer } from "../../src/api-server.ts";
import { PACKAGE, fixture } from "../../src/support/paths.ts";
import { requireTools } from "../../src/support/processes.ts";
import { tourOnPulumisGenerator } from "../../src/pulumi-generator.ts";
import { createStack } from "../../src/stack.ts";
import {
  ROUND_TRIP_EXTENSION,
  ROUND_TRIP_OUTPUTS,
  TOUR_EXTENSION,
  TOUR_KINDS,
  TOUR_OUTPUTS,
  asLean,
  asLeanProgram,
} from "../../src/tour.ts";
import { LANGUAGES, buildWorkspace, programSource } from "../../src/workspace.ts";

let server;

beforeAll(async () => {
  requireTools("pulumi", "pulumi-resource-kubernetes", "etcd", "kube-apiserver", "kubectl");
  server = await startApiServer();
  await server.kubectl("create", "configmap", "theirs", "--from-literal=original=kept");
});
afterAll(() => server?.stop());

const get = async (...args) => JSON.parse(await server.kubectl("get", ...args, "--output=json"));
const namesOf = async (kinds) => (await get(kinds)).items.map(({ metadata }) => metadata.name);
const outputsOf = async (stack) => JSON.parse(await stack.pulumi("stack", "output", "--json", "--show-secrets"));
const UP = ["up", "--yes", "--skip-preview"];
const DESTROY = ["destroy", "--yes", "--skip-preview"];

describe.each(LANGUAGES)("%s", (language) => {
  const hasComponents = ["ts", "kotlin", "python"].includes(language);
  const tourSource = { tour: programSource(language, "tour") };
  let driver;

  beforeAll(async () => {
    const programs = {
      ...tourSource,
      roundtrip: programSource(language, "roundtrip"),
      ...(hasComponents ? { components: programSource(language, "components") } : {}),
    };
    ({ driver } = await buildWorkspace(
      language,
      { kubernetes: TOUR_KINDS, ...TOUR_EXTENSION, ...ROUND_TRIP_EXTENSION },
      programs,
    ));
  });

  test("creates, patches, reads, previews no change with a lean SDK, updates and destroys", async () => {
    const stack = await createStack(server.kubeconfig);
    const tour = { driver, name: "tour" };
    await stack.run(tour, "up", "--yes");
    expect(await outputsOf(stack)).toEqual(TOUR_OUTPUTS);
    expect((await get("deployment/web")).spec).toMatchObject({
      replicas: 2,
      template: { spec: { containers: [{ image: "nginx" }] } },
    });
    expect((await get("service/web")).spec.ports).toMatchObject([{ targetPort: 8080 }, { targetPort: "admin" }]);
    expect((await get("secret/web")).data).toEqual({ password: btoa("hush-hush") });
    expect((await get("configmap/theirs")).data).toEqual({ original: "kept", ours: "added" });
    expect(
      (await get("crd/planters.garden.example.com")).spec.versions[0].schema.openAPIV3Schema[
        "x-kubernetes-preserve-unknown-fields"
      ],
    ).toBe(true);
    expect((await get("planter/herbs")).spec).toEqual({
      litres: 20,
      light: "sun",
      note: "deployed",
      front: [{ species: "basil" }],
      drainage: { holes: 4 },
    });
    expect((await get("planter/flowers")).spec).toEqual({ litres: 5 });
    expect(stack.state()).toContain("kubernetes:core/v1:Secret");
    expect(stack.state()).not.toContain("hush-hush");
    expect(stack.state()).not.toContain(btoa("hush-hush"));

    await stack.run(tour, "preview", "--expect-no-changes");
    if (["ts", "go", "kotlin"].includes(language)) {
      const sdks = asLean({ kubernetes: TOUR_KINDS, ...TOUR_EXTENSION });
      const lean = await buildWorkspace(language, sdks, { tour: asLeanProgram(tourSource.tour) });
      await stack.run({ ...tour, driver: lean.driver }, "preview", "--expect-no-changes");
    }
    await stack.run({ ...tour, env: { REPLICAS: "3" } }, ...UP);
    expect((await get("deployment/web")).spec.replicas).toBe(3);

    await stack.pulumi(...DESTROY);
    expect(await namesOf("deployments,services,secrets,crds")).toEqual(["kubernetes"]);
    expect((await get("configmap/theirs")).data).toEqual({ original: "kept" });
  });

  test("an integer of 41 bits, and keys that the schema does not list, come back from the server", async () => {
    await server.kubectl("apply", "--filename", fixture("crds/silo.yaml"));
    onTestFinished(() => server.kubectl("delete", "--filename", fixture("crds/silo.yaml")));
    await server.kubectl("wait", "--for=condition=Established", "crd/silos.farm.example.com");
    const stack = await createStack(server.kubeconfig);
    await stack.run({ driver, name: "roundtrip" }, "up", "--yes");
    expect(await get("silo/silo")).toMatchObject({
      owner: "the farm",
      spec: { grains: 2 ** 40, bins: [{ lid: { colour: "red" } }] },
    });
    expect(await outputsOf(stack)).toEqual(ROUND_TRIP_OUTPUTS);
    await stack.run({ driver, name: "roundtrip" }, "preview", "--expect-no-changes");
  });

  if (["ts", "go", "python"].includes(language)) {
    test("a stack made with the published SDK previews no change with ours", async () => {
      const published = await buildWorkspace(language, TOUR_EXTENSION, tourSource);
      const stack = await createStack(server.kubeconfig);
      await stack.run({ driver: published.driver, name: "tour" }, ...UP);
      expect(await stack.run({ driver, name: "tour" }, "preview", "--expect-no-changes")).toMatch(/\d+ unchanged/);
      await stack.pulumi(...DESTROY);
    });
  }

  if (hasComponents) {
    test("YAML, Kustomize and both Helm resources deploy local sources", async () => {
      const stack = await createStack(server.kubeconfig);
      await stack.run({ driver, name: "components", env: { SOURCES: join(PACKAGE, "programs/sources") } }, ...UP);
      expect(await namesOf("configmaps")).toEqual([
        "from-chart",
        "from-file",
        "from-group",
        "from-kustomization",
        "from-release",
        "theirs",
      ]);
      expect(await outputsOf(stack)).toEqual({ fileIsTyped: true, releaseStatus: "deployed" });
      await stack.pulumi(...DESTROY);
      expect(await namesOf("configmaps")).toEqual(["theirs"]);
    });
  }
});

test("the SDK that Pulumi's Python generator makes from an extension's schema deploys a custom resource", async () => {
  const { workspace } = await tourOnPulumisGenerator();
  const stack = await createStack(server.kubeconfig);
  await stack.run({ driver: workspace.driver, name: "tour" }, ...UP);
  expect((await get("planter/herbs")).spec).toMatchObject({ litres: 20, front: [{ species: "basil" }] });
  await stack.pulumi(...DESTROY);
});
