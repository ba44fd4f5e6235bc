import { RELEASE_SPECS } from "../../../languages/shared/setting-specs.ts";
import { NPM_NAME } from "../../../languages/typescript/setting-specs.ts";
import type { TargetDescriptor } from "../../../targets/descriptor.ts";
import type { TypeScriptSection } from "./settings.ts";

const descriptor: TargetDescriptor<TypeScriptSection> = {
  title: "TypeScript",
  load: () => import("./index.ts"),
  syntax: "ts",
  templates: ["cdk8s-ts", "ts"],
  next: "npm install && npm run build",
  nextInProject: "npm install && npm run synth",
  settings: { name: { ...NPM_NAME, description: "The npm name." }, ...RELEASE_SPECS },
  writesTypeScript: true,
  writesImports: true,
  respellsFields: true,
  hasAliases: true,
  takesWiderTypes: true,
};

export default descriptor;
