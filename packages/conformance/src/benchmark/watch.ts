// How long --watch takes from a saved CRD to its summary, beside a whole run over the same files.
import { spawn } from "node:child_process";
import { readdirSync } from "node:fs";
import { basename, join } from "node:path";
import { createInterface } from "node:readline";
import { readText } from "../objects.ts";
import { CLI, crdProjects, scratch, write } from "../support/paths.ts";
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

export async function benchmarkWatch(): Promise<void> {
  printHeader("--watch over the CRD corpus", "Languages", "Changed", "A whole run", "--watch", "Times as fast");
  for (const languages of ["ts", "all"]) {
    const cwd = unpackedCorpus();
    const args = [CLI, "crds", "--lang", languages];
    const child = spawn(process.execPath, [...args, "--watch"], { cwd, stdio: ["ignore", "pipe", "inherit"] });
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
    async function untilWatching(): Promise<void> {
      for (let line = await lines.next(); !line.done; line = await lines.next())
        if (line.value.startsWith("Watching")) return;
      throw new Error("--watch ended");
    }
    const times = new Map<string, number[]>();
    try {
      await untilWatching();
      for (const [project, pattern] of Object.entries(CHANGED)) {
        const folder = join(cwd, "crds", project);
        const file = join(folder, readdirSync(folder).find((name) => pattern.test(name)) ?? "");
        const text = readText(file);
        for (let round = 0; round < ROUNDS; round++) {
          const start = performance.now();
          write(file, text.replace(/^( +)apiVersion:\n/m, `$1round${round}: { type: string }\n$&`));
          await untilWatching();
          times.set(project, [...(times.get(project) ?? []), (performance.now() - start) / 1000]);
        }
      }
    } finally {
      child.kill();
    }
    const { whole } = await measure({ whole: { command: [process.execPath, ...args], cwd } }, ROUNDS);
    for (const [project, samples] of times) {
      const seconds = median(samples);
      printRow(
        languages,
        project,
        `${whole.seconds.toFixed(2)} s`,
        `${seconds.toFixed(2)} s`,
        (whole.seconds / seconds).toFixed(1),
      );
    }
  }
}
