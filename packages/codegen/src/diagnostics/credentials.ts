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

/** For a URL that goes into a package. The user of an SSH address, such as `git`, is no secret. */
export const withoutUserInfo = (url: string): string =>
  url.replace(/^((?:[\w+]+:\/\/)?)(.*)@(?=[^/]*[.:/])/, (whole, scheme: string, user: string) =>
    user.includes(":") || (/http/i.test(scheme) && !user.includes("/")) ? scheme : whole,
  );
