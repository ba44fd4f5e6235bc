import { MAVEN_SPECS } from "../../../languages/jvm/setting-specs.ts";
import { RELEASE_SPECS } from "../../../languages/shared/setting-specs.ts";
import type { TargetDescriptor } from "../../../targets/descriptor.ts";
import type { KotlinSection } from "../jvm/settings.ts";

const descriptor: TargetDescriptor<KotlinSection> = {
  title: "Kotlin",
  load: () => import("./index.ts"),
  syntax: "kotlin",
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
  borrowsNames: true,
  hasEnumSetters: true,
  typesAbsentOutputs: true,
};

export default descriptor;
