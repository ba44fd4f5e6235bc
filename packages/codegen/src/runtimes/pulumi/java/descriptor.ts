import { JAVA_PACKAGE, MAVEN_SPECS } from "../../../languages/jvm/setting-specs.ts";
import { RELEASE_SPECS, VERSION, baseSpec } from "../../../languages/shared/setting-specs.ts";
import type { TargetDescriptor } from "../../../targets/descriptor.ts";
import type { JavaSection } from "../jvm/settings.ts";

const descriptor: TargetDescriptor<JavaSection> = {
  title: "Java",
  load: () => import("./index.ts"),
  syntax: "java",
  templates: ["java"],
  next: "mvn install",
  nextInProject: "pulumi up",
  settings: {
    ...MAVEN_SPECS,
    package: { ...JAVA_PACKAGE, description: "The base package, of the Kotlin classes too." },
    ...RELEASE_SPECS,
    base: baseSpec({ ...MAVEN_SPECS, version: VERSION, package: JAVA_PACKAGE }),
  },
  hasEnumSetters: true,
  typesAbsentOutputs: true,
};

export default descriptor;
