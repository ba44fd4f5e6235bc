import type { TargetDescriptor } from "../../../targets/descriptor.ts";
import { CDKTF_SPECS } from "../shared/setting-specs.ts";
import type { CdktfSection } from "../shared/settings.ts";

const descriptor: TargetDescriptor<CdktfSection> = {
  title: "TypeScript",
  load: () => import("./index.ts"),
  syntax: "ts",
  templates: ["cdktf"],
  next: 'for package in */; do (cd "$package" && npm install && npm run build); done',
  settings: CDKTF_SPECS,
  flags: [{ key: "providerVersion", value: "version", help: "the Terraform provider's version" }],
  writesTypeScript: true,
  writesImports: true,
};

export default descriptor;
