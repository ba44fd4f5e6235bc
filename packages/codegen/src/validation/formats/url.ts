// URLs as Go reads them. A browser's parser accepts other texts, and rewrites them.
import { isIPv6 } from "node:net";

export interface Url {
  readonly scheme: string;
  /** With its port. */
  readonly host: string;
  readonly path: string;
  readonly query: string;
}

const BAD_ESCAPE = /%(?![\da-f]{2})/i;
const USER = /^[\w.:~!$&'()*+,;=%@-]*$/;
const HOST = /^(?:[\w.:~!$&'()*+,;=[\]<>"-]|\P{ASCII}|%(?:25|[89a-fA-F][\da-fA-F]))*$/u;

function isAuthority(user: string, host: string): boolean {
  const [, address = "", afterAddress] = /^[^[]*\[(.*?)(?:%25.+)?\]([^\]]*)$/s.exec(host) ?? [];
  if (host.includes("[") && !isIPv6(address)) return false;
  const port = afterAddress ?? /:[^:]*$/.exec(host)?.[0] ?? "";
  return (
    /^(?::\d*)?$/.test(port) && HOST.test(host.replace(/^[^[]*\[/, "[")) && USER.test(user) && !BAD_ESCAPE.test(user)
  );
}

/** An absolute URL or an absolute path, as in a request. There, `//` starts a host only after a scheme. */
export function parseUrl(text: string, isRequest = true): Url | undefined {
  if (/[^ -~\P{ASCII}]/u.test(text)) return undefined;
  if (text === "*") return { scheme: "", host: "", path: text, query: "" };
  const [, written = "", rest = "", query = ""] = /^(?:([a-z][a-z\d+.-]*):)?([^?]*)(?:\?(.*))?$/is.exec(text) ?? [];
  const scheme = written.toLowerCase();
  if (!rest.startsWith("/")) return scheme ? { scheme, host: "", path: "", query } : undefined;
  const mayHaveHost = scheme !== "" || !(isRequest || rest.startsWith("///"));
  const [, user = "", host = "", path = rest] = (mayHaveHost && /^\/\/(?:([^/]*)@)?([^/]*)(.*)$/s.exec(rest)) || [];
  return isAuthority(user, host) && !BAD_ESCAPE.test(path) ? { scheme, host, path, query } : undefined;
}
