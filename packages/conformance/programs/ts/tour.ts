// The same program is written in each language. It runs under mocks and on a real API server.
import * as crds from "@pulumi/crds";
import * as k8s from "@pulumi/kubernetes";

// The test cluster has no controllers, so nothing there becomes ready or is collected.
const annotations = { "pulumi.com/skipAwait": "true", "pulumi.com/deletionPropagationPolicy": "background" };
const labels = { app: "web" };

const provider = new k8s.Provider("cluster", {
  namespace: "default",
  enableServerSideApply: true,
  kubeClientSettings: { burst: 50 },
});

const deployment = new k8s.apps.v1.Deployment(
  "web",
  {
    metadata: { name: "web", annotations },
    spec: {
      replicas: Number(process.env.REPLICAS ?? 2),
      selector: { matchLabels: labels },
      template: { metadata: { labels }, spec: { containers: [{ name: "web", image: "nginx" }] } },
    },
  },
  { provider },
);

const service = new k8s.core.v1.Service(
  "web",
  {
    metadata: { name: "web", annotations },
    spec: {
      type: k8s.types.enums.core.v1.ServiceSpecType.ClusterIP,
      ports: [
        { name: "http", port: 80, targetPort: 8080 },
        { name: "admin", port: 81, targetPort: "admin" },
      ],
    },
  },
  { provider },
);

const secret = new k8s.core.v1.Secret(
  "web",
  { metadata: { name: "web", annotations }, data: { password: "aHVzaC1odXNo" } },
  { provider },
);

const patch = new k8s.core.v1.ConfigMapPatch(
  "theirs",
  { metadata: { name: "theirs" }, data: { ours: "added" } },
  { provider },
);

const namespace = k8s.core.v1.Namespace.get("default", "default", { provider });

const definition = new k8s.apiextensions.v1.CustomResourceDefinition(
  "planters",
  {
    metadata: { name: "planters.garden.example.com", annotations },
    spec: {
      group: "garden.example.com",
      scope: "Namespaced",
      names: { kind: "Planter", plural: "planters" },
      versions: [
        {
          name: "v1",
          served: true,
          storage: true,
          schema: {
            openAPIV3Schema: {
              type: "object",
              $ref: process.env.SCHEMA_REF,
              x_kubernetes_preserve_unknown_fields: true,
              properties: { tags: { type: "array", items: { type: "string" } } },
            },
          },
        },
      ],
    },
  },
  { provider },
);

const planter = new crds.garden.v1.Planter(
  "herbs",
  {
    metadata: { name: "herbs", annotations },
    spec: {
      litres: 20,
      light: "sun",
      note: deployment.status.apply(() => "deployed"),
      front: [{ species: "basil" }],
      drainage: { holes: 4 },
    },
  },
  { provider, dependsOn: [definition] },
);

new k8s.apiextensions.CustomResource(
  "flowers",
  {
    apiVersion: "garden.example.com/v1",
    kind: "Planter",
    metadata: { name: "flowers", annotations },
    spec: { litres: 5 },
  },
  { provider, dependsOn: [definition] },
);

const schema = definition.spec.versions[0].schema.openAPIV3Schema;

export const image = deployment.spec.template.spec.containers[0].image;
export const app = deployment.spec.selector.matchLabels["app"];
export const numberPort = service.spec.ports[0].targetPort;
export const namedPort = service.spec.ports[1].targetPort;
export const password = secret.data["password"];
export const patched = patch.data["ours"];
export const phase = namespace.status.phase;
export const preserves = schema.x_kubernetes_preserve_unknown_fields;
export const reference = schema.apply((value) => value.$ref ?? "");
export const itemType = schema.apply((value) => (value.properties["tags"].items as { type: string }).type);
export const species = planter.spec.front[0].species;
export const afterStatus = deployment.status.apply(() => "deployed");
