import { KUBERNETES_FLAVORS, type TargetDescriptor } from "../descriptor.ts";
import { RELEASE_SPECS, type TextSpec, baseSpec } from "../setting-specs.ts";
import { KEYWORDS } from "./keywords.ts";
import type { PythonSection } from "./settings.ts";

const NAME: TextSpec = { pattern: /^[A-Za-z](?:[\w.-]*[A-Za-z\d])?$/, wanted: "a PyPI project name" };
const MODULE: TextSpec = {
  pattern: new RegExp(`^(?!(?:${KEYWORDS.join("|")})$)[A-Za-z]\\w*$`),
  wanted: "a Python identifier that is no keyword",
};
const SPECIFIER: TextSpec = {
  pattern: /^ *(?:[<>]=?|[=!~]=) *\d[\w.*+!]* *(?:, *(?:[<>]=?|[=!~]=) *\d[\w.*+!]* *)*$/,
  wanted: "a version specifier such as >=4.0.0,<5",
};

const descriptor: TargetDescriptor<PythonSection> = {
  title: "Python",
  load: () => import("./index.ts"),
  syntax: "python",
  takes: KUBERNETES_FLAVORS,
  hasAliases: true,
  typesAbsentOutputs: true,
  templates: ["python"],
  next: "pip install .",
  nextInProject: "pulumi install && pulumi up",
  settings: {
    name: { ...NAME, description: "The name that pip installs." },
    module: { ...MODULE, description: "The name that a program imports. The default follows from name." },
    ...RELEASE_SPECS,
    base: baseSpec({ name: NAME, module: MODULE, version: SPECIFIER }),
  },
};

export default descriptor;
