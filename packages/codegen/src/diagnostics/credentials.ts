// A URL can hold a credential in its user, its password, its query, or any folder of its path.

/** Also true for a URL with a mistyped or missing scheme. */
export const looksLikeUrl = (text: string): boolean => /^[A-Za-z]{2,}(?::\/|\/\/|;\/)|^[^/\\]{2,}:[^\\]*@/.test(text);

/** The scheme and the host, and the file's name if it has the ending of one. */
export function displayUrl(text: string): string {
  const url = /^[a-z]+:\/\//i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
  // An unescaped `/`, `?` or `#` in a password makes the user read as the host.
  if (!url || /^[^/]*\/\/[^/?#]*:[^/?#@]*[/?#].*@/.test(text)) return `${/^[a-z]+\W\/+/i.exec(text)?.[0] ?? ""}…`;
  const folders = url.pathname.split("/").slice(1);
  const file = /\.(?:json|ya?ml)(?:\.gz)?$/i.test(url.pathname) ? folders.pop() : "";
  return `${url.protocol}//${url.host}/${[folders.join("") && "…", file].filter(Boolean).join("/")}`;
}

/** For a message that quotes what the user typed. */
export const withoutUrlSecrets = (message: string): string =>
  message.replace(/\b[a-z]{2,}:\/\/?[^\s"']*/gi, (url) => (/^https?:|@/i.test(url) ? displayUrl(url) : url));

/** For a URL that the user chose to put into a package. The user of an SSH address, such as `git`, is no secret. */
export const withoutUserInfo = (url: string): string =>
  url.replace(/^((?:[\w+]+:\/\/)?)(.*)@(?!sha256:)(?=[^/]*[.:/])/, (whole, scheme: string, user: string) => {
    const isSsh = scheme === "" || /ssh/i.test(scheme);
    return user.includes(":") || (!isSsh && !user.includes("/")) ? scheme : whole;
  });

/** Folders that are too common to be anyone's secret. */
const COMMON_FOLDERS = ["", "charts", "helm", "helm-charts", "stable"];

/** An input as the config file has it. Anything else, such as a document in memory, has no address. */
type Addressed = string | { readonly url?: string; readonly chart?: string; readonly repository?: string | undefined };

/**
 * Whether an input's address must stay out of what codegen writes. A token can't be told from an ordinary folder, so
 * each folder counts as one, unless it is a common word or the chart's own name.
 */
export function mayHoldToken(input: Addressed): boolean {
  const { url = "", chart = url, repository } = typeof input === "string" ? { url: input } : input;
  const address = repository ? `helm:${repository}/${chart}` : chart;
  const bare = address.replace(/^helm:/, "");
  if (!looksLikeUrl(bare)) return false;
  const [, host, path = ""] = /^[a-z]+:\/\/([\w.-]+(?::\d+)?|\[[\d:a-f]+\](?::\d+)?)(\/[^?#]*)?$/i.exec(bare) ?? [];
  if (host === undefined) return true;
  const folders = path.split("/");
  const last = folders.pop() ?? "";
  // The last part must be a chart's name, a chart's archive as Helm names it, or a schema's file.
  const named = /^(?:helm|oci):/.test(address) ? /^([\w.-]+)(?:[:@]|$)/ : /^([\w.-]+?)-v?\d+\.\d+\.\d+[\w.+-]*\.tgz$/;
  const name = named.exec(last)?.[1];
  if (name === undefined && !/^$|\.(?:json|ya?ml)(?:\.gz)?$/i.test(last)) return true;
  return folders.some((folder) => folder !== name && !COMMON_FOLDERS.includes(folder));
}
