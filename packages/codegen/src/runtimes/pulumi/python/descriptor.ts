import { PYPI_NAME, PYTHON_MODULE, PYTHON_SPECIFIER } from "../../../languages/python/setting-specs.ts";
import { RELEASE_SPECS, baseSpec } from "../../../languages/shared/setting-specs.ts";
import type { TargetDescriptor } from "../../../targets/descriptor.ts";
import type { PythonSection } from "./settings.ts";

const descriptor: TargetDescriptor<PythonSection> = {
  title: "Python",
  load: () => import("./index.ts"),
  syntax: "python",
  hasAliases: true,
  typesAbsentOutputs: true,
  templates: ["python"],
  next: "pip install .",
  nextInProject: "pulumi install && pulumi up",
  settings: {
    name: { ...PYPI_NAME, description: "The name that pip installs." },
    module: { ...PYTHON_MODULE, description: "The name that a program imports. The default follows from name." },
    ...RELEASE_SPECS,
    base: baseSpec({ name: PYPI_NAME, module: PYTHON_MODULE, version: PYTHON_SPECIFIER }),
  },
  takesWiderTypes: true,
};

export default descriptor;
