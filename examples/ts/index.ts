import * as k8s from "@pulumi/kubernetes";

const labels = { app: "web" };

const web = new k8s.apps.v1.Deployment("web", {
  spec: {
    selector: { matchLabels: labels },
    template: { metadata: { labels }, spec: { containers: [{ name: "web", image: "nginx" }] } },
  },
});

export const image = web.spec.template.spec.containers[0].image;
