// The Kotlin SDK holds the Java one, so the two targets resolve their settings together.
import {
  type CommonSettings,
  type Partly,
  type Publication,
  type Release,
  releaseOf,
  withDefaults,
} from "../settings.ts";

export interface MavenCoordinates {
  readonly groupId: string;
  readonly artifactId: string;
  readonly version: string;
}

export interface JavaSection extends Release, MavenCoordinates {
  readonly package: string;
  readonly base: MavenCoordinates & { readonly package: string };
}

export interface KotlinSection extends Release, MavenCoordinates {
  readonly runtimeGroupId: string;
}

export interface Settings extends CommonSettings, Publication {
  readonly java: JavaSection;
  readonly kotlin: KotlinSection;
}

/** The oldest Java SDK that an extension is tested with. A program's own dependency on a newer one wins. */
export const OLDEST_BASE: JavaSection["base"] = {
  groupId: "com.pulumi",
  artifactId: "kubernetes",
  version: "4.0.0",
  package: "com.pulumi.kubernetes",
};

export function resolveSettings(common: CommonSettings, options: Partly<Settings>): Settings {
  const release = releaseOf(common);
  const java = withDefaults(options.java, {
    ...release,
    groupId: "com.pulumi",
    artifactId: common.name,
    package: `com.pulumi.${common.name.replaceAll("-", "")}`,
  });
  const { version, groupId, artifactId } = java;
  return {
    ...common,
    isNamed: options.java?.groupId !== undefined,
    java: { ...java, base: withDefaults(options.java?.base, OLDEST_BASE) },
    kotlin: withDefaults(options.kotlin, {
      ...release,
      version,
      groupId,
      artifactId: `${artifactId}-kotlin`,
      runtimeGroupId: options.kotlin?.groupId ?? groupId,
    }),
  };
}

export const baseOptions = ({ java }: Settings): Partly<Settings> => ({ java: { package: java.base.package } });
