import type { TargetDescriptor } from "../targets/descriptor.ts";

const descriptor: TargetDescriptor = {
  title: "the reference site",
  load: () => import("./index.ts"),
  isReference: true,
  templates: ["docs"],
  next: "open index.html",
};

export default descriptor;
