// Adoption, secrets, hooks and nulls of converted projects, with the real provider and API server.
import { readFileSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { afterAll, beforeAll, expect, test } from "vitest";
import { startApiServer } from "../../src/api-server.ts";
import { useHelm } from "../../src/conda.ts";
import { readObjects } from "../../src/objects.ts";
import { codegen, fixture, scratch, tsc, write } from "../../src/support/paths.ts";
import { run } from "../../src/support/processes.ts";
import { PROJECT, buildProject, compileProject } from "../../src/project.ts";
import { createStack } from "../../src/stack.ts";
import { LANGUAGES } from "../../src/workspace.ts";

let server;

beforeAll(async () => {
  await useHelm();
  server = await startApiServer();
  process.env.KUBECONFIG = server.kubeconfig;
});
afterAll(() => server?.stop());

const UP = ["up", "--yes", "--skip-preview"];
const fileOf = (objects) =>
  write(join(scratch("objects"), "all.json"), objects.map((one) => JSON.stringify(one)).join("\n"));
const getJson = async (...args) => JSON.parse(await server.kubectl("get", ...args, "--output=json"));

/** Nothing becomes ready here, since no controller runs. */
const annotations = { "pulumi.com/skipAwait": "true", "pulumi.com/deletionPropagationPolicy": "background" };
const made = (apiVersion, kind, name, rest) => ({ apiVersion, kind, metadata: { name, annotations }, ...rest });
const labels = { app: "web" };
const container = { name: "web", image: "nginx:latest", env: [{ name: "SEASON", value: "winter" }] };
const APPLICATION = [
  made("v1", "ConfigMap", "settings", { data: { level: "info", spare: "unused" } }),
  made("v1", "Secret", "db", { stringData: { password: "made-up-word\n" }, data: { bytes: "/wD+" } }),
  made("v1", "Service", "web", { spec: { type: "NodePort", selector: labels, ports: [{ port: 80 }] } }),
  made("v1", "PersistentVolumeClaim", "data", {
    spec: { accessModes: ["ReadWriteOnce"], volumeName: "disk", resources: { requests: { storage: "1Gi" } } },
  }),
  made("apps/v1", "Deployment", "web", {
    spec: {
      replicas: 3,
      selector: { matchLabels: labels },
      template: { metadata: { labels }, spec: { containers: [container] } },
    },
  }),
  made("autoscaling/v2", "HorizontalPodAutoscaler", "web", {
    spec: {
      minReplicas: 3,
      maxReplicas: 9,
      scaleTargetRef: { apiVersion: "apps/v1", kind: "Deployment", name: "web" },
    },
  }),
];

function helmInstall(namespace, ...flags) {
  const chart = scratch("chart");
  write(join(chart, "Chart.yaml"), "apiVersion: v2\nname: shop\nversion: 1.0.0\n");
  write(join(chart, "templates/all.yaml"), APPLICATION.map((one) => JSON.stringify(one)).join("\n---\n"));
  return run("helm", ["install", "shop", chart, "--namespace", namespace, ...flags]);
}
const apply = (namespace, ...flags) =>
  server.kubectl("apply", "--namespace", namespace, "--filename", fileOf(APPLICATION), ...flags);
const INSTALLERS = {
  kubectl: (namespace) => apply(namespace),
  "kubectl-server-side": (namespace) => apply(namespace, "--server-side"),
  helm: (namespace) => helmInstall(namespace),
  "helm-client-side": (namespace) => helmInstall(namespace, "--server-side=false"),
};

/** All of the application's objects, UIDs included, but for the bookkeeping of the server and of kubectl. */
async function stored(namespace) {
  const { items } = await getJson("--namespace", namespace, "--filename", fileOf(APPLICATION));
  for (const { metadata } of items) {
    for (const key of ["resourceVersion", "generation"]) delete metadata[key];
    delete metadata.annotations["kubectl.kubernetes.io/last-applied-configuration"];
  }
  return items;
}

/** Returns the steps that `convert` prints between installing and the update. */
async function adopt(folder, namespace, ...flags) {
  const args = ["--adopt", "--namespace", namespace, "--lang", "ts", "--out", folder, "--json", ...flags];
  const { next } = JSON.parse(await codegen("convert", ...args));
  return next.split(" && ").filter((step) => step.startsWith("codegen"));
}

async function adoptedApplication(installer, namespace, isWanted) {
  await server.kubectl("create", "namespace", namespace);
  await INSTALLERS[installer](namespace);
  const [expected, folder] = [await stored(namespace), scratch("adopted")];
  const steps = await adopt(folder, namespace);
  const program = { driver: (await compileProject("ts", folder)).driver, name: PROJECT };
  const stack = await createStack(server.kubeconfig, folder);
  await stack.shell(steps.filter(isWanted).join(" && "));
  async function update(...args) {
    await tsc("--project", folder);
    expect(await stack.run(program, ...args)).not.toMatch(/replac|delet/);
  }
  function edit(from, to) {
    const sources = readdirSync(folder, { recursive: true }).filter((path) =>
      /^(?:index|components\/.*)\.ts$/.test(path),
    );
    const path = sources.map((one) => join(folder, one)).find((one) => from.test(readFileSync(one, "utf8")));
    write(path, readFileSync(path, "utf8").replace(from, to));
  }
  await update(...UP);
  expect(await stored(namespace)).toEqual(expected);
  await update("preview", "--expect-no-changes");
  const [settings, , , , web] = expected;
  return { folder, stack, update, edit, expected, settings, web, container: web.spec.template.spec.containers[0] };
}

test.each(Object.keys(INSTALLERS))("%s: an adopted application changes only by the edits", async (namespace) => {
  const app = await adoptedApplication(namespace, namespace, () => true);
  app.edit(/nginx:latest/, "nginx:2");
  app.edit(/"info"/, '"debug"');
  [app.container.image, app.settings.data.level] = ["nginx:2", "debug"];
  await app.update("preview");
  await app.update(...UP);
  expect(await stored(namespace)).toEqual(app.expected);

  await server.kubectl("scale", "--namespace", namespace, "deployment/web", "--replicas=7");
  app.edit(/nginx:2/, "nginx:3");
  app.edit(/spare: "unused",?/, "");
  app.edit(/env: \[[^\]]*\],/, "");
  [app.container.image, app.web.spec.replicas] = ["nginx:3", 7];
  delete app.settings.data.spare;
  delete app.container.env;
  await app.update(...UP);
  expect(await stored(namespace)).toEqual(app.expected);
  expect(app.stack.state()).not.toMatch(new RegExp(`made-up-word|${btoa("made-up-word")}`));

  const second = `${namespace}-second`;
  await server.kubectl("create", "namespace", second);
  await INSTALLERS[namespace](second);
  const alike = await stored(second);
  await app.stack.shell((await adopt(app.folder, second, "--add", "second")).join(" && "));
  await tsc("--project", join(app.folder, "sdk"));
  await app.update(...UP);
  expect([await stored(namespace), await stored(second)]).toEqual([app.expected, alike]);
  expect(await app.stack.pulumi("stack", "--show-urns")).toContain(`::${second}/web`);
});

test.each(["kubectl", "helm"])(
  "%s: without take-over too, an edit has no conflict and keeps the replicas",
  async (installer) => {
    const namespace = `${installer}-shared`;
    const app = await adoptedApplication(installer, namespace, (step) => !step.includes("take-over"));
    app.edit(/nginx:latest/, "nginx:2");
    app.container.image = "nginx:2";
    await app.update("preview");
    await app.update(...UP);
    expect(await stored(namespace)).toEqual(app.expected);
  },
);

test.each(LANGUAGES)(
  "%s: secrets and nulls arrive as kubectl sends them, a hook goes first, and a kept object stays",
  async (language) => {
    const text = readFileSync(fixture("manifests/delicate.yaml"), "utf8").replaceAll("glass.", `${language}.`);
    const manifestsIn = (namespace) => {
      // Go's runtime drops a null field, so there the nulls are only those of lists.
      const sendable = language === "go" ? text.replace(/^ +\w+: null\n/gm, "") : text;
      return write(
        join(scratch("delicate"), "all.yaml"),
        sendable.replaceAll("namespace: shed", `namespace: ${namespace}`),
      );
    };
    const [converted, direct] = [`${language}-converted`, `${language}-direct`];
    for (const namespace of [converted, direct]) await server.kubectl("create", "namespace", namespace);
    const file = manifestsIn(converted);
    const { driver, folder } = await buildProject(language, [file]);
    const stack = await createStack(server.kubeconfig, folder);
    await stack.shell(`codegen load-secrets ${file}`);
    const printed = await stack.run({ driver, name: PROJECT }, ...UP);
    expect(printed.search(/sweep created/)).toBeLessThan(printed.search(/almanac creating/));
    expect(stack.state() + readFileSync(join(folder, "Pulumi.stack.yaml"), "utf8")).not.toContain("made-up");

    const objectsIn = (path) => fileOf(readObjects(path).slice(1));
    await server.kubectl("create", "--filename", objectsIn(manifestsIn(direct)));
    const contents = async (namespace) =>
      (await getJson("--filename", objectsIn(manifestsIn(namespace)))).items.map(
        ({ data, spec }) => data ?? spec.template?.spec ?? spec,
      );
    expect(await contents(converted)).toEqual(await contents(direct));

    await server.kubectl("delete", "--namespace", converted, "secret/latch", "configmap/almanac");
    await stack.pulumi("destroy", "--yes", "--skip-preview");
    const left = await getJson("--namespace", converted, `jobs,cloches.${language}.example.com`);
    expect(left.items.map(({ metadata }) => metadata.name)).toEqual(["bell"]);
  },
);
