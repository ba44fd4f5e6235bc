import { KUBERNETES_FLAVORS, type TargetDescriptor } from "../descriptor.ts";
import { JAVA_PACKAGE, MAVEN_SPECS } from "../jvm/setting-specs.ts";
import type { JavaSection } from "../jvm/settings.ts";
import { RELEASE_SPECS, VERSION, baseSpec } from "../setting-specs.ts";

const descriptor: TargetDescriptor<JavaSection> = {
  title: "Java",
  load: () => import("./index.ts"),
  syntax: "java",
  takes: KUBERNETES_FLAVORS,
  templates: ["java"],
  next: "mvn install",
  nextInProject: "pulumi up",
  settings: {
    ...MAVEN_SPECS,
    package: { ...JAVA_PACKAGE, description: "The base package, of the Kotlin classes too." },
    ...RELEASE_SPECS,
    base: baseSpec({ ...MAVEN_SPECS, version: VERSION, package: JAVA_PACKAGE }),
  },
  typesAbsentOutputs: true,
};

export default descriptor;
