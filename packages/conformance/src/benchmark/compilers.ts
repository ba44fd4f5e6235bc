// Each compiler on a whole SDK, once, with the runtime already compiled or downloaded.
import { initGoModule } from "../languages/go.ts";
import { TSC, corpus, publishedSwaggers, scratch } from "../paths.ts";
import { run } from "../processes.ts";
import { generated, withCompiledRuntime } from "./building.ts";
import { type Cost, type Job, measure, printHeader, printRow, spell } from "./measure.ts";

const MAVEN: Job["command"] = ["mvn", "--batch-mode", "--quiet", "compile"];

export async function benchmarkCompilers(): Promise<void> {
  printHeader("Compiling the SDK of nine swaggers", "Language", "Cost");
  const commands: Record<string, Job["command"]> = {
    ts: [process.execPath, TSC],
    go: ["go", "build", "./..."],
    java: MAVEN,
  };
  for (const [language, command] of Object.entries(commands)) {
    const cwd = await generated(language, ...publishedSwaggers());
    const env = language === "go" ? await withCompiledRuntime(cwd) : {};
    printRow(language, spell((await measure({ build: { command, cwd, env } }, 1)).build));
  }
}

function printBeside(title: string, { standard, lean }: Record<"standard" | "lean", Cost>): void {
  printHeader(title, "The default", "Lean", "Share of the time", "Share of the memory");
  const share = (cost: keyof Cost): string => (lean[cost] / standard[cost]).toFixed(2);
  printRow(spell(standard), spell(lean), share("seconds"), share("megabytes"));
}

/** Maven's heap is the one that each SDK's own `.mvn/jvm.config` sets. */
export async function benchmarkLeanKotlin(): Promise<void> {
  const jobOf = async (...flags: string[]): Promise<Job> => ({
    command: MAVEN,
    cwd: await generated("kotlin", ...publishedSwaggers(), ...flags),
  });
  printBeside("Kotlin, nine swaggers", await measure({ standard: await jobOf(), lean: await jobOf("--lean") }, 1));
}

/** Each builds over our own base, of the same sort. What it needs of the base counts too. */
export async function benchmarkLeanGo(): Promise<void> {
  let env: NodeJS.ProcessEnv | undefined;
  async function jobOf(baseFlags: readonly string[], flags: readonly string[]): Promise<Job> {
    const base = await generated("go", "--include", "core/v1/*", ...baseFlags);
    const sdk = await generated("go", corpus("crds/prometheus-operator"), ...flags);
    const cwd = scratch("prometheus");
    await initGoModule(cwd, [base, sdk], base);
    env ??= await withCompiledRuntime(base);
    await run("go", ["list", "-deps", "example.com/crds/..."], { cwd, env });
    return { command: ["go", "build", "example.com/crds/..."], cwd, env };
  }
  const jobs = { standard: await jobOf([], []), lean: await jobOf(["--lean"], ["--lean", "--core-types"]) };
  printBeside("Go, prometheus-operator, and with --core-types when lean", await measure(jobs, 1));
}
