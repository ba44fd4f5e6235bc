import { readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { PACKAGE, write } from "../support/paths.ts";
import { requireTools, run } from "../support/processes.ts";
import type { Driver, Programs, SdkFolders } from "./programs.ts";

/** Most builds here end before the optimizing JIT would pay for itself. */
export const mvn = (folder: string, ...args: string[]): Promise<string> =>
  run("mvn", ["--batch-mode", "--quiet", ...args], {
    cwd: folder,
    env: { MAVEN_OPTS: process.env["MAVEN_OPTS"] ?? "-Xmx4g -Xss8m -XX:+UseParallelGC -XX:TieredStopAtLevel=1" },
  });

export const BUILD_CLASSPATH = "org.apache.maven.plugins:maven-dependency-plugin:3.8.1:build-classpath";

const COORDINATES = /<groupId>.*?<\/version>/s;

const coordinatesOf = (folder: string): string =>
  COORDINATES.exec(readFileSync(join(folder, "pom.xml"), "utf8"))?.[0] ?? "";

/** The pom of a program that depends on some artifacts, with the same plugins as the module `like`. */
export function programPom(like: string, dependencies: readonly string[]): string {
  return readFileSync(join(like, "pom.xml"), "utf8")
    .replace(COORDINATES, "<groupId>workspace</groupId><artifactId>programs</artifactId><version>1</version>")
    .replace(/(?<=(?:release|jvmTarget)>)11/g, "17")
    .replace(/<sourceDirectory>.*/, "")
    .replace(
      /(?<=<dependencies>).*(?=<\/dependencies>)/s,
      dependencies.map((coordinates) => `<dependency>${coordinates}</dependency>`).join(""),
    )
    .replace(
      /(?<=<goal>compile<\/goal>\s*<\/goals>)/,
      "<configuration><sourceDirs><dir>src/main/kotlin</dir></sourceDirs></configuration>",
    );
}

/** One reactor builds every SDK and the programs, so nothing is installed and the compilers warm up once. */
export async function buildJvm(
  folder: string,
  sdks: SdkFolders,
  programs: Programs,
  language: "java" | "kotlin",
): Promise<Driver> {
  requireTools("mvn", "java");
  const folders = Object.values(sdks);
  const modules =
    language === "java"
      ? folders
      : [join(folders[0] ?? "", "runtime"), ...folders.flatMap((sdk) => [join(sdk, "java"), join(sdk, "kotlin")])];
  const sources = join(folder, "programs/src/main");
  for (const [name, source] of Object.entries(programs)) {
    write(
      join(sources, language, name, language === "java" ? "App.java" : "Main.kt"),
      source.replace(/^package \w+/m, `package ${name}`),
    );
    if (language === "kotlin") write(join(sources, language, name, "App.kt"), kotlinBridge(name));
  }
  write(join(sources, "java/driver/Driver.java"), readFileSync(join(PACKAGE, "programs/java/Driver.java"), "utf8"));
  write(join(folder, "programs/pom.xml"), programPom(modules.at(-1) ?? "", modules.map(coordinatesOf)));
  const listed = [...modules.map((module) => relative(folder, module)), "programs"]
    .map((module) => `<module>${module}</module>`)
    .join("");
  write(
    join(folder, "pom.xml"),
    `<project><modelVersion>4.0.0</modelVersion><groupId>workspace</groupId><artifactId>all</artifactId><version>1</version><packaging>pom</packaging><modules>${listed}</modules></project>`,
  );
  await mvn(folder, "compile", BUILD_CLASSPATH, "-Dmdep.outputFile=target/classpath");
  return javaDriver(join(folder, "programs"));
}

/** Lets the Java driver call a Kotlin program. */
export const kotlinBridge = (name: string): string =>
  `package ${name}\nobject App { @JvmStatic fun stack(ctx: com.pulumi.Context) { kotlinx.coroutines.runBlocking { ${name}.stack(ctx) } } }\n`;

export function javaDriver(module: string): Driver {
  const classpath = `${join(module, "target/classes")}:${readFileSync(join(module, "target/classpath"), "utf8")}`;
  return ["java", "-XX:TieredStopAtLevel=1", "-Dfile.encoding=UTF-8", "-cp", classpath, "driver.Driver"];
}
