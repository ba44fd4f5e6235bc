import { GO_MODULE } from "../../../languages/go/setting-specs.ts";
import { RELEASE_SPECS, baseSpec } from "../../../languages/shared/setting-specs.ts";
import type { TargetDescriptor } from "../../../targets/descriptor.ts";
import type { GoSection } from "./settings.ts";

const descriptor: TargetDescriptor<GoSection> = {
  title: "Go",
  load: () => import("./index.ts"),
  syntax: "go",
  hasAliases: true,
  templates: ["go"],
  next: "go build ./...",
  nextInProject: "pulumi up",
  settings: {
    module: { ...GO_MODULE, description: "The module path." },
    ...RELEASE_SPECS,
    base: baseSpec({
      module: GO_MODULE,
      version: { pattern: /^v\d[\w.+-]*$/, wanted: "a Go version such as v4.32.0" },
    }),
  },
  typesAbsentOutputs: true,
};

export default descriptor;
