// The thread behind `FileWriter`. A failed write ends it, and reaches the writer as its error.
import { parentPort, workerData } from "node:worker_threads";
import { type Batch, writeBatch } from "./batch.ts";

parentPort?.on("message", (batch: Batch | null) => {
  if (!batch) return parentPort?.close();
  writeBatch(batch);
  Atomics.sub(workerData as Int32Array, 0, 1);
});
