// How long --watch takes from a saved CRD to its summary, beside a whole run and beside an earlier commit.
import { spawn } from "node:child_process";
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { readText } from "../objects.ts";
import { PEER_COMMIT, buildCommit } from "../release.ts";
import { CLI, crdProjects, scratch, write } from "../support/paths.ts";
import { stop } from "../support/processes.ts";
import { ROUNDS, measure, median, printHeader, printRow } from "./measure.ts";

/** The prometheus-operator group is one of the corpus's largest, and keda's is of the middle size. */
const CHANGED = { keda: /scaledobjects/, "prometheus-operator": /prometheuses/ };

function unpackedCorpus(): string {
  const folder = scratch("watch");
  for (const project of crdProjects()) {
    for (const file of readdirSync(project))
      write(join(folder, "crds", basename(project), basename(file, ".gz")), readText(join(project, file)));
  }
  return folder;
}

interface Watcher {
  readonly cwd: string;
  /** Saves a CRD with one more field, and returns the seconds until the summary. */
  change(project: keyof typeof CHANGED, round: number): Promise<number>;
  stop(): Promise<void>;
}

async function startWatching(cli: string, languages: string): Promise<Watcher> {
  const cwd = unpackedCorpus();
  const args = [cli, "crds", "--lang", languages, "--watch"];
  const child = spawn(process.execPath, args, { cwd, stdio: ["ignore", "pipe", "ignore"] });
  const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
  async function untilWatching(): Promise<void> {
    for (let line = await lines.next(); !line.done; line = await lines.next())
      if (line.value.startsWith("Watching")) return;
    throw new Error("--watch ended");
  }
  await untilWatching();
  async function change(project: keyof typeof CHANGED, round: number): Promise<number> {
    const folder = join(cwd, "crds", project);
    const file = join(folder, readdirSync(folder).find((name) => CHANGED[project].test(name)) ?? "");
    const text = readText(file).replace(/^( +)apiVersion:\n/m, `$1round${round}: { type: string }\n$&`);
    const start = performance.now();
    write(file, text);
    await untilWatching();
    return (performance.now() - start) / 1000;
  }
  return { cwd, change, stop: () => stop(child) };
}

export async function benchmarkWatch(): Promise<void> {
  const clis = [CLI, join(await buildCommit(PEER_COMMIT), "codegen.js")];
  const columns = ["Languages", "Changed", "A whole run", "--watch", "Times as fast", `Times ${PEER_COMMIT}'s time`];
  printHeader("--watch over the CRD corpus", ...columns);
  for (const languages of ["ts", "ts,go,java,kotlin,python"]) {
    const watchers: Watcher[] = [];
    const times = new Map<string, number[]>();
    try {
      for (const cli of clis) watchers.push(await startWatching(cli, languages));
      for (const project of ["keda", "prometheus-operator"] as const) {
        const samples = watchers.map((): number[] => []);
        for (let round = 0; round < ROUNDS; round++)
          for (const [index, watcher] of watchers.entries()) samples[index]?.push(await watcher.change(project, round));
        times.set(project, samples.map(median));
      }
    } finally {
      for (const watcher of watchers) await watcher.stop();
    }
    const command = [process.execPath, CLI, "crds", "--lang", languages] as const;
    const { whole } = await measure({ whole: { command, cwd: watchers[0]?.cwd } }, ROUNDS);
    for (const [project, [seconds = 0, earlier = 0]] of times) {
      const ratios = [(whole.seconds / seconds).toFixed(1), (seconds / earlier).toFixed(2)];
      printRow(languages, project, `${whole.seconds.toFixed(2)} s`, `${seconds.toFixed(2)} s`, ...ratios);
    }
  }
}
