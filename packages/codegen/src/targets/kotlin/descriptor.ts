import { KUBERNETES_FLAVORS, type TargetDescriptor } from "../descriptor.ts";
import { MAVEN_SPECS } from "../jvm/setting-specs.ts";
import type { KotlinSection } from "../jvm/settings.ts";
import { RELEASE_SPECS } from "../setting-specs.ts";

const descriptor: TargetDescriptor<KotlinSection> = {
  title: "Kotlin",
  load: () => import("./index.ts"),
  syntax: "kotlin",
  takes: KUBERNETES_FLAVORS,
  templates: ["java", "kotlin"],
  next: "mvn install",
  nextInProject: "pulumi up",
  settings: {
    ...MAVEN_SPECS,
    runtimeGroupId: {
      ...MAVEN_SPECS.groupId,
      description: "The Maven group of the DSL's runtime. The default is groupId.",
    },
    ...RELEASE_SPECS,
  },
  typesAbsentOutputs: true,
};

export default descriptor;
