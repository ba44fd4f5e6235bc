import { PYPI_NAME, PYTHON_MODULE } from "../../../languages/python/setting-specs.ts";
import { RELEASE_SPECS } from "../../../languages/shared/setting-specs.ts";
import type { TargetDescriptor } from "../../../targets/descriptor.ts";
import type { PythonSection } from "./settings.ts";

const descriptor: TargetDescriptor<PythonSection> = {
  title: "Python",
  load: () => import("./index.ts"),
  syntax: "python",
  templates: ["cdk8s-python", "python"],
  next: "pip install .",
  nextInProject: "python3 -m venv venv && venv/bin/pip install -r requirements.txt && venv/bin/python main.py",
  settings: {
    name: { ...PYPI_NAME, description: "The name that pip installs." },
    module: { ...PYTHON_MODULE, description: "The name that a program imports. The default follows from name." },
    ...RELEASE_SPECS,
  },
  writesImports: true,
  hasAliases: true,
  hasEnumSetters: true,
  takesWiderTypes: true,
};

export default descriptor;
