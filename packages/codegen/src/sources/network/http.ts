import { STATUS_CODES } from "node:http";
import { unescape } from "node:querystring";
import { setTimeout } from "node:timers/promises";
import { type Dispatcher, request } from "undici";
import manifest from "../../../package.json" with { type: "json" };
import { readStream } from "../text/files.ts";
import { type Source, unpacked } from "../text/text.ts";
import type { Network } from "./network.ts";

/** How to reach one origin, and what only that origin may get. */
export interface Access {
  readonly dispatcher: Dispatcher;
  readonly headers?: Readonly<Record<string, string | readonly string[]>>;
}

export interface Answer {
  readonly status: number;
  readonly body: Source;
}

/** kubectl's numbers. */
const MAX_REDIRECTS = 10;
const MAX_RETRIES = 10;
const REDIRECTS = [301, 302, 303, 307, 308];

export const basicAuthorization = (user: string, password: string): string =>
  `Basic ${Buffer.from(`${user}:${password}`).toString("base64")}`;

export const describeStatus = (status: number): string =>
  `the server answered ${status} ${STATUS_CODES[status] ?? ""}`.trim();

function secondsToWait(status: number, retryAfter: unknown): number | undefined {
  if ((status !== 429 && status < 500) || typeof retryAfter !== "string") return undefined;
  const seconds = /^\d+$/.test(retryAfter) ? Number(retryAfter) : (Date.parse(retryAfter) - Date.now()) / 1000;
  return Number.isNaN(seconds) ? undefined : Math.max(0, seconds);
}

/** A GET that follows redirects, and waits as a busy server asks. `name` stands for the URL in messages. */
export async function get(start: URL, name: string, accessTo: (url: URL) => Access, network: Network): Promise<Answer> {
  let [url, redirects, retries] = [start, 0, 0];
  for (;;) {
    const { status, headers, body } = await requestOnce(url, name, accessTo(url), network);
    const wait = secondsToWait(status, headers["retry-after"]);
    if (REDIRECTS.includes(status) && typeof headers["location"] === "string") {
      if (++redirects > MAX_REDIRECTS) throw new Error(`the server redirects more than ${MAX_REDIRECTS} times`);
      url = new URL(headers["location"], url);
    } else if (wait === undefined || ++retries > MAX_RETRIES) return { status, body };
    else if (wait > network.timeoutSeconds)
      throw new Error(`${describeStatus(status)}, and asks to wait ${Math.ceil(wait)} s (--timeout allows more)`);
    else await setTimeout(wait * 1000);
  }
}

/** One request: a GET, or with `mergePatch` a PATCH. */
export async function requestOnce(
  url: URL,
  name: string,
  access: Access,
  network: Network,
  mergePatch?: object,
): Promise<Answer & { headers: Record<string, unknown> }> {
  const signal = AbortSignal.timeout(network.timeoutSeconds * 1000);
  // As in browsers and in kubectl, the URL's own user goes before any other.
  const own = url.username + url.password && {
    authorization: basicAuthorization(unescape(url.username), unescape(url.password)),
  };
  const sent = {
    "user-agent": `codegen/${manifest.version}`,
    accept: "*/*",
    "accept-encoding": "gzip",
    ...(mergePatch && { "content-type": "application/merge-patch+json" }),
    ...access.headers,
    ...own,
  };
  try {
    const options = { dispatcher: access.dispatcher, headers: sent, signal, headersTimeout: 0, bodyTimeout: 0 };
    const { statusCode, headers, body } = await request(url, {
      ...options,
      ...(mergePatch && { method: "PATCH", body: JSON.stringify(mergePatch) }),
    });
    const source = await readStream(name, withProgress(body, name, network));
    const bytes = (headers["content-encoding"] === "gzip" ? await unpacked(source) : source).bytes;
    return { status: statusCode, headers, body: { name, bytes } };
  } catch (error) {
    if (!signal.aborted) throw error;
  }
  throw new Error(`no complete answer within ${network.timeoutSeconds} s (--timeout allows more)`);
}

async function* withProgress(
  body: AsyncIterable<Uint8Array>,
  name: string,
  network: Network,
): AsyncIterable<Uint8Array> {
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    network.onProgress(`downloading ${name} (${(size / 1e6).toFixed(1)} MB)`);
    yield chunk;
  }
}
