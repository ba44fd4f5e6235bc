// Builds a project that `convert` wrote with its own build files, checks its formatting, and gives it a driver.
import { copyFileSync, mkdirSync, readFileSync, readdirSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { assertFormatted, go } from "./languages/go.ts";
import { BUILD_CLASSPATH, javaDriver, kotlinBridge, mvn } from "./languages/jvm.ts";
import type { Driver } from "./languages/programs.ts";
import { assertTypesHold, pipInstall, python, pythonPath } from "./languages/python.ts";
import { PACKAGE, ROOT, codegen, scratch, tsc, write } from "./support/paths.ts";
import { run } from "./support/processes.ts";
import { type Language, type Workspace, workspaceAt } from "./workspace.ts";

/** The name under which the driver runs a project's program. */
export const PROJECT = "manifests";

const program = (path: string): string => join(PACKAGE, "programs", path);

async function buildTypeScript(folder: string): Promise<Driver> {
  await run(process.execPath, [join(ROOT, "node_modules/prettier/bin/prettier.cjs"), "--no-config", "--check", "."], {
    cwd: folder,
  });
  mkdirSync(join(folder, "node_modules/@pulumi"), { recursive: true });
  symlinkSync(join(folder, "sdk"), join(folder, "node_modules/@pulumi/kubernetes"));
  for (const project of [join(folder, "sdk"), folder]) await tsc("--project", project);
  write(join(folder, `programs/${PROJECT}.js`), 'require("../bin/index.js");');
  copyFileSync(program("ts/driver.cjs"), join(folder, "driver.cjs"));
  return [process.execPath, join(folder, "driver.cjs")];
}

async function buildGo(folder: string): Promise<Driver> {
  await assertFormatted(folder);
  const main = readFileSync(join(folder, "main.go"), "utf8");
  write(
    join(folder, "main.go"),
    main.replace("func main() {\n\tpulumi.Run(stack)", `func init() {\n\tprograms["${PROJECT}"] = stack`),
  );
  copyFileSync(program("go/driver.go"), join(folder, "driver.go"));
  await go(folder, "build", "-o", "driver", ".");
  return [join(folder, "driver")];
}

async function buildJvm(folder: string, language: "java" | "kotlin"): Promise<Driver> {
  write(join(folder, "src/main", language, "driver/Driver.java"), readFileSync(program("java/Driver.java"), "utf8"));
  if (language === "kotlin") write(join(folder, "src/main/kotlin", PROJECT, "App.kt"), kotlinBridge(PROJECT));
  await mvn(folder, "compile", BUILD_CLASSPATH, "-Dmdep.outputFile=target/classpath");
  return javaDriver(folder);
}

async function buildPython(folder: string): Promise<Driver> {
  await python(["-m", "ruff", "format", "--diff", "--no-cache", "--no-respect-gitignore", "."], { cwd: folder });
  const site = scratch("site");
  await pipInstall(site, join(folder, "sdk"));
  await assertTypesHold(folder, site, sourceFiles(folder, "python"));
  write(join(folder, `programs/${PROJECT}_program.py`), 'import runpy\nrunpy.run_path("__main__.py")\n');
  copyFileSync(program("python/driver.py"), join(folder, "driver.py"));
  return ["env", `PYTHONPATH=${site}`, await pythonPath(), join(folder, "driver.py")];
}

const SOURCE_ENDINGS = { ts: ".ts", go: ".go", java: ".java", kotlin: ".kt", python: ".py" };

/** The program's own source files. */
export const sourceFiles = (folder: string, language: Language): string[] =>
  readdirSync(folder, { recursive: true, encoding: "utf8" }).filter(
    (path) => path.endsWith(SOURCE_ENDINGS[language]) && !/^(?:sdk|bin|node_modules)\//.test(path),
  );

export interface Project extends Workspace {
  readonly longestFile: number;
}

/** `args` are those of `convert`. */
export async function buildProject(language: Language, args: readonly string[]): Promise<Project> {
  const folder = scratch(`project-${language}`);
  await codegen("convert", ...args, "--lang", language, "--out", folder);
  return compileProject(language, folder);
}

/** The project's config must give the SDK that it came with. */
export async function compileProject(language: Language, folder: string): Promise<Project> {
  await codegen("--config", join(folder, "codegen.config.yaml"), "--check");
  const lengths = sourceFiles(folder, language).map(
    (path) => readFileSync(join(folder, path), "utf8").split("\n").length,
  );
  const driver = await (language === "java" || language === "kotlin"
    ? buildJvm(folder, language)
    : { ts: buildTypeScript, go: buildGo, python: buildPython }[language](folder));
  return { ...workspaceAt(folder, ["env", `--chdir=${folder}`, ...driver]), longestFile: Math.max(...lengths) };
}
