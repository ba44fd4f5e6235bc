// Installs a chart through its typed component, and then one of its custom resources.
import * as greenhouse from "@pulumi/greenhouse";
import * as k8s from "@pulumi/kubernetes";
import * as pulumi from "@pulumi/pulumi";

const chart = new greenhouse.charts.greenhouse.Chart("glass", {
  values: {
    panes: pulumi.output(2),
    image: { pullPolicy: "Always", tag: new pulumi.Config().get("unset") },
    password: pulumi.secret("private"),
    vents: { north: null },
  },
});

// @ts-expect-error The chart's schema forbids other keys here.
const _misspelt: greenhouse.types.input.charts.greenhouse.Values = { image: { tga: "1" } };

// @ts-expect-error The templates read no other key here.
const _unread: greenhouse.types.input.charts.greenhouse.Values = { door: { openWidht: 1 } };

const frost: k8s.types.input.core.v1.Toleration = { key: "frost" };
new greenhouse.greenhouse.v1.Seedling("kale", { spec: { tolerations: [frost] } }, { dependsOn: chart });
new k8s.apps.v1.Deployment("sprinkler", {
  metadata: { annotations: { "pulumi.com/skipAwait": "true" } },
  spec: {
    selector: { matchLabels: { app: "sprinkler" } },
    template: {
      metadata: { labels: { app: "sprinkler" } },
      spec: { tolerations: [frost], containers: [{ name: "main", image: "nginx" }] },
    },
  },
});
