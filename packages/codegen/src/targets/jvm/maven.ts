import type { Package } from "../../ir/model.ts";
import { webAddress, whyPrivate } from "../settings.ts";
import type { Views } from "../shared/templates.ts";
import { summaryOf } from "../shared/describer.ts";
import { escapeXml } from "../shared/text.ts";
import type { MavenCoordinates, Settings } from "./settings.ts";

export const PULUMI_JAVA: MavenCoordinates = { groupId: "com.pulumi", artifactId: "pulumi", version: "1.36.1" };

/** The Pulumi artifact declares these for run time only, but our signatures name them. */
export const SIGNATURE_LIBRARIES: readonly MavenCoordinates[] = [
  { groupId: "com.google.code.findbugs", artifactId: "jsr305", version: "3.0.2" },
  { groupId: "com.google.code.gson", artifactId: "gson", version: "2.10" },
];

/** The runtime reads arguments from annotated fields alone, so free-form top-level keys need a class made for them. */
const BYTE_BUDDY: MavenCoordinates = { groupId: "net.bytebuddy", artifactId: "byte-buddy", version: "1.18.17" };

export function javaDependencies(pkg: Package, settings: Settings): MavenCoordinates[] {
  return [PULUMI_JAVA, ...SIGNATURE_LIBRARIES, BYTE_BUDDY, ...(pkg.flavor === "extension" ? [settings.java.base] : [])];
}

export interface Pom extends MavenCoordinates {
  readonly license: string;
  readonly repository: string;
  /** These three are set for an SDK, which can be published. */
  readonly description?: string;
  readonly author?: string;
  readonly whyPrivate?: string;
  readonly dependencies?: readonly MavenCoordinates[];
  readonly modules?: readonly string[];
  readonly kotlin?: boolean;
  /** Set for a program, which Pulumi runs with `mvn exec:java`. */
  readonly mainClass?: string;
  /** The source folders and the resources of an SDK that compiles with the program. */
  readonly extraSources?: readonly string[];
  readonly extraResources?: string;
}

/** A converted program is never published. */
export const PROGRAM_POM: Pom = {
  groupId: "manifests",
  artifactId: "manifests",
  version: "1.0.0",
  license: "",
  repository: "",
};

export const publicationOf = (
  pkg: Package,
  settings: Settings,
): Pick<Pom, "description" | "author" | "whyPrivate"> => ({
  description: summaryOf(pkg),
  author: settings.author,
  whyPrivate: whyPrivate(settings, "java.groupId"),
});

export function pomView(pom: Pom): Views["java/pom.xml"] {
  return {
    modules: [],
    dependencies: [],
    extraSources: [],
    extraResources: "",
    kotlin: false,
    mainClass: "",
    whyPrivate: "",
    ...pom,
    release: pom.mainClass ? 17 : 11,
    description: escapeXml(pom.description ?? ""),
    author: escapeXml(pom.author ?? ""),
    license: escapeXml(pom.license),
    repository: escapeXml(webAddress(pom.repository)),
  };
}
