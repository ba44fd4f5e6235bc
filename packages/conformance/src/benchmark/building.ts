// What an SDK adds to a program with one Deployment, over the bare runtime, beside what the published SDK adds.
import { randomUUID } from "node:crypto";
import { appendFileSync, cpSync, mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { GO_ENV, PUBLISHED_GO_MODULE, go, initGoModule } from "../languages/go.ts";
import { pipInstall, publishedPython, python, pythonPath } from "../languages/python.ts";
import { CHECK_FLAGS, ROOT, TSC, codegen, publishedSwaggers, scratch, tsc, write } from "../support/paths.ts";
import { run } from "../support/processes.ts";
import { type Cost, type Job, ROUNDS, measure, median, printHeader, printRow } from "./measure.ts";

const PULUMI_GO_PACKAGE = "github.com/pulumi/pulumi/sdk/v3/go/pulumi";
const SUBSET = ["--include", "apps/v1/Deployment", "--no-patch"];
const VARIANTS = { whole: [], subset: SUBSET, leanWhole: ["--lean"], leanSubset: [...SUBSET, "--lean"] };

export async function generated(language: string, ...args: string[]): Promise<string> {
  const folder = scratch(language);
  await codegen(...args, "--lang", language, "--out", folder);
  return join(folder, language);
}

/** A Go cache that holds the runtime alone. Builds here leave gigabytes, which must not stay in the user's cache. */
export async function withCompiledRuntime(module: string): Promise<NodeJS.ProcessEnv> {
  const env = { ...GO_ENV, GOCACHE: scratch("go-cache") };
  await run("go", ["build", PULUMI_GO_PACKAGE], { cwd: module, env });
  return env;
}

/** A declaration that no build has seen, so that Go compiles its package and the importers again. */
export const newGoConstant = (): string => `const Round${randomUUID().replaceAll("-", "")} = 0\n`;

function printShares(step: string, unit: string, { bare, published, ...ours }: Record<string, number>): void {
  const added = (cost = Number.NaN): number => cost - (bare ?? 0);
  const share = (name: string): string => (name in ours ? (added(ours[name]) / added(published)).toFixed(2) : "");
  printRow(step, `${Number(added(published).toPrecision(3))} ${unit}`, ...Object.keys(VARIANTS).map(share));
}

const only = (costs: Record<string, Cost>, key: keyof Cost): Record<string, number> =>
  Object.fromEntries(Object.entries(costs).map(([name, cost]) => [name, cost[key]]));

const medians = (samples: Record<string, number[]>): Record<string, number> =>
  Object.fromEntries(Object.entries(samples).map(([name, values]) => [name, median(values)]));

export const printBuildingHeader = (): void =>
  printHeader(
    "Building with an SDK",
    "Step",
    "The published SDK adds",
    "Share, whole SDK",
    "Share, one kind",
    "Lean, whole SDK",
    "Lean, one kind",
  );

export async function benchmarkTypeScript(): Promise<void> {
  const projects: Record<string, string> = { bare: scratch("bare"), published: scratch("published") };
  for (const [name, flags] of Object.entries(VARIANTS)) {
    const sdk = await generated("ts", ...publishedSwaggers(), ...flags);
    await tsc("--project", sdk);
    const project = (projects[name] = scratch(name));
    mkdirSync(join(project, "node_modules/@pulumi"), { recursive: true });
    symlinkSync(sdk, join(project, "node_modules/@pulumi/kubernetes"));
  }
  const fromRoot = readFileSync(join(ROOT, "examples/ts/index.ts"), "utf8");
  const deep = fromRoot.replace('"@pulumi/kubernetes"', '"@pulumi/kubernetes/apps/v1"').replace("k8s.apps.v1.", "k8s.");
  const BARE = 'import * as pulumi from "@pulumi/pulumi";\nexport const image = pulumi.output("nginx");';
  for (const [step, source] of Object.entries({
    "tsc --noEmit, from the root": fromRoot,
    "tsc --noEmit, by deep import": deep,
  })) {
    const jobs = Object.entries(projects).map(([name, cwd]): [string, Job] => {
      const file = write(join(cwd, "index.ts"), name === "bare" ? BARE : source);
      return [name, { command: [process.execPath, TSC, file, ...CHECK_FLAGS, "--types", "node"], cwd }];
    });
    // A share is a ratio of two differences, so it needs more rounds than a time does.
    printShares(step, "s", only(await measure(Object.fromEntries(jobs), 3 * ROUNDS), "seconds"));
  }

  // The runtime's own load varies by more than an SDK adds, so the process times that part itself.
  const REQUIRE =
    'require("@pulumi/pulumi"); const start = performance.now(); require("@pulumi/kubernetes").apps.v1.Deployment; console.log(performance.now() - start)';
  const times: Record<string, number[]> = { published: [], whole: [], subset: [], leanWhole: [], leanSubset: [] };
  for (let round = 0; round < 7; round++) {
    for (const [name, samples] of Object.entries(times))
      samples.push(Number(await run(process.execPath, ["-e", REQUIRE], { cwd: projects[name] })));
  }
  printShares("require", "ms", medians(times));
}

export async function benchmarkPython(): Promise<void> {
  const sites: Record<string, string> = { bare: scratch("bare"), published: await publishedPython() };
  for (const [name, flags] of Object.entries({ whole: [], subset: SUBSET }))
    await pipInstall((sites[name] = scratch(name)), await generated("python", ...publishedSwaggers(), ...flags));

  // The runtime's own load varies by more than an SDK adds, so the process times that part itself.
  const IMPORT = `import time, pulumi
start = time.perf_counter()
import pulumi_kubernetes as k8s
k8s.apps.v1.Deployment, k8s.apps.v1.DeploymentSpecArgs, k8s.core.v1.ContainerArgs, k8s.meta.v1.ObjectMetaArgs
k8s.apps.v1.outputs.DeploymentSpec, k8s.core.v1.outputs.Container, k8s.meta.v1.outputs.ObjectMeta
print(1000 * (time.perf_counter() - start))`;
  const times: Record<string, number[]> = { published: [], whole: [], subset: [] };
  for (let round = 0; round < 7; round++) {
    for (const [name, samples] of Object.entries(times))
      samples.push(Number(await python(["-c", IMPORT], { env: { PYTHONPATH: sites[name] } })));
  }
  printShares("Python's import", "ms", medians(times));

  const example = readFileSync(join(ROOT, "examples/python/__main__.py"), "utf8");
  const BARE = 'import pulumi\npulumi.export("image", "nginx")\n';
  const jobs: Record<string, Job> = {};
  for (const [name, site] of Object.entries(sites)) {
    const cwd = scratch(name);
    write(join(cwd, "main.py"), name === "bare" ? BARE : example);
    const command = [await pythonPath(), "-m", "mypy", "--cache-dir=/dev/null", "main.py"] as const;
    jobs[name] = { command, cwd, env: { PYTHONPATH: site } };
  }
  const costs = await measure(jobs, ROUNDS);
  printShares("Cold mypy, time", "s", only(costs, "seconds"));
  printShares("Cold mypy, peak memory", "MB", only(costs, "megabytes"));
}

/** The runtime stays in Go's cache. The SDK's packages all depend on its utilities, so a change there rebuilds them. */
export async function benchmarkGo(): Promise<void> {
  const whole = await generated("go", ...publishedSwaggers());
  const lookup = scratch("published");
  await initGoModule(lookup, [], whole);
  const published = scratch("published-copy");
  cpSync(
    (JSON.parse(await go(lookup, "mod", "download", "-json", PUBLISHED_GO_MODULE)) as { Dir: string }).Dir,
    published,
    { recursive: true },
  );
  await run("chmod", ["-R", "u+w", published]);

  const example = readFileSync(join(ROOT, "examples/go/main.go"), "utf8");
  const BARE = `package main\nimport "${PULUMI_GO_PACKAGE}"\nfunc main() { pulumi.Run(func(*pulumi.Context) error { return nil }) }\n`;
  const env = await withCompiledRuntime(whole);
  const jobs: Record<string, Job> = {};
  for (const [name, sdk] of Object.entries({
    bare: whole,
    published,
    whole,
    subset: await generated("go", ...publishedSwaggers(), ...SUBSET),
    leanWhole: await generated("go", ...publishedSwaggers(), ...VARIANTS.leanWhole),
    leanSubset: await generated("go", ...publishedSwaggers(), ...VARIANTS.leanSubset),
  })) {
    const cwd = scratch(name);
    await initGoModule(cwd, [sdk], whole);
    const touch = (): void => {
      const change = newGoConstant();
      write(join(sdk, "go/kubernetes/utilities/round.go"), `package utilities\n${change}`);
      appendFileSync(write(join(cwd, "main.go"), name === "bare" ? BARE : example), change);
    };
    await run("go", ["build", `${PUBLISHED_GO_MODULE}/go/kubernetes/utilities`], { cwd, env });
    jobs[name] = { command: ["go", "build", "-o", "program", "."], cwd, env, prepare: touch };
  }
  const costs = await measure(jobs, ROUNDS);
  printShares("Cold go build, time", "s", only(costs, "seconds"));
  printShares("Cold go build, peak memory", "MB", only(costs, "megabytes"));
}
