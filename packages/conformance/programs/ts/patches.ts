// Patches nested fields of a built-in kind and a custom one, and reads them back.
import * as crds from "@pulumi/crds";
import * as k8s from "@pulumi/kubernetes";
import { DeploymentPatch } from "@pulumi/kubernetes/apps/v1";
import * as pulumi from "@pulumi/pulumi";

const container: k8s.types.input.core.v1.ContainerPatch = {
  name: "web",
  image: pulumi.interpolate`nginx:${2}`,
  ports: [],
  readinessProbe: { tcpSocket: { port: 80 } },
};
const web = new DeploymentPatch("web", {
  metadata: { name: "web" },
  spec: { template: { spec: { containers: [container] } } },
});
const herbs = new crds.garden.v1.PlanterPatch("herbs", {
  metadata: { name: "herbs" },
  spec: { front: [{ species: "mint" }], holes: 4 },
});

const first: pulumi.Output<k8s.types.output.core.v1.ContainerPatch> = web.spec.template.spec.containers[0];
export const read = pulumi.interpolate`${first.image} ${first.readinessProbe.tcpSocket.port} ${herbs.spec.front[0].species}`;
