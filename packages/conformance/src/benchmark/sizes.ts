// How the cost grows along each axis of an input's size. Every run has a heap of at most 1 GB.
import { rmSync } from "node:fs";
import { join } from "node:path";
import { CLI, corpus, scratch, write } from "../support/paths.ts";
import { attempt, run } from "../support/processes.ts";
import { type Job, ROUNDS, measure, printHeader, printRow, spell } from "./measure.ts";

/** The smaller size of each axis. */
const SCHEMA_AXES = {
  fields: 5000,
  "enum-values": 5000,
  "colliding-fields": 1000,
  "colliding-values": 2000,
  "field-chain": 2000,
  "ref-chain": 1000,
  "dangling-refs": 1000,
};
const MANIFEST_AXES = { namespaces: 1000, "config-map-keys": 5000 };

export async function benchmarkSizes(): Promise<void> {
  const folder = scratch("sizes");
  const out = join(folder, "out");
  const job = (...args: string[]): Job => ({
    command: [process.execPath, "--max-old-space-size=1024", CLI, ...args],
    prepare: () => rmSync(out, { recursive: true, force: true }),
    exitCodes: [0, 1, 2],
  });
  const input = async (...args: string[]): Promise<string> =>
    write(
      join(folder, `${args.join("-")}.json`),
      await run(process.execPath, [corpus("../faults/sizes.mjs"), ...args]),
    );
  const generate = (file: string): Job => job(file, "--lang", "ts", "--out", out);
  const works: Record<string, (axis: string, size: string) => Promise<Job>> = {
    generate: async (axis, size) => generate(await input(axis, size)),
    diff: async (axis, size) => job("diff", await input(axis, size), await input(axis, size, "changed")),
    convert: async (axis, size) => job("convert", await input(axis, size), "--lang", "ts"),
  };
  async function outcomeOf({ command: [command, ...args] }: Job): Promise<string> {
    const { code, stderr } = await attempt(command, args);
    if (code === 2 && !stderr.includes("limit-exceeded")) throw new Error(stderr);
    return code === 2 ? ", refused" : "";
  }

  printHeader("Sizes", "Axis", "Work", "Size", "Cost", "At ten times the size", "Time grows");
  for (const [axis, size] of Object.entries({ ...SCHEMA_AXES, ...MANIFEST_AXES })) {
    for (const [name, work] of Object.entries(works).filter(
      ([title]) => (title === "convert") === axis in MANIFEST_AXES,
    )) {
      const jobs = { small: await work(axis, String(size)), large: await work(axis, String(size * 10)) };
      const { small, large } = await measure(jobs, ROUNDS);
      printRow(
        axis,
        name,
        String(size),
        spell(small),
        spell(large) + (await outcomeOf(jobs.large)),
        (large.seconds / small.seconds).toFixed(1),
      );
    }
  }
  const aliases = generate(corpus("../faults/yaml/alias-tree.yaml"));
  printRow(
    "alias-tree",
    "generate",
    "",
    spell((await measure({ aliases }, ROUNDS)).aliases) + (await outcomeOf(aliases)),
    "",
    "",
  );
}
