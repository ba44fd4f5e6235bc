import { once } from "node:events";
import { Worker } from "node:worker_threads";
import { type Batch, writeBatch } from "./batch.ts";

const BATCH_BYTES = 256 * 1024;
/** Beyond this many waiting batches the caller writes too, which bounds the memory that they hold. */
const MAX_WAITING = 8;
/** A thread costs more to start than it saves on fewer files. */
const FILES_BEFORE_THREAD = 1000;

/** Writes files on a second thread while the caller renders more. For a JVM SDK, the system calls are a third of the run. */
export class FileWriter {
  private readonly files: [path: string, content: Buffer][] = [];
  private size = 0;
  private count = 0;
  private thread: { readonly worker: Worker; readonly exited: Promise<unknown> } | undefined;
  private readonly waiting = new Int32Array(new SharedArrayBuffer(4));
  private readonly hasSpareCore: boolean;

  constructor(hasSpareCore: boolean) {
    this.hasSpareCore = hasSpareCore;
  }

  add(path: string, content: Buffer): void {
    this.files.push([path, content]);
    this.size += content.length;
    this.count++;
    if (this.size < BATCH_BYTES) return;
    const batch = this.takeBatch();
    if (!this.hasSpareCore || this.count < FILES_BEFORE_THREAD || Atomics.load(this.waiting, 0) >= MAX_WAITING)
      return writeBatch(batch);
    Atomics.add(this.waiting, 0, 1);
    send(this.startedWorker(), batch);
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
    this.size = 0;
    return this.files.splice(0);
  }
}

/** Lays the contents end to end in one buffer, which passes to the thread without another copy. */
function send(worker: Worker, batch: Batch): void {
  const bytes = Buffer.allocUnsafeSlow(batch.reduce((size, [, content]) => size + content.length, 0));
  let offset = 0;
  const packed: Batch = batch.map(([path, content]) => {
    bytes.set(content, offset);
    return [path, bytes.subarray(offset, (offset += content.length))];
  });
  worker.postMessage(packed, [bytes.buffer]);
}
