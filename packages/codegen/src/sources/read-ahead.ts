import { opensAsJson } from "../common/document.ts";
import type { Parsed } from "./text/parsed.ts";
import { type Source, unpacked } from "./text/text.ts";

export type Read = () => Source | Promise<Source>;

/** YAML parsers that work beside the caller. */
export interface Parsers {
  /** How many may work at once. */
  readonly count: number;
  start(count: number): Promise<StartedParsers>;
}

interface StartedParsers {
  parse(source: Source): Promise<Parsed | undefined>;
  stop(): Promise<void>;
}

/** Another parser has to warm up first, so it pays only when more YAML than this is still to come. */
const MIN_YAML_BYTES = 8e6;
/** The first files tell how large the others are likely to be. */
const SAMPLE_FILES = 3;

export interface Ahead {
  readonly source: Source;
  /** Set if another parser has parsed it. */
  readonly yaml: Parsed | undefined;
}

/** Gives each source in turn. The next ones are fetched and unpacked meanwhile, and much YAML goes to the other parsers. */
export class ReadAhead {
  private readonly waiting: Read[];
  private readonly started: Promise<Ahead>[] = [];
  private readonly parsers: Parsers | undefined;
  private pool: Promise<StartedParsers> | undefined;
  private seen = { files: 0, yamlBytes: 0 };

  constructor(reads: readonly Read[], parsers: Parsers | undefined) {
    this.waiting = [...reads];
    this.parsers = parsers;
  }

  next(): Promise<Ahead> {
    for (const read of this.waiting.splice(
      0,
      (this.pool && this.parsers ? 4 * this.parsers.count : 2) - this.started.length,
    )) {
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
    if (this.parsers && files >= SAMPLE_FILES && (yamlBytes / files) * this.waiting.length > MIN_YAML_BYTES)
      this.pool ??= this.parsers.start(Math.min(this.parsers.count, this.waiting.length));
    // A view would pass with all of the buffer behind it.
    const own = (): Source => ({ name: source.name, bytes: new Uint8Array(source.bytes) });
    return { source, yaml: isYaml ? await (await this.pool)?.parse(own()) : undefined };
  }
}
