import { failure } from "../diagnostics/diagnostic.ts";
import type { Reporter } from "../diagnostics/reporter.ts";
import type { Document } from "../ir/document.ts";
import type { Network } from "./download.ts";
import { listFiles, readFile, readStream } from "./files.ts";
import { parseDocuments } from "./parse.ts";
import { type Source, textOf, unpacked } from "./text.ts";

/** A file, a folder, a URL or `-`; a URL with its checksum; or text that the caller already has. */
export type Input =
  | string
  | { readonly url: string; readonly sha256?: string | undefined }
  | { readonly name: string; readonly content: string | Uint8Array }
  /** Several files that count as one input, as those of a folder do. */
  | { readonly name: string; readonly sources: readonly Source[] };

export interface InputOptions {
  /** With no input, Kubernetes version or cluster, the built-in schema is used. */
  readonly inputs?: readonly Input[] | undefined;
  /** Official swaggers to download and merge. A later one overrides those before it. */
  readonly kubeVersions?: readonly string[] | undefined;
  readonly kubeBaseUrl?: string | undefined;
  /** Read a cluster: `true` for the kubeconfig's current context, or a context's name. */
  readonly cluster?: boolean | string | undefined;
  /** Seconds to wait for each network request. */
  readonly timeout?: number | undefined;
  readonly onProgress?: ((message: string) => void) | undefined;
}

/** The documents of one input. */
export interface ParsedInput {
  readonly name: string;
  readonly documents: readonly Document[];
}

const DEFAULT_TIMEOUT_SECONDS = 60;

export const isUrl = (input: string): boolean => /^https?:\/\//i.test(input);

export const networkOf = ({ timeout, onProgress }: InputOptions): Network => ({
  timeoutSeconds: timeout ?? DEFAULT_TIMEOUT_SECONDS,
  onProgress: onProgress ?? (() => undefined),
});

type Read = () => Source | Promise<Source>;

/** Yields the inputs in the order in which they merge. One that can't be read is reported and left out. */
export async function* readInputs(options: InputOptions, reporter: Reporter): AsyncGenerator<ParsedInput> {
  const network = networkOf(options);
  const inputs: { name: string | undefined; reads: Read[] }[] = [];
  for (const { name, reads } of openers(options, network)) {
    const listed = await reporter.attempt(reads);
    if (listed) inputs.push({ name, reads: listed });
  }
  const nextSource = readingAhead(
    inputs.flatMap(({ reads }) => reads),
    reporter,
  );
  for (const input of inputs) {
    const documents: Document[] = [];
    let { name } = input;
    let complete = true;
    for (const _ of input.reads) {
      const parsed = await reporter.attempt(async () => {
        const source = await nextSource();
        name ??= source.name;
        network.onProgress(`reading ${source.name}`);
        return parseDocuments(source);
      });
      complete &&= parsed !== undefined;
      documents.push(...(parsed ?? []));
    }
    if (name !== undefined && (complete || documents.length > 0)) yield { name, documents };
  }
}

/** Returns a function that gives each source in turn. The next is fetched and unpacked while the caller parses this one. */
function readingAhead(reads: readonly Read[], reporter: Reporter): () => Promise<Source> {
  async function load(read: Read): Promise<Source> {
    const source = await read();
    reporter.addFile(source.name, async () => textOf(await unpacked(source)));
    return unpacked(source);
  }
  const waiting = [...reads];
  const started: Promise<Source>[] = [];
  return () => {
    for (const read of waiting.splice(0, 2 - started.length)) {
      const source = load(read);
      // The caller meets the failure when its turn comes.
      source.catch(() => undefined);
      started.push(source);
    }
    return started.shift() as Promise<Source>;
  };
}

interface Opener {
  /** Set for an input of several sources. */
  readonly name?: string;
  readonly reads: () => Read[] | Promise<Read[]>;
}

function openers(options: InputOptions, network: Network): Opener[] {
  const { cluster, inputs = [] } = options;
  const one = (read: Read): Opener => ({ reads: () => [read] });
  const fromUrl = (url: string, sha256?: string): Opener =>
    one(async () => (await import("./download.ts")).download(url, network, sha256));
  if (inputs.filter((input) => input === "-").length > 1)
    throw failure("usage", "standard input can be read only once");

  const versions = (options.kubeVersions ?? []).map((version) =>
    one(async () => (await import("./kube-version.ts")).readKubeVersion(version, options.kubeBaseUrl, network)),
  );
  const clusterReads = async (): Promise<Read[]> => {
    const { readCluster } = await import("./cluster.ts");
    const sources = await readCluster(typeof cluster === "string" ? cluster : undefined, network);
    return sources.map((source) => () => source);
  };
  const given = inputs.map((input): Opener => {
    if (input === "-") return one(() => readStream("<stdin>", process.stdin));
    if (typeof input === "string") {
      return isUrl(input)
        ? fromUrl(input)
        : { name: input, reads: () => listFiles(input).map((path) => () => readFile(path)) };
    }
    if ("sources" in input) return { name: input.name, reads: () => input.sources.map((source) => () => source) };
    if ("url" in input) return fromUrl(input.url, input.sha256);
    return one(() => ({ name: input.name, bytes: Buffer.from(input.content) }));
  });
  return [...versions, ...(cluster ? [{ name: "cluster", reads: clusterReads }] : []), ...given];
}
