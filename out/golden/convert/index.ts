import * as k8s from "@pulumi/kubernetes";
import * as crds from "@pulumi/crds";

const balconyNamespace = new k8s.core.v1.Namespace("balcony", {
  metadata: { name: "balcony" },
});

new crds.garden.v1.Planter(
  "balcony/herbs",
  {
    metadata: { name: "herbs", namespace: "balcony" },
    spec: {
      litres: 20,
      light: crds.types.enums.garden.v1.PlanterSpecLight.PartShade,
      note: `Water \${daily} in \`summer\`.
Say "hello" to $neighbour.
`,
      front: [{ species: "basil" }, { species: "thyme" }],
      drainage: { holes: 4 },
    },
  },
  { dependsOn: [balconyNamespace] },
);
