// What `--adopt` makes of live objects. The deployment suite shows that it holds with the real provider and server.
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "vitest";
import { passedToPulumi } from "../src/commands/convert/adopt/take-over.ts";
import { codesOf, converted, deployment, made } from "./manifests.ts";
import { cli, folderWith, kubeconfigWith, serve } from "./support.ts";

const adopt = (objects, ...args) => converted({ "in.yaml": objects }, "--adopt", ...args);
const entry = (manager, fieldsV1, more) => ({ manager, operation: "Update", apiVersion: "v1", fieldsV1, ...more });
const appliedAs = (object) => ({ "kubectl.kubernetes.io/last-applied-configuration": JSON.stringify(object) });
const inPod = (fields) => ({ "f:spec": { "f:template": { "f:spec": fields } } });

test("what the server assigned and the objects that controllers own are left out", async () => {
  const annotations = appliedAs({ spec: { template: { spec: { dnsPolicy: "ClusterFirst" } } } });
  const container = { name: "main", image: "nginx:1", imagePullPolicy: "IfNotPresent" };
  const containers = [{ ...container, terminationMessagePath: "/dev/termination-log" }];
  const { resources } = await adopt([
    deployment("web", { containers, dnsPolicy: "ClusterFirst", schedulerName: "default-scheduler" }, { annotations }),
    made("Service", "front", { spec: { clusterIP: "10.0.0.7", clusterIPs: ["10.0.0.7"], selector: {} } }),
    made("Service", "headless", { spec: { clusterIP: "None" } }),
    made("PersistentVolumeClaim", "data", { spec: { volumeName: "disk" } }),
    made("Endpoints", "front"),
    made("ConfigMap", "kube-root-ca.crt"),
    made("Pod", "web-1", {}, { ownerReferences: [{ kind: "ReplicaSet", name: "web-0", controller: true }] }),
  ]);
  expect(Object.values(resources).map(({ args, options }) => [args.spec.template?.spec ?? args.spec, options])).toEqual(
    [
      [{ containers: [container], dnsPolicy: "ClusterFirst" }, {}],
      [{ selector: {} }, {}],
      [{ clusterIP: "None" }, {}],
      [{}, { ignoreChanges: ["spec.volumeName"] }],
    ],
  );
});

test("a field or a list's item that only a controller owns is left out", async () => {
  const main = 'k:{"name":"main"}';
  const managedFields = [
    entry(
      "helm",
      inPod({ "f:containers": { [main]: { "f:name": {}, "f:image": {}, "f:env": { 'k:{"name":"OWN"}': {} } } } }),
    ),
    entry("kubectl-edit", inPod({ "f:hostname": {} })),
    entry("any-scaler", { "f:spec": { "f:replicas": {} } }, { subresource: "scale" }),
    entry(
      "mesh",
      inPod({
        "f:containers": { 'k:{"name":"proxy"}': { ".": {} }, [main]: { "f:env": { 'k:{"name":"ADDED"}': {} } } },
      }),
    ),
    entry("mesh", {
      "f:metadata": { "f:annotations": { ".": {}, "f:mesh.example.com/seen": {} } },
      "f:spec": { "f:selector": {} },
    }),
  ];
  const containers = [{ name: "proxy" }, { name: "main", image: "a", env: [{ name: "ADDED" }, { name: "OWN" }] }];
  const metadata = { managedFields, annotations: { "mesh.example.com/seen": "1" } };
  const { web } = (await adopt(deployment("web", { containers, hostname: "h" }, metadata, { replicas: 7 }))).resources;
  expect(web.args).toEqual({
    metadata: { name: "web" },
    spec: {
      selector: {},
      template: { spec: { hostname: "h", containers: [{ name: "main", image: "a", env: [{ name: "OWN" }] }] } },
    },
  });
  // The schema requires a selector, so it stays, and follows the live one.
  expect(web.options).toEqual({ ignoreChanges: ["spec.selector", "spec.replicas"] });
});

test("what the user's own tool owns stays, though a controller or the server often sets it", async () => {
  const ports = { "f:ports": { 'k:{"port":80}': { "f:nodePort": {} }, 'k:{"port":81}': { "f:port": {} } } };
  const owning = (spec) => ({ managedFields: [entry("kubectl", { "f:spec": spec }, { operation: "Apply" })] });
  const { resources } = await adopt([
    made("PersistentVolumeClaim", "data", { spec: { volumeName: "disk" } }, owning({ "f:volumeName": {} })),
    made(
      "Service",
      "front",
      { spec: { ports: [80, 81].map((port) => ({ port, nodePort: 30_000 + port })) } },
      owning(ports),
    ),
  ]);
  expect([resources.data.args.spec, resources.front.args.spec.ports]).toEqual([
    { volumeName: "disk" },
    [{ port: 80, nodePort: 30_080 }, { port: 81 }],
  ]);
});

test("without managedFields, a scaler's replicas and an injected CA bundle are still left out", async () => {
  const scaler = { spec: { maxReplicas: 5, scaleTargetRef: { kind: "Deployment", name: "web" } } };
  const webhooks = [
    { name: "a", admissionReviewVersions: [], sideEffects: "None", clientConfig: { caBundle: "eA==" } },
  ];
  const annotations = { "cert-manager.io/inject-ca-from": "shop/a" };
  const { resources, stderr } = await adopt([
    deployment("web", {}, {}, { replicas: 3 }),
    { ...made("HorizontalPodAutoscaler", "scaler", scaler), apiVersion: "autoscaling/v2" },
    {
      ...made("ValidatingWebhookConfiguration", "hooks", { webhooks }, { annotations }),
      apiVersion: "admissionregistration.k8s.io/v1",
    },
  ]);
  expect([
    resources.web.args.spec.replicas,
    resources.web.options,
    resources.hooks.args.webhooks[0].clientConfig,
  ]).toEqual([undefined, { ignoreChanges: ["spec.replicas"] }, {}]);
  expect(stderr).toContain("--show-managed-fields");
});

test("an unknown tool's object is adopted, and a controller's only if the user claims it", async () => {
  const by = (manager) =>
    made("ConfigMap", manager, { data: { a: "b" } }, { managedFields: [entry(manager, { "f:data": {} })] });
  const objects = [by("deploy-script"), by("ca-operator")];
  const result = await adopt(objects);
  expect([Object.keys(result.resources), result.stderr]).toEqual([
    ["deploy-script"],
    expect.stringMatching(/took "deploy-script"[^]*--own-manager/),
  ]);
  expect((await adopt(objects, "--own-manager", "ca-operator")).resources["ca-operator"].args.data).toEqual({ a: "b" });
});

test.each([
  [
    { annotations: { "meta.helm.sh/release-name": "shop", "meta.helm.sh/release-namespace": "prod" } },
    "kubectl delete secret --namespace prod --selector owner=helm,name=shop",
  ],
  [
    { annotations: { "argocd.argoproj.io/tracking-id": "shop:/ConfigMap:prod/a" } },
    "argocd app delete shop --cascade=false",
  ],
  [{ annotations: { "argocd.argoproj.io/tracking-id": "$(reboot):/ConfigMap:prod/a" } }, "argocd app delete NAME "],
  [{ labels: { "kustomize.toolkit.fluxcd.io/name": "apps" } }, "prune: disabled"],
  [
    { labels: { "helm.toolkit.fluxcd.io/name": "shop" }, annotations: { "meta.helm.sh/release-name": "shop" } },
    "spec.suspend: true",
  ],
])("the run says once how to hand over objects with %j", async (metadata, step) => {
  const { stderr } = await adopt(["a", "b"].map((name) => made("ConfigMap", name, {}, metadata)));
  expect(stderr.match(/still-managed.*/g)).toEqual([expect.stringContaining(step)]);
});

test("the user's tools become one manager that the provider takes over, and the others stay", () => {
  const others = [
    entry("mesh", { "f:c": {} }),
    entry("kubectl", {}, { subresource: "scale" }),
    entry("pulumi-kubernetes-1a", {}, { operation: "Apply" }),
  ];
  const own = [entry("helm", { "f:data": {} }, { operation: "Apply" }), entry("script", { "f:data": { "f:b": {} } })];
  const passed = passedToPulumi([...own, ...others], ["script"]);
  expect(passed).toEqual([entry("pulumi-kubernetes", { "f:data": { ".": {}, "f:b": {} } }), ...others]);
  expect(passedToPulumi(passed, ["script"])).toBeUndefined();
});

test("take-over patches the adopted objects, again after a conflict, and refuses a cluster that has none", async () => {
  const live = made("ConfigMap", "a", {}, { namespace: "shop", managedFields: [entry("helm", { "f:data": {} })] });
  let [patches, isThere] = [0, true];
  const { url, requests } = await serve(({ method, url: path }) => {
    if (path === "/api/v1") return { resources: [{ name: "configmaps", kind: "ConfigMap", namespaced: true }] };
    return !isThere ? 404 : method === "PATCH" && ++patches === 1 ? 409 : live;
  });
  const folder = folderWith({ "in.json": live, kubeconfig: kubeconfigWith(url) });
  const { stdout } = await cli(folder, ["convert", "in.json", "--adopt", "--lang", "go", "--out", "app"]);
  expect(stdout).toContain("cd app && pulumi stack init dev && codegen take-over && pulumi up");
  const takeOver = () => cli(join(folder, "app"), ["take-over"], { env: { KUBECONFIG: "../kubeconfig" } });
  expect(await takeOver()).toMatchObject({ code: 0, stderr: "" });
  expect(requests.slice(1)).toEqual(
    ["GET", "PATCH", "GET", "PATCH"].map((verb) => `${verb} /api/v1/namespaces/shop/configmaps/a`),
  );
  isThere = false;
  expect(codesOf(await takeOver())).toContain("error cluster-failed");
});

test("the HelmRelease that a hand-over deletes is not adopted", async () => {
  const labels = { "helm.toolkit.fluxcd.io/name": "web", "helm.toolkit.fluxcd.io/namespace": "shop" };
  const release = { ...made("HelmRelease", "web", {}, { namespace: "shop" }), apiVersion: "helm.toolkit.fluxcd.io/v2" };
  expect(Object.keys((await adopt([release, made("ConfigMap", "a", {}, { labels })])).resources)).toEqual(["a"]);
});

test("a release's objects outside the inputs are named, since deleting its record would orphan them", async () => {
  const manifest = [made("ConfigMap", "here"), made("PersistentVolume", "elsewhere")]
    .map((one) => JSON.stringify(one))
    .join("\n---\n");
  const data = { release: btoa(gzipSync(JSON.stringify({ manifest })).toString("base64")) };
  const metadata = { namespace: "shop", labels: { name: "web", status: "deployed" } };
  const record = made("Secret", "record", { type: "helm.sh/release.v1", data }, metadata);
  const { stderr } = await adopt([record, made("ConfigMap", "here", {}, { namespace: "shop" })]);
  expect(stderr).toMatch(/did not read: PersistentVolume elsewhere\. .*helm get manifest web --namespace shop/);
});
