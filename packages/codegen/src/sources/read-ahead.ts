import { opensAsJson } from "../ir/document.ts";
import { type Pool, startPool } from "../threads/pool.ts";
import type { Parsed } from "./parsed.ts";
import { type Source, unpacked } from "./text.ts";

export type Read = () => Source | Promise<Source>;

/** A thread has to warm up to the parser first, so it pays only when more YAML than this is still to come. */
const MIN_YAML_BYTES = 8e6;
/** The first files tell how large the others are likely to be. */
const SAMPLE_FILES = 3;

export interface Ahead {
  readonly source: Source;
  /** Set if another thread has parsed it. */
  readonly yaml: Parsed | undefined;
}

/** Gives each source in turn. The next ones are fetched and unpacked meanwhile, and much YAML is parsed on other threads. */
export class ReadAhead {
  private readonly waiting: Read[];
  private readonly started: Promise<Ahead>[] = [];
  private readonly threads: number;
  private pool: Promise<Pool> | undefined;
  private seen = { files: 0, yamlBytes: 0 };

  constructor(reads: readonly Read[], threads: number) {
    this.waiting = [...reads];
    this.threads = threads;
  }

  next(): Promise<Ahead> {
    for (const read of this.waiting.splice(0, (this.pool ? 4 * this.threads : 2) - this.started.length)) {
      const ahead = this.load(read);
      // The caller meets the failure when its turn comes.
      ahead.catch(() => undefined);
      this.started.push(ahead);
    }
    return this.started.shift() as Promise<Ahead>;
  }

  async stop(): Promise<void> {
    this.waiting.length = 0;
    await (await this.pool)?.stop();
  }

  private async load(read: Read): Promise<Ahead> {
    const source = await unpacked(await read());
    const isYaml = !opensAsJson(new TextDecoder().decode(source.bytes.subarray(0, 256)));
    const { files, yamlBytes } = (this.seen = {
      files: this.seen.files + 1,
      yamlBytes: this.seen.yamlBytes + (isYaml ? source.bytes.length : 0),
    });
    if (this.threads > 1 && files >= SAMPLE_FILES && (yamlBytes / files) * this.waiting.length > MIN_YAML_BYTES)
      this.pool ??= startPool(Math.min(this.threads, this.waiting.length));
    // A view would pass with all of the buffer behind it.
    const own = (): Source => ({ name: source.name, bytes: new Uint8Array(source.bytes) });
    return { source, yaml: isYaml ? await (await this.pool)?.run("readYaml", own()) : undefined };
  }
}
