import { RANGE, RELEASE_SPECS, VERSION } from "../../../languages/shared/setting-specs.ts";
import { NPM_NAME } from "../../../languages/typescript/setting-specs.ts";
import type { TargetDescriptor } from "../../../targets/descriptor.ts";
import type { CdktfSection } from "./settings.ts";

const descriptor: TargetDescriptor<CdktfSection> = {
  title: "CDKTF",
  load: () => import("./index.ts"),
  syntax: "ts",
  templates: ["cdktf"],
  next: "cd PROVIDER && npm install && npm run build",
  settings: {
    runtime: { choices: ["cdktf", "cdktn"], description: "The library that the bindings import." },
    providerVersion: { ...VERSION, description: "The provider's version, for a schema with one provider." },
    ...RELEASE_SPECS,
    providers: {
      description: "Settings by provider name or address.",
      sections: {
        name: { ...NPM_NAME, description: "The npm name." },
        providerVersion: { ...VERSION, description: "The provider's version." },
        constraint: {
          ...RANGE,
          description: "The version constraint for required_providers. The default is the version.",
        },
        source: {
          pattern: /^[\w./-]+$/,
          wanted: "a provider's address",
          description: "The source for required_providers.",
        },
      },
    },
  },
  flags: [{ key: "providerVersion", value: "version", help: "the Terraform provider's version" }],
  writesTypeScript: true,
};

export default descriptor;
