import { createHash } from "node:crypto";
import { EnvHttpProxyAgent } from "undici";
import { displayUrl } from "../../diagnostics/credentials.ts";
import { CodegenError, causeOf, failure } from "../../diagnostics/diagnostic.ts";
import type { Source } from "../text/text.ts";
import { describeStatus, get } from "./http.ts";
import type { Network } from "./network.ts";

/** Downloads through the proxy that `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY` choose. */
export async function download(
  url: string,
  network: Network,
  sha256?: string,
  file: string = displayUrl(url),
): Promise<Source> {
  let agent: EnvHttpProxyAgent | undefined;
  network.onProgress(`downloading ${file}`);
  try {
    if (!URL.canParse(url))
      throw new Error("the URL is malformed; in a password, write / as %2F, ? as %3F and # as %23");
    const dispatcher = (agent = new EnvHttpProxyAgent({ proxyTunnel: false }));
    const start = new URL(url);
    const accessTo = (target: URL): { dispatcher: EnvHttpProxyAgent } => {
      // A redirect keeps the user and the password only within their origin.
      if (target.origin === start.origin) Object.assign(target, { username: start.username, password: start.password });
      return { dispatcher };
    };
    const { status, body } = await get(start, file, accessTo, network);
    if (status >= 300) throw new Error(describeStatus(status));
    if (sha256 !== undefined) checkDigest(body, sha256);
    return body;
  } catch (error) {
    if (error instanceof CodegenError) throw error;
    throw failure("download-failed", `can't download it: ${causeOf(error)}`, { file });
  } finally {
    await agent?.destroy();
  }
}

export function checkDigest(source: Source, expected: string): void {
  const actual = createHash("sha256").update(source.bytes).digest("hex");
  if (actual !== expected.toLowerCase()) {
    throw failure("checksum-mismatch", `its SHA-256 is ${actual}, but the config pins ${expected}`, {
      file: source.name,
    });
  }
}
