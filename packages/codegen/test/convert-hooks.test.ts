import { expect, test } from "vitest";
import { codesOf, converted, deployment, job, made } from "./manifests.ts";
import { crdWith, object } from "./support.ts";

const HELM = "helm.sh/hook";
const ARGO = "argocd.argoproj.io/hook";
const WAVE = "argocd.argoproj.io/sync-wave";
const annotated = (name, annotations) => job({ name, annotations });

/** All that each resource waits for, directly or not. */
async function waitsOf(objects) {
  const { resources } = await converted({ "in.yaml": objects });
  const all = (name) => resources[name].dependsOn.flatMap((other) => [other, ...all(other)]);
  return Object.fromEntries(Object.keys(resources).map((name) => [name, [...new Set(all(name))].sort()]));
}

test("a hook that a first deployment does not run is left out, with a warning", async () => {
  const helm = ["pre-delete", "post-rollback", "test", "test-success", "pre-upgrade", "pre-install,unheard-of"];
  const argo = ["PreDelete", "PostDelete", "SyncFail", "Skip", "Unheard"];
  const result = await converted({
    "in.yaml": [
      ...helm.map((events, index) => annotated(`helm-${index}`, { [HELM]: events })),
      ...argo.map((events, index) => annotated(`argo-${index}`, { [ARGO]: events })),
      annotated("overruled", { [HELM]: "pre-install", [ARGO]: "PostDelete" }),
      annotated("kept", { [HELM]: " Post-Install , pre-delete" }),
    ],
  });
  expect([Object.keys(result.resources), codesOf(result)]).toEqual([["kept"], Array(12).fill("warning helm-hook")]);
});

test("adoption runs no hook again", async () => {
  const annotations = { [HELM]: "post-install" };
  const objects = [annotated("seed", annotations), made("ServiceAccount", "seeder", {}, { annotations })];
  expect(Object.keys((await converted({ "in.yaml": objects }, "--adopt")).resources)).toEqual(["seeder"]);
});

test("Helm's hooks go by phase, weight and name", async () => {
  const hook = (name, events, weight) => annotated(name, { [HELM]: events, "helm.sh/hook-weight": weight });
  expect(
    await waitsOf([
      hook("z", "post-install"),
      deployment("web"),
      hook("c", "pre-install", "10"),
      hook("b", "pre-install", "9"),
      hook("a", "pre-install", "9"),
    ]),
  ).toEqual({ a: [], b: ["a"], c: ["a", "b"], web: ["a", "b", "c"], z: ["a", "b", "c", "web"] });
});

test("Argo CD's go by phase and wave, and side by side within one", async () => {
  expect(
    await waitsOf([
      annotated("after", { [ARGO]: "PostSync", [WAVE]: "-5" }),
      annotated("late", { [WAVE]: "1" }),
      annotated("beside", { [ARGO]: "Sync" }),
      deployment("web"),
      annotated("before", { [ARGO]: "PreSync", [WAVE]: "5" }),
    ]),
  ).toEqual({
    before: [],
    beside: ["before"],
    web: ["before"],
    late: ["before", "beside", "web"],
    after: ["before", "beside", "late", "web"],
  });
});

test("a hook comes after its Namespace, and no wave waits for a Service whose pods come later", async () => {
  const web = deployment("web", {}, { annotations: { [WAVE]: "1" } });
  web.spec.template.metadata = { labels: { app: "web" } };
  expect(
    await waitsOf([
      job({ name: "first", namespace: "shop", annotations: { [HELM]: "pre-install" } }),
      made("Namespace", "shop"),
      made("Service", "front", { spec: { selector: { app: "web" } } }),
      web,
    ]),
  ).toMatchObject({ shop: [], "shop/first": ["shop"], web: ["shop", "shop/first"] });
});

test("two large waves take as many dependencies as they have objects", async () => {
  const wave = (number) =>
    Array.from({ length: 40 }, (_, index) =>
      made("ConfigMap", `w${number}-${index}`, {}, { annotations: { [WAVE]: number } }),
    );
  const objects = [...wave("2"), ...wave("1")];
  const { resources } = await converted({ "in.yaml": objects });
  expect(Object.values(resources).flatMap(({ dependsOn }) => dependsOn)).toHaveLength(79);
  expect((await waitsOf(objects))["w2-39"]).toEqual(
    expect.arrayContaining(wave("1").map(({ metadata }) => metadata.name)),
  );
});

test("what was told to stay is retained, with the Namespace and the CRD whose deletion would take it along", async () => {
  const told = [
    { annotations: { "helm.sh/resource-policy": "keep" } },
    { annotations: { "argocd.argoproj.io/sync-options": "Replace=true, Delete=false" } },
    { annotations: { "argocd.argoproj.io/sync-options": "Prune=false" } },
    { labels: { "kustomize.toolkit.fluxcd.io/prune": "disabled" } },
  ];
  const crd = crdWith(object({}));
  Object.assign(crd, { metadata: { name: "kiosks.shop.example.com" } });
  Object.assign(crd.spec, { names: { kind: "Kiosk", plural: "kiosks" }, scope: "Namespaced" });
  const { resources } = await converted({
    "in.yaml": [
      ...told.map((metadata, index) => made("ConfigMap", `told-${index}`, {}, metadata)),
      made("ConfigMap", "plain", {}, { annotations: { "argocd.argoproj.io/sync-options": "Replace=true" } }),
      ...["shop", "other"].map((name) => made("Namespace", name)),
      { ...made("Kiosk", "stall", {}, { namespace: "shop", ...told[0] }), apiVersion: "shop.example.com/v1" },
      crd,
    ],
  });
  expect(Object.keys(resources).filter((name) => !resources[name].options.retainOnDelete)).toEqual(["plain", "other"]);
});

test("a CRD comes before every hook, and an adopted one is retained", async () => {
  const crd = { ...crdWith(object({})), metadata: { name: "kiosks" } };
  Object.assign(crd.spec, { names: { kind: "Kiosk", plural: "kiosks" }, scope: "Namespaced" });
  expect(await waitsOf([annotated("first", { [HELM]: "pre-install" }), crd])).toEqual({
    kiosks: [],
    first: ["kiosks"],
  });
  expect((await converted({ "in.yaml": crd }, "--adopt")).resources.kiosks.options).toEqual({ retainOnDelete: true });
});

test("a Namespace stays for a claim that was told to, though the program lacks that claim", async () => {
  const metadata = { annotations: { "helm.sh/resource-policy": "keep" } };
  const owned = { ...metadata, namespace: "live", ownerReferences: [{ controller: true }] };
  const set = {
    ...deployment("db", {}, { namespace: "later" }, { volumeClaimTemplates: [{ metadata }] }),
    kind: "StatefulSet",
  };
  const objects = [
    ...["live", "later"].map((name) => made("Namespace", name)),
    made("PersistentVolumeClaim", "data", {}, owned),
    set,
  ];
  const { resources } = await converted({ "in.yaml": objects }, "--adopt");
  expect(Object.keys(resources).filter((name) => resources[name].options.retainOnDelete)).toEqual(["live", "later"]);
});
