// Deploys the sources in SOURCES, each through one of the provider's own resources.
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";

const sources = process.env.SOURCES;
const annotations = { "pulumi.com/deletionPropagationPolicy": "background" };

const file = new k8s.yaml.v2.ConfigFile("file", { file: `${sources}/file.yaml` });
new k8s.yaml.v2.ConfigGroup("group", {
  objs: [{ apiVersion: "v1", kind: "ConfigMap", metadata: { name: "from-group", annotations } }],
});
new k8s.kustomize.v2.Directory("directory", { directory: `${sources}/kustomization` });
new k8s.helm.v4.Chart("chart", {
  chart: `${sources}/chart`,
  valueYamlFiles: [new pulumi.asset.StringAsset("name: from-chart")],
});
const release = new k8s.helm.v3.Release("release", { chart: `${sources}/chart`, values: { name: "from-release" } });

export const fileIsTyped = file.resources.apply((resources) => k8s.core.v1.ConfigMap.isInstance(resources[0]));
export const releaseStatus = release.status.status;
