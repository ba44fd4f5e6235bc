import type { MavenCoordinates } from "../../../languages/jvm/coordinates.ts";
import type { Pom } from "../../../languages/jvm/maven.ts";
import type { GeneratedFile } from "../../../languages/shared/files.ts";
import type { CommonSettings } from "../../../targets/settings.ts";
import type { Views } from "../../../targets/templates.ts";
import { PULUMI_JAVA, SIGNATURE_LIBRARIES } from "../jvm/maven.ts";

export const KOTLIN_LIBRARIES: readonly MavenCoordinates[] = [
  { groupId: "org.jetbrains.kotlin", artifactId: "kotlin-stdlib", version: "2.3.21" },
  { groupId: "org.jetbrains.kotlinx", artifactId: "kotlinx-coroutines-core-jvm", version: "1.10.2" },
];

/** The same classes in every SDK. Raise its version with any change to its templates. */
export const RUNTIME: Pom = {
  groupId: "com.pulumi",
  artifactId: "pulumi-kotlin-runtime",
  version: "1.0.1",
  license: "",
  repository: "",
  kotlin: true,
  dependencies: [PULUMI_JAVA, ...SIGNATURE_LIBRARIES, ...KOTLIN_LIBRARIES],
};

/** Each template of the runtime, and its file in `com.pulumi.kotlin`. */
export const RUNTIME_SOURCES: ReadonlyMap<Extract<keyof Views, `kotlin/runtime-${string}`>, string> = new Map([
  ["kotlin/runtime-pulumi", "Pulumi.kt"],
  ["kotlin/runtime-builders", "Builders.kt"],
  ["kotlin/runtime-resources", "Resources.kt"],
  ["kotlin/runtime-options", "options/ResourceOptions.kt"],
  ["kotlin/runtime-option-values", "options/OptionValues.kt"],
]);

/** The Kotlin compiler runs inside Maven, and needs this much for the largest SDKs. */
export const jvmConfig = ({ lean }: CommonSettings): GeneratedFile => ({
  path: ".mvn/jvm.config",
  text: `-Xmx${lean ? "1500m" : "4g"} -Xss8m -XX:+UseParallelGC\n`,
});
