import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { type Batch, writeBatch } from "./batch.ts";

const BATCH_BYTES = 256 * 1024;
/** Beyond this many waiting batches the caller writes too, which bounds the memory that they hold. */
const MAX_WAITING = 8;
/** A thread costs more to start than it saves on fewer files. */
const FILES_BEFORE_THREAD = 1000;

/** Writes files beside the work of rendering them. For a JVM SDK, the system calls are a third of the run. */
export class FileWriter {
  private files: [path: string, content: Buffer][] = [];
  private size = 0;
  private count = 0;
  private thread: { readonly worker: Worker; readonly exited: Promise<unknown> } | undefined;
  private readonly waiting = new Int32Array(new SharedArrayBuffer(4));

  add(path: string, content: Buffer): void {
    this.files.push([path, content]);
    this.size += content.length;
    this.count++;
    if (this.size < BATCH_BYTES) return;
    const batch = this.takeBatch();
    if (this.count < FILES_BEFORE_THREAD || Atomics.load(this.waiting, 0) >= MAX_WAITING) return writeBatch(batch);
    Atomics.add(this.waiting, 0, 1);
    this.startedWorker().postMessage(batch, [batch.bytes.buffer]);
  }

  /** Waits until every file is written, and throws if one could not be. */
  async finish(): Promise<void> {
    this.thread?.worker.postMessage(null);
    writeBatch(this.takeBatch());
    await this.thread?.exited;
  }

  /** After this, nothing more is written. */
  async stop(): Promise<void> {
    await this.thread?.worker.terminate();
  }

  private startedWorker(): Worker {
    if (!this.thread) {
      const worker = new Worker(new URL("./writer-thread.js", import.meta.url), { workerData: this.waiting });
      this.thread = { worker, exited: once(worker, "exit") };
      // `finish` reports the failure.
      this.thread.exited.catch(() => undefined);
    }
    return this.thread.worker;
  }

  private takeBatch(): Batch {
    const bytes = Buffer.allocUnsafeSlow(this.size);
    let offset = 0;
    for (const [, content] of this.files) offset += content.copy(bytes, offset);
    const files = this.files.map(([path, { length }]) => [path, length] as const);
    this.files = [];
    this.size = 0;
    return { files, bytes };
  }
}
