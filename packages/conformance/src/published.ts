// The published SDKs that ours stand in for, and how their APIs are read.
import { copyFileSync, mkdirSync, readFileSync, readdirSync, realpathSync } from "node:fs";
import { join } from "node:path";
import { PUBLISHED_GO_MODULE, go, initGoModule } from "./languages/go.ts";
import { BUILD_CLASSPATH, mvn, programPom } from "./languages/jvm.ts";
import { PACKAGE, scratch, write } from "./support/paths.ts";
import { run } from "./support/processes.ts";

export const installed = (name: string): string => realpathSync(join(PACKAGE, "node_modules", name));

/** Prints how much of a published API was found, for the log of a run. */
export function printScore(what: string, found: number, total: number): void {
  process.stdout.write(`${what}: ${found} of ${total}\n`);
}

/** Each exported declaration of a Go SDK, or of the published one, after the file that has it and a tab. */
export async function goApi(sdk: string, published: boolean): Promise<string[]> {
  const folder = scratch("go-api");
  await initGoModule(folder, published ? [] : [sdk], sdk);
  copyFileSync(join(PACKAGE, "tools/go-api/main.go"), join(folder, "main.go"));
  return (
    await run("go", ["run", ".", PUBLISHED_GO_MODULE], {
      cwd: folder,
      env: { GOFLAGS: "-trimpath -buildvcs=false -mod=mod" },
    })
  )
    .trim()
    .split("\n");
}

/** A module that builds one of the Go tools here, or a tool of one of its requirements. */
export async function goToolModule(name: string, requirement: string): Promise<string> {
  const folder = scratch(name);
  await go(folder, "mod", "init", name);
  await go(folder, "get", requirement);
  return folder;
}

/** Unpacks the classes of the published Java SDK. `like` is a Java SDK of ours, whose build settings serve. */
export async function publishedJavaClasses(like: string): Promise<string> {
  const folder = scratch("published-java");
  write(
    join(folder, "pom.xml"),
    programPom(like, ["<groupId>com.pulumi</groupId><artifactId>kubernetes</artifactId><version>4.0.0</version>"]),
  );
  await mvn(folder, BUILD_CLASSPATH, "-Dmdep.outputFile=classpath", "-DincludeArtifactIds=kubernetes");
  mkdirSync(join(folder, "classes"));
  await run("jar", ["xf", readFileSync(join(folder, "classpath"), "utf8")], { cwd: join(folder, "classes") });
  return join(folder, "classes");
}

/** The public classes and members in a folder of class files, each as `Class` or `Class member`, as javap prints them. */
export async function javaApi(classes: string, pattern = /\.class$/): Promise<Set<string>> {
  const files = readdirSync(classes, { recursive: true, encoding: "utf8" }).filter((path) => pattern.test(path));
  const api = new Set<string>();
  for (let start = 0; start < files.length; start += 4000) {
    let owner = "";
    for (const line of (await run("javap", ["-public", ...files.slice(start, start + 4000)], { cwd: classes })).split(
      "\n",
    )) {
      if (line.endsWith("{"))
        owner = line.startsWith("public") ? (/(?:class|interface) ([\w.$]+)/.exec(line)?.[1] ?? "") : "";
      if (owner !== "" && /[{;]$/.test(line)) api.add(`${owner} ${line.trim()}`);
    }
  }
  return api;
}
