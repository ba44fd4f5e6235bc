import type { MavenCoordinates } from "../../../languages/jvm/coordinates.ts";
import type { Resource } from "../../../model/ir/model.ts";
import type { Installation } from "../../../targets/describer.ts";

const FROM_FOLDER = "<!-- No registry has this SDK. First run `mvn install` in its folder. -->";

export function mavenInstallation(
  artifact: MavenCoordinates & { license: string },
  resources: readonly Resource[],
  isNamed: boolean,
): Installation {
  const { groupId, artifactId, version, license } = artifact;
  const coordinates = Object.entries({ groupId, artifactId, version }).map(
    ([tag, text]) => `  <${tag}>${text}</${tag}>`,
  );
  return {
    folder: "",
    name: `${groupId}:${artifactId}`,
    license,
    syntax: "xml",
    lines: [...(isNamed ? [] : [FROM_FOLDER]), "<dependency>", ...coordinates, "</dependency>"],
    resources,
  };
}
