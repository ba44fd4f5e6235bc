import { PYPI_NAME, PYTHON_MODULE } from "../../../languages/python/setting-specs.ts";
import { RELEASE_SPECS } from "../../../languages/shared/setting-specs.ts";
import type { TargetDescriptor } from "../../../targets/descriptor.ts";
import type { PythonSection } from "./settings.ts";

const descriptor: TargetDescriptor<PythonSection> = {
  title: "Python",
  load: () => import("./index.ts"),
  syntax: "python",
  templates: ["cdktf-python", "python"],
  next: "pip install ./*/",
  settings: {
    name: { ...PYPI_NAME, description: "The name that pip installs." },
    module: { ...PYTHON_MODULE, description: "The name that a program imports. The default follows from name." },
    ...RELEASE_SPECS,
  },
  writesImports: true,
  borrowsNames: true,
};

export default descriptor;
