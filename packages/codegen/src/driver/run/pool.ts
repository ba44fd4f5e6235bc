import { availableParallelism } from "node:os";
import { failure } from "../../diagnostics/diagnostic.ts";
import type { Parsers } from "../../sources/read-ahead.ts";

/** How many threads a run may keep busy. */
export function threadCount(): number {
  const given = process.env["CODEGEN_THREADS"];
  if (given && !/^[1-9]\d{0,2}$/.test(given)) throw failure("usage", "CODEGEN_THREADS must be a number from 1 to 999");
  return given ? Number(given) : availableParallelism();
}

export interface Pool {
  /** Calls a function that `worker.ts` exports. It rejects if any thread of the pool dies. */
  run<T>(name: "readYaml" | "planShare", argument: unknown): Promise<T>;
  /** After this, no thread writes anything more. */
  stop(): Promise<void>;
}

export async function startPool(size: number): Promise<Pool> {
  const { Tinypool } = await import("tinypool");
  const filename = new URL("./worker.js", import.meta.url).href;
  const pool = new Tinypool({ filename, minThreads: size, maxThreads: size, concurrentTasksPerWorker: 2 });
  // The pool notices a thread that throws, but would wait forever for one that exits.
  const waiting = new Set<(error: Error) => void>();
  let death: Error | undefined;
  // An idle thread's error is followed by its exit.
  pool.on("error", () => undefined);
  for (const worker of pool.threads) {
    worker.once("exit", () => {
      death = new Error("a worker thread ended early");
      for (const reject of waiting) reject(death);
    });
  }
  return {
    run: (name, argument) =>
      new Promise((resolve, reject) => {
        if (death) return reject(death);
        waiting.add(reject);
        pool
          .run(argument, { name })
          .then(resolve, reject)
          .finally(() => waiting.delete(reject));
      }),
    stop: async () => void (await Promise.all(pool.threads.map((worker) => worker.terminate()))),
  };
}

export const yamlParsers = (count: number): Parsers => ({
  count,
  async start(size) {
    const pool = await startPool(size);
    return { parse: (source) => pool.run("readYaml", source), stop: pool.stop };
  },
});
