import { KUBERNETES_FLAVORS, type TargetDescriptor } from "../descriptor.ts";

const descriptor: TargetDescriptor = {
  title: "the Pulumi schema",
  load: () => import("./index.ts"),
  takes: KUBERNETES_FLAVORS,
  templates: [],
  next: "pulumi package gen-sdk schema.json",
};

export default descriptor;
