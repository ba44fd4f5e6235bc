import type { RuntimeDescriptor } from "../../targets/runtime.ts";
import python from "./python/descriptor.ts";
import ts from "./typescript/descriptor.ts";

export type { Cdk8sOptions } from "./shared/settings.ts";

const descriptor: RuntimeDescriptor<{ readonly ts: typeof ts; readonly python: typeof python }> = {
  platform: "kubernetes",
  targets: { ts, python },
  all: ["ts", "python"],
  load: () => import("./passes/index.ts"),
};

export default descriptor;
