import { createHash } from "node:crypto";
import { EnvHttpProxyAgent, fetch } from "undici";
import { CodegenError, causeOf, failure } from "../diagnostics/diagnostic.ts";
import { readStream } from "./files.ts";
import type { Source } from "./text.ts";

export interface Network {
  readonly timeoutSeconds: number;
  readonly onProgress: (message: string) => void;
}

/** A URL without the parts that may hold credentials, for messages and manifests. */
export function displayUrl(url: string): string {
  return url.replace(/(?<=\/\/)[^/@]*@/, "").replace(/[?#].*/, "");
}

/** Downloads through the proxy that `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY` choose. */
export async function download(url: string, network: Network, sha256?: string): Promise<Source> {
  const file = displayUrl(url);
  const signal = AbortSignal.timeout(network.timeoutSeconds * 1000);
  let dispatcher: EnvHttpProxyAgent | undefined;
  network.onProgress(`downloading ${file}`);
  try {
    dispatcher = new EnvHttpProxyAgent({ proxyTunnel: false });
    const response = await fetch(url, { dispatcher, signal });
    if (!response.ok || !response.body)
      throw new Error(`the server answered ${response.status} ${response.statusText}`);
    const source = await readStream(file, withProgress(response.body, file, network));
    if (sha256 !== undefined) checkDigest(source, sha256);
    return source;
  } catch (error) {
    if (error instanceof CodegenError) throw error;
    const cause = signal.aborted ? timedOut(network) : causeOf(error).replaceAll(url, file);
    throw failure("download-failed", `can't download it: ${cause}`, { file });
  } finally {
    await dispatcher?.destroy();
  }
}

export function timedOut(network: Network): string {
  return `no complete answer within ${network.timeoutSeconds} s (--timeout allows more)`;
}

async function* withProgress(
  body: AsyncIterable<Uint8Array>,
  file: string,
  network: Network,
): AsyncIterable<Uint8Array> {
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    network.onProgress(`downloading ${file} (${(size / 1e6).toFixed(1)} MB)`);
    yield chunk;
  }
}

function checkDigest(source: Source, expected: string): void {
  const actual = createHash("sha256").update(source.bytes).digest("hex");
  if (actual !== expected.toLowerCase()) {
    throw failure("checksum-mismatch", `its SHA-256 is ${actual}, but the config pins ${expected}`, {
      file: source.name,
    });
  }
}
