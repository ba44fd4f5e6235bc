import { KUBERNETES_FLAVORS, type TargetDescriptor } from "../descriptor.ts";

const descriptor: TargetDescriptor = {
  title: "the reference site",
  load: () => import("./index.ts"),
  isReference: true,
  takes: [...KUBERNETES_FLAVORS, "terraform"],
  templates: ["docs"],
  next: "open index.html",
};

export default descriptor;
