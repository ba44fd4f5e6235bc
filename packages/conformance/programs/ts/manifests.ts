// Declares the sources in SOURCES through the client-side components, each with a transformation.
import * as k8s from "@pulumi/kubernetes";
import type * as crds from "@pulumi/crds";
import * as pulumi from "@pulumi/pulumi";

const sources = process.env.SOURCES;

function label(object: { metadata: Record<string, object> }, opts: pulumi.CustomResourceOptions): void {
  object.metadata.labels = { transformed: "yes" };
  object.metadata.annotations = {
    ...object.metadata.annotations,
    "pulumi.com/deletionPropagationPolicy": "background",
  };
  opts.ignoreChanges = ["metadata.finalizers"];
}

const provider = new k8s.Provider("cluster", {});
const file = new k8s.yaml.ConfigFile(
  "file",
  { file: `${sources}/file.yaml`, resourcePrefix: "one", transformations: [label] },
  { provider },
);
const group = new k8s.yaml.ConfigGroup("group", {
  files: [`${sources}/folder/*.yaml`],
  objs: [{ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "from-group" } }],
  transformations: [label],
  skipAwait: true,
});
const directory = new k8s.kustomize.Directory("directory", {
  directory: `${sources}/kustomization`,
  resourcePrefix: "two",
  transformations: [label],
});
const chart = new k8s.helm.v3.Chart("chart", {
  path: `${sources}/chart`,
  namespace: "default",
  values: { name: pulumi.output("from-chart") },
  skipCRDRendering: true,
  resourcePrefix: "three",
  transformations: [label],
  skipAwait: true,
});

export const urns = pulumi
  .all([file, group, directory, chart].map(({ resources }) => resources))
  .apply((all) =>
    pulumi.all(
      all.flatMap((children) => Object.entries(children).map(([key, { urn }]) => pulumi.concat(key, " ", urn))),
    ),
  )
  .apply((all) => all.sort());
export const found = pulumi.all([
  file.getResource("v1/ConfigMap", "one-from-file").apply((child) => String(k8s.core.v1.ConfigMap.isInstance(child))),
  chart.getResourceProperty("v1/ConfigMap", "three-default", "from-chart", "metadata").labels.transformed,
  group
    .getCustomResource<crds.garden.v1.Planter>("garden.example.com/v1/Planter", "herbs")
    .apply(({ spec }) => spec.litres.apply(String)),
  chart.ready.apply((children) => String(children.length)),
]);
