import { KUBERNETES_FLAVORS, type TargetDescriptor } from "../descriptor.ts";
import { RELEASE_SPECS, type TextSpec, baseSpec } from "../setting-specs.ts";
import type { GoSection } from "./settings.ts";

const MODULE: TextSpec = {
  pattern: /^(?!.*\.(?:\/|$))[A-Za-z\d][\w.~-]*(?:\/\w[\w.~-]*)*$/,
  wanted: "a Go module path",
};

const descriptor: TargetDescriptor<GoSection> = {
  title: "Go",
  load: () => import("./index.ts"),
  syntax: "go",
  takes: KUBERNETES_FLAVORS,
  hasAliases: true,
  templates: ["go"],
  next: "go build ./...",
  nextInProject: "pulumi up",
  settings: {
    module: { ...MODULE, description: "The module path." },
    ...RELEASE_SPECS,
    base: baseSpec({ module: MODULE, version: { pattern: /^v\d[\w.+-]*$/, wanted: "a Go version such as v4.32.0" } }),
  },
  typesAbsentOutputs: true,
};

export default descriptor;
