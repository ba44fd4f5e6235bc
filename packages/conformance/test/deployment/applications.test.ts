// Charts and converted applications, with the real provider and API server.
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startApiServer } from "../../src/api-server.ts";
import { useHelm } from "../../src/conda.ts";
import { readObjects } from "../../src/objects.ts";
import { CLI, codegen, corpus, fixture, scratch, write } from "../../src/support/paths.ts";
import { run } from "../../src/support/processes.ts";
import { PROJECT, buildProject } from "../../src/project.ts";
import { createStack } from "../../src/stack.ts";
import { buildWorkspace, programSource } from "../../src/workspace.ts";

let server;

beforeAll(async () => {
  await useHelm();
  server = await startApiServer();
});
afterAll(() => server?.stop());

const UP = ["up", "--yes", "--skip-preview"];
const CHART = fixture("charts/greenhouse");
const getJson = async (...args) => JSON.parse(await server.kubectl("get", ...args, "--output=json"));
const fileOf = (objects) =>
  write(join(scratch("objects"), "objects.json"), objects.map((object) => JSON.stringify(object)).join("\n"));

/** An SDK has a local chart's path from the folder that it was generated in. */
function stackBesideChart() {
  const project = scratch("project");
  write(join(project, "Pulumi.yaml"), "name: charts\nruntime: nodejs\n");
  symlinkSync(fixture(""), join(project, "fixtures"));
  return createStack(server.kubeconfig, project);
}

/** Nothing becomes ready here, since no controller runs. */
const notAwaited = ({ metadata, ...object }) => ({
  ...object,
  metadata: {
    ...metadata,
    annotations: {
      ...metadata.annotations,
      "pulumi.com/skipAwait": "true",
      "pulumi.com/deletionPropagationPolicy": "background",
    },
  },
});

test.each(["ts", "go", "java", "python"])(
  "%s: typed components install a chart, and one of its kinds follows",
  async (language) => {
    const values = fixture("charts/values.yaml");
    const { driver } = await buildWorkspace(
      language,
      { kubernetes: ["--include", "apps/v1/Deployment"], greenhouse: [CHART, "--core-types"] },
      {
        chart: programSource(language, "chart"),
        values: await codegen(
          "convert",
          values,
          "--values",
          "--schema",
          CHART,
          "--name",
          "greenhouse",
          "--lang",
          language,
        ),
      },
    );
    const seenByChart = async () => (await getJson("configmaps")).items.map(({ data }) => JSON.parse(data.values));
    const stack = await stackBesideChart();
    // The secret hides no other value.
    expect(await stack.run({ driver, name: "chart" }, "preview", "--diff")).toMatch(/panes *: 2/);
    await stack.run({ driver, name: "chart" }, ...UP);
    expect((await getJson("seedlings")).items).toMatchObject([{ spec: { tolerations: [{ key: "frost" }] } }]);
    const [{ panes, image, vents }] = await seenByChart();
    expect([panes, image.tag, vents]).toEqual([2, "", {}]);
    expect((await getJson("secret", "glass")).data).toEqual({ password: btoa("private") });
    expect(stack.state()).not.toMatch(new RegExp(`private|${btoa("private")}`));
    await server.kubectl("delete", "deployments,seedlings,configmaps,secrets,podtemplates", "--all");

    const release = await stackBesideChart();
    await release.run({ driver, name: "values" }, ...UP);
    const rendered = readObjects(
      write(join(scratch("rendered"), "all.yaml"), await run("helm", ["template", CHART, "--values", values])),
    ).find(({ kind }) => kind === "ConfigMap");
    expect(await seenByChart()).toEqual([JSON.parse(rendered.data.values)]);
    await release.run({ driver, name: "values" }, "preview", "--expect-no-changes");
    await release.pulumi("destroy", "--yes", "--skip-preview");
    await server.kubectl("delete", "crds", "--all");
  },
);

test("a secret among a Release's values stays out of the state, in a list with a null too", async () => {
  const program = `import * as greenhouse from "@pulumi/greenhouse";
    import * as pulumi from "@pulumi/pulumi";
    const secret = pulumi.secret("private-word");
    new greenhouse.charts.greenhouse.Release("glass", { skipCrds: true, values: { image: { tag: secret }, beds: [{ crop: secret, note: null }] } });`;
  const { driver } = await buildWorkspace("ts", { greenhouse: [CHART] }, { secret: program });
  const stack = await stackBesideChart();
  await stack.run({ driver, name: "secret" }, ...UP);
  expect(await server.kubectl("get", "configmaps", "--output=json")).toMatch(/crop.{5}private-word/);
  expect(stack.state()).not.toContain("private-word");
  await stack.pulumi("destroy", "--yes", "--skip-preview");
});

test("a secret among a Release's values hides no other value in a preview", async () => {
  const program = `import * as greenhouse from "@pulumi/greenhouse";
    import * as pulumi from "@pulumi/pulumi";
    new greenhouse.charts.greenhouse.Release("glass", { skipCrds: true, values: { image: { tag: pulumi.secret("private-word") }, nickname: "in-sight" } });`;
  const { driver } = await buildWorkspace("ts", { greenhouse: [CHART] }, { secret: program });
  const stack = await stackBesideChart();
  expect(await stack.run({ driver, name: "secret" }, "preview", "--diff")).toContain("in-sight");
  await stack.run({ driver, name: "secret" }, ...UP);
  expect(stack.state()).not.toContain("private-word");
  await stack.pulumi("destroy", "--yes", "--skip-preview");
});

test("Argo CD, an Application and a Job with generateName deploy in one update", async () => {
  const destination = { server: "https://kubernetes.default.svc" };
  const application = {
    apiVersion: "argoproj.io/v1alpha1",
    kind: "Application",
    metadata: { name: "shop" },
    spec: { project: "default", destination },
  };
  const template = { spec: { restartPolicy: "Never", containers: [{ name: "main", image: "nginx" }] } };
  const job = { apiVersion: "batch/v1", kind: "Job", metadata: { generateName: "migrate-" }, spec: { template } };
  const argo = readObjects(corpus("apps/argo-cd-install.yaml.gz"));
  const objects = [application, job, ...argo].map((object) =>
    /Deployment|StatefulSet|Service$|Job/.test(object.kind) ? notAwaited(object) : object,
  );
  const { driver } = await buildProject("ts", [fileOf(objects)]);
  const stack = await createStack(server.kubeconfig);
  const printed = await stack.run({ driver, name: PROJECT }, ...UP);
  expect(printed.search(/applications.argoproj.io created/)).toBeLessThan(printed.search(/Application shop creating/));
  expect(printed).toContain(`${objects.length + 1} created`);
  expect((await getJson("jobs")).items[0].metadata.name).toMatch(/^migrate-\w+-\w+$/);
  await stack.run({ driver, name: PROJECT }, "preview", "--expect-no-changes");
});

test.each([
  ["ts", "the cluster"],
  ["python", "a dump"],
])("%s: an application is adopted from %s, and nothing moves", async (language, source) => {
  const namespace = `shop-${language}`;
  const inside = (...args) => server.kubectl("--namespace", namespace, ...args);
  const template = { metadata: { labels: { app: "db" } }, spec: { containers: [{ name: "main", image: "postgres" }] } };
  const claim = {
    metadata: { name: "data" },
    spec: { accessModes: ["ReadWriteOnce"], resources: { requests: { storage: "1Gi" } } },
  };
  const more = [
    {
      apiVersion: "apps/v1",
      kind: "StatefulSet",
      metadata: { name: "db" },
      spec: { selector: { matchLabels: { app: "db" } }, template, volumeClaimTemplates: [claim] },
    },
    {
      apiVersion: "batch/v1",
      kind: "Job",
      metadata: { name: "once" },
      spec: { template: { spec: { ...template.spec, restartPolicy: "Never" } } },
    },
    { apiVersion: "v1", kind: "Secret", metadata: { name: "db" }, stringData: { password: "private-word" } },
  ];
  await server.kubectl("create", "namespace", namespace);
  await inside(
    "apply",
    "--filename",
    fileOf([...readObjects(corpus("apps/microservices-demo.yaml")), ...more].map(notAwaited)),
  );
  const KINDS = "deployments,statefulsets,jobs,services,serviceaccounts,secrets";
  const identities = async () =>
    JSON.parse(await inside("get", KINDS, "--output=json")).items.map(({ metadata: { uid, generation }, spec }) => ({
      uid,
      generation,
      spec,
    }));
  const before = await identities();

  process.env.KUBECONFIG = server.kubeconfig;
  const input =
    source === "a dump"
      ? [write(join(scratch("dump"), "live.yaml"), await inside("get", KINDS, "--output=yaml"))]
      : ["--namespace", namespace];
  const program = await run(process.execPath, [CLI, "convert", ...input, "--adopt", "--lang", "ts"]);
  expect(program).not.toMatch(/clusterIP|nodePort|controller-uid|terminationMessagePath/);
  const { driver, folder } = await buildProject(language, [...input, "--adopt"]);
  const stack = await createStack(server.kubeconfig, folder);
  await stack.shell(`codegen load-secrets ${input.join(" ")}`);
  expect(await stack.run({ driver, name: PROJECT }, ...UP)).not.toMatch(/replac|delet/);
  expect(await identities()).toEqual(before);
  expect(await stack.run({ driver, name: PROJECT }, "preview", "--expect-no-changes")).toMatch(/(?:39|40) unchanged/);
});

test("the server stores empty, blank and null values the same from kubectl and from the converted program", async () => {
  const text = (namespace) => `
apiVersion: v1
kind: ConfigMap
metadata: { name: nulls, namespace: ${namespace}, labels: { unset: null, empty: "" }, annotations: null }
data: { unset: null, empty: "", blank: " " }
binaryData: {}
---
apiVersion: v1
kind: PodTemplate
metadata: { name: nulls, namespace: ${namespace} }
template:
  metadata: { labels: { unset: null }, creationTimestamp: null }
  spec:
    automountServiceAccountToken: false
    terminationGracePeriodSeconds: 0
    nodeSelector: {}
    tolerations: []
    volumes: [{ name: a, emptyDir: {} }, { name: b, emptyDir: null }]
    containers:
      - { name: main, image: nginx, args: [null, "", " "], env: [{ name: A, value: null }], resources: { limits: { cpu: null } } }
---
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata: { name: nulls, namespace: ${namespace} }
spec: { podSelector: {}, ingress: [{}], egress: [null], policyTypes: [Ingress, Egress] }
---
apiVersion: tools.example.com/v1
kind: Rake
metadata: { name: nulls, namespace: ${namespace} }
spec: { teeth: null, handle: "", extra: { list: [], map: {}, blank: " ", holes: [null] } }
`;
  const crd = fileOf(
    readObjects(fixture("manifests/application.yaml")).filter(({ kind }) => kind === "CustomResourceDefinition"),
  );
  await server.kubectl("create", "--filename", crd);
  await server.kubectl("wait", "--for=condition=Established", "--filename", crd);
  const [direct, converted] = ["direct", "converted"].map((name) =>
    write(join(scratch(name), "objects.yaml"), text(name)),
  );
  for (const name of ["direct", "converted"]) await server.kubectl("create", "namespace", name);
  await server.kubectl("create", "--filename", direct);
  const { driver } = await buildProject("ts", [converted, "--schema", crd]);
  await (await createStack(server.kubeconfig)).run({ driver, name: PROJECT }, ...UP);
  const stored = async (file) =>
    (await getJson("--filename", file)).items.map(({ metadata: { labels, annotations }, ...rest }) => ({
      labels,
      annotations,
      ...rest,
    }));
  expect(await stored(converted)).toEqual(await stored(direct));
});
