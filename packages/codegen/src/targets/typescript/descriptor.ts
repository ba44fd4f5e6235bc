import { KUBERNETES_FLAVORS, type TargetDescriptor } from "../descriptor.ts";
import { NPM_NAME, RANGE, RELEASE_SPECS, baseSpec } from "../setting-specs.ts";
import type { TypeScriptSection } from "./settings.ts";

const descriptor: TargetDescriptor<TypeScriptSection> = {
  title: "TypeScript",
  load: () => import("./index.ts"),
  syntax: "ts",
  takes: KUBERNETES_FLAVORS,
  hasAliases: true,
  templates: ["ts"],
  next: "npm install && npm run build",
  nextInProject: "npm install && pulumi up",
  settings: {
    name: { ...NPM_NAME, description: "The npm name." },
    ...RELEASE_SPECS,
    base: baseSpec({ name: NPM_NAME, version: RANGE }),
  },
  writesTypeScript: true,
};

export default descriptor;
