// A program on the oldest compiler and runtime that the published SDK takes works with ours.
import { copyFileSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { condaPackage } from "../../src/conda.ts";
import { GO_ENV, PUBLISHED_GO_MODULE, go } from "../../src/languages/go.ts";
import { BUILD_CLASSPATH, mvn, programPom } from "../../src/languages/jvm.ts";
import { PACKAGE, ROOT, codegen, scratch, tsc, write } from "../../src/support/paths.ts";
import { run } from "../../src/support/processes.ts";
import { ROUND_TRIP_EXTENSION, ROUND_TRIP_OUTPUTS } from "../../src/tour.ts";
import { buildWorkspace, programSource } from "../../src/workspace.ts";
import { EXACT } from "../exact.ts";

const KINDS = ["--include", "apps/v1/Deployment,core/v1/{ConfigMap,Service}"];
const example = (path) => readFileSync(join(ROOT, "examples", path), "utf8");

async function generated(language) {
  const folder = scratch("floor");
  await codegen(...KINDS, "--lang", language, "--out", join(folder, "sdk"));
  return { folder, sdk: join(folder, "sdk", language) };
}

const lastJson = (output) => JSON.parse(output.trim().split("\n").at(-1));

test("TypeScript 3.8, which Pulumi's runtime falls back on, with @pulumi/pulumi 3.142", async () => {
  const { folder: cwd, sdk } = await generated("ts");
  await tsc("--project", sdk);
  const tarball = (await run("npm", ["pack", "--silent", "--ignore-scripts", sdk], { cwd })).trim();
  write(join(cwd, "package.json"), "{}");
  await run("npm", ["install", "--prefer-offline", tarball, "@pulumi/pulumi@3.142.0", "typescript@3.8.3"], { cwd });
  const source = `${example("ts/index.ts")}
    export const labelsOf = (chart: k8s.helm.v3.Chart) => chart.getResourceProperty("v1/ConfigMap", "a", "metadata").labels;
    export const fields = () => k8s.fieldsOf(web.spec);`;
  // Of the declarations, only ours are meant for that compiler.
  const printed = await run(
    "sh",
    [
      "-c",
      'node_modules/.bin/tsc "$@" || true',
      "tsc",
      write(join(cwd, "programs/example.ts"), source),
      ..."--strict --target es2018 --module commonjs --types ,".split(" "),
    ],
    { cwd },
  );
  expect(printed.split("\n").filter((line) => /^(?:programs|node_modules\/@pulumi\/kubernetes)\//.test(line))).toEqual(
    [],
  );
  copyFileSync(join(PACKAGE, "programs/ts/driver.cjs"), join(cwd, "driver.cjs"));
  expect(lastJson(await run(process.execPath, ["driver.cjs", "mocks", "example"], { cwd })).outputs.image.value).toBe(
    "nginx",
  );
});

test("Python 3.10, with pulumi 3.231, and Python 3.14", async () => {
  const { folder: cwd, sdk } = await generated("python");
  await run(join(await condaPackage("python", "3.10"), "bin/python"), ["-m", "venv", "env"], { cwd });
  const python = (...args) => run(join(cwd, "env/bin/python"), args, { cwd });
  await python("-m", "pip", "install", "--quiet", sdk, "pulumi==3.231.0");
  write(
    join(cwd, "programs/example_program.py"),
    `${example("python/__main__.py")}\nk8s.helm.v3.Chart, k8s.yaml.ConfigFile, k8s.kustomize.Directory\n`,
  );
  copyFileSync(join(PACKAGE, "programs/python/driver.py"), join(cwd, "driver.py"));
  expect(lastJson(await python("driver.py", "mocks", "example")).outputs.image.value).toBe("nginx");
  expect(readFileSync(join(sdk, "pyproject.toml"), "utf8")).toContain('requires-python = ">=3.10"');

  // How an output tells a field from a dict's method depends on the interpreter, so the newest is tried too.
  await codegen(...ROUND_TRIP_EXTENSION.silos, "--name", "silos", "--lang", "python", "--out", join(cwd, "silos"));
  write(join(cwd, "programs/exact_program.py"), programSource("python", "exact"));
  await run(join(await condaPackage("python", "3.14"), "bin/python"), ["-m", "venv", "newest"], { cwd });
  await run("newest/bin/python", ["-m", "pip", "install", "--quiet", sdk], { cwd });
  for (const interpreter of ["env/bin/python", "newest/bin/python"]) {
    const env = { PYTHONPATH: join(cwd, "silos/python") };
    EXACT.python(lastJson(await run(interpreter, ["driver.py", "mocks", "exact"], { cwd, env })));
  }
});

test("Java, with com.pulumi:pulumi 1.0.0", async () => {
  const programs = { roundtrip: programSource("java", "roundtrip") };
  const { folder, driver } = await buildWorkspace("java", { kubernetes: KINDS, ...ROUND_TRIP_EXTENSION }, programs);
  const runtime = "<groupId>com.pulumi</groupId><artifactId>pulumi</artifactId><version>1.0.0</version>";
  write(join(folder, "oldest/pom.xml"), programPom(join(folder, "sdks/kubernetes/java"), [runtime]));
  await mvn(join(folder, "oldest"), BUILD_CLASSPATH, "-Dmdep.outputFile=classpath");
  const ours = driver
    .at(-2)
    .split(":")
    .filter((path) => path.startsWith(folder) || path.includes("byte-buddy"));
  const classpath = [...ours, readFileSync(join(folder, "oldest/classpath"), "utf8")].join(":");
  const { outputs, error } = lastJson(await run("java", ["-cp", classpath, "driver.Driver", "mocks", "roundtrip"]));
  expect(error).toBeUndefined();
  expect(Object.fromEntries(Object.entries(outputs).map(([name, { value }]) => [name, value]))).toEqual(
    ROUND_TRIP_OUTPUTS,
  );
});

async function requirementsOf(file) {
  const { Go, Require } = JSON.parse(await run("go", ["mod", "edit", "-json", file]));
  return [`go ${Go}`, ...Require.map(({ Path, Version }) => `${Path} ${Version}`)];
}

test("go.mod asks for nothing that the published one does not", async () => {
  const { folder, sdk } = await generated("go");
  const { GoMod } = JSON.parse(await go(folder, "mod", "download", "-json", `${PUBLISHED_GO_MODULE}@v4.32.0`));
  expect(await requirementsOf(GoMod)).toEqual(expect.arrayContaining(await requirementsOf(join(sdk, "go.mod"))));
});

// Each of these compiles Pulumi's SDK anew.
test.each([
  ["1.25.8", "v3.243.0"],
  ["as installed", "v3.277.0"],
])("a program on Go %s and Pulumi's SDK %s builds after one replace [slow]", async (version, runtime) => {
  const { folder: cwd, sdk } = await generated("go");
  const root =
    version === "as installed"
      ? (await go(cwd, "env", "GOROOT")).trim()
      : join(await condaPackage("go-nocgo", version), "go");
  const env = { ...GO_ENV, GOROOT: root, GOTOOLCHAIN: "local", CGO_ENABLED: "0" };
  const thatGo = (...args) => run(join(root, "bin/go"), args, { cwd, env });
  write(join(cwd, "main.go"), example("go/main.go"));
  write(join(cwd, "manifests.go"), programSource("go", "manifests").replace("func stack", "func manifests"));
  await thatGo("mod", "init", "program");
  await thatGo("get", `${PUBLISHED_GO_MODULE}@v4.32.0`, `github.com/pulumi/pulumi/sdk/v3@${runtime}`);
  await thatGo("mod", "tidy");
  await thatGo("mod", "edit", `-replace=${PUBLISHED_GO_MODULE}=${sdk}`);
  await thatGo("build", ".");
  expect(await thatGo("version", "-m", "program")).toContain(`github.com/pulumi/pulumi/sdk/v3\t${runtime}`);
});
