import { RANGE, RELEASE_SPECS, baseSpec } from "../../../languages/shared/setting-specs.ts";
import { NPM_NAME } from "../../../languages/typescript/setting-specs.ts";
import type { TargetDescriptor } from "../../../targets/descriptor.ts";
import type { TypeScriptSection } from "./settings.ts";

const descriptor: TargetDescriptor<TypeScriptSection> = {
  title: "TypeScript",
  load: () => import("./index.ts"),
  syntax: "ts",
  hasAliases: true,
  templates: ["ts"],
  next: "npm install && npm run build",
  nextInProject: "npm install && pulumi up",
  settings: {
    name: { ...NPM_NAME, description: "The npm name." },
    ...RELEASE_SPECS,
    base: baseSpec({ name: NPM_NAME, version: RANGE }),
    packages: {
      description: "The SDKs of the other packages that a Pulumi schema refers to, by those packages' names.",
      sections: { name: NPM_NAME, version: RANGE },
    },
  },
  writesTypeScript: true,
  takesWiderTypes: true,
};

export default descriptor;
