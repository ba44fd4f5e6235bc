import type { SettingSpec, TextSpec } from "../shared/setting-specs.ts";
import { JAVA_KEYWORDS, KOTLIN_KEYWORDS } from "./keywords.ts";

/** The source of a pattern that matches any keyword of Java or Kotlin. */
export const JVM_KEYWORD: string = [...new Set([...JAVA_KEYWORDS, ...KOTLIN_KEYWORDS])].join("|");

const MAVEN_ID: TextSpec = { pattern: /^[A-Za-z\d][\w-]*(?:\.[\w-]+)*$/, wanted: "letters, digits, dots and hyphens" };

export const MAVEN_SPECS: Readonly<Record<"groupId" | "artifactId", SettingSpec>> = {
  groupId: { ...MAVEN_ID, description: "The Maven group." },
  artifactId: { ...MAVEN_ID, description: "The Maven artifact." },
};

export const JAVA_PACKAGE: TextSpec = {
  pattern: new RegExp(`^(?!(?:.*\\.)?(?:${JVM_KEYWORD})(?:\\.|$))[a-z]\\w*(?:\\.[a-z]\\w*)*$`),
  wanted: "a package name with no Java or Kotlin keyword in it",
};
