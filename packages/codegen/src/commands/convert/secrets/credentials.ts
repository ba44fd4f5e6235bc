// Tells a password, a token or a key by its name or by its form.

const CREDENTIAL =
  /(?:pass(?:word|wd|phrase)|token|(?:api|access|private|licen[cs]e|encryption|signing|master|integration|routing)key|(?:client|app|api|jwt|shared|webhook|cookie|session|signing|hmac|consumer)secret)s?$/;
/** In a custom kind these are as often the name of a Secret, or of one of its keys. */
const LIKELY_CREDENTIAL =
  /(?:(?:secret|auth|ssh|tls|client|account|app|shared|fernet|admin|service|root|ca|gossip|security|user)key|secretkeybase|webhooks?ur[li]|credentials?|^secret|dsn|connectionstring)$/;
const LIKELY_LAST_WORD =
  /(?:^|[-_.])(?:pass|pwd|pw|salt)$|[a-z](?:Pass|Pwd|Salt)$|(?:^|_)(?:PASS|PWD|PW|SECRET|SALT|KEY)$/;
const REFERENCE = /existing.*secret|refs?$/i;

const squashed = (name: string): string => name.replace(/[^A-Za-z]/g, "").toLowerCase();

/** `isSetting` is for a chart's value or a variable of the environment, where more names mean a credential. */
export function namesCredential(name: string, isSetting: boolean): boolean {
  if (REFERENCE.test(name)) return false;
  if (CREDENTIAL.test(squashed(name))) return true;
  return isSetting && (LIKELY_CREDENTIAL.test(squashed(name)) || LIKELY_LAST_WORD.test(name));
}

/** Whether the fields of this one only say where a credential is. */
export const namesReference = (name: string): boolean => REFERENCE.test(name);

/** A switch, a file's path, or a placeholder that something else fills in. */
export const standsForNothing = (text: string): boolean =>
  /^(?:|true|false|\$\([\w.-]+\)|\$\{[\w.-]+\}|\{\{[^{}]*\}\}|(?:\/[a-z][a-z\d_.-]*){2,})$/.test(text);

const PRIVATE_KEY = /-----BEGIN [A-Z ]{0,30}PRIVATE KEY/;
/** What follows is no placeholder, as `$VAR`, `{{ x }}`, `<x>` and `%s` are. */
const LITERAL = String.raw`(?![\${<]|%(?![\dA-F]{2}))`;
const URL_WITH_PASSWORD = new RegExp(String.raw`://[^\s/:@"']{0,200}:${LITERAL}[^\s/@"']{1,200}@`, "i");
/** A flag of a command, or a parameter of a URL or a connection string. */
const PARAMETER_WITH_PASSWORD = new RegExp(
  String.raw`(?:password|token|[?&]sig)=["']?${LITERAL}[^\s"'/\\\x60,;&]`,
  "i",
);
/** An Authorization header, a connection string of Go's MySQL driver, and the webhooks of Slack and Discord. */
const OTHER_FORMS =
  /(?:^|Authorization\W{1,4})Bearer [\w.~+/-]{6}|\w:[^\s:@$]{1,200}@tcp\(|hooks\.slack\.com\/services\/\w|discord\.com\/api\/webhooks\/\w/;

/** Deployment tools copy whole objects into annotations, and charts take manifests as text. */
const holdsSecretObject = (text: string): boolean =>
  /kind\\*"?: *\\*"?Secret\b/.test(text) && /\b(?:data|stringData)\\*"?:/.test(text);

export const holdsCredential = (text: string): boolean =>
  [PRIVATE_KEY, URL_WITH_PASSWORD, PARAMETER_WITH_PASSWORD, OTHER_FORMS].some((form) => form.test(text)) ||
  holdsSecretObject(text);

/** Whether a text, such as a config file or a comment, has a line that sets a credential. */
export function setsCredential(text: string): boolean {
  const settings = text.matchAll(/^[ \t#-]{0,80}["']?([\w.-]{1,80})["']? {0,20}[:=] {0,20}["']?([^\s"'#]+)/gm);
  return [...settings].some(
    ([, name = "", value = ""]) =>
      namesCredential(name, false) && !/^[$<[{~]|^null$/.test(value) && !standsForNothing(value),
  );
}
