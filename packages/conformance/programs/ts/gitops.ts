// Hands a chart's typed values to Flux and to Argo CD. NULL_AT says where a null joins them.
import * as greenhouse from "@pulumi/greenhouse";
import * as pulumi from "@pulumi/pulumi";

const { Release } = greenhouse.charts.greenhouse;
const nulls = { top: { resources: null }, nested: { vents: { north: null } } }[process.env.NULL_AT ?? ""];

const values = Release.values(
  {
    panes: pulumi.output(2),
    image: { pullPolicy: "Always", tag: "1" },
    password: pulumi.secret("private"),
    nameOverride: pulumi.secret(new pulumi.Config().get("unset")),
    tolerations: [{ key: "frost", tolerationSeconds: 5 }],
  },
  { image: { tag: pulumi.output("2") }, shade: { pull_policy: false }, ...nulls },
);
export const plain = Release.values({ door: { openWidth: 90 } });

// @ts-expect-error The chart's schema forbids other keys here.
Release.values({ image: { tga: "1" } });

new greenhouse.helm.v2.HelmRelease("flux", { spec: { values } });
new greenhouse.argoproj.v1alpha1.Application("argo", { spec: { source: { helm: { valuesObject: values } } } });
