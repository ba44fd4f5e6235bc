// Finds the values of Secrets in other texts.
import { namesCredential } from "./credentials.ts";
import type { Leaf } from "./leaves.ts";

/** A shorter value is in other texts by chance. */
const MIN_LENGTH = 6;
/** So is a plain word, unless it is this long or its name says that it is a credential. */
const MIN_WORD_LENGTH = 16;

const decoded = (text: string): string => Buffer.from(text, "base64").toString();

/** A value in clear and in base64, and one line of a key, since a copy may indent the lines. */
function formsOf({ names, value, isSecretData }: Leaf): string[] {
  const clear = isSecretData && names.at(-2) === "data" ? decoded(String(value)) : String(value);
  const isTelling = clear.length >= MIN_WORD_LENGTH || /\d/.test(clear) || namesCredential(names.at(-1) ?? "", true);
  // A port or an address is no secret, wherever it is kept.
  if (clear.trim().length < MIN_LENGTH || !isTelling || /^(?:\d+\.){3}\d+(?::\d+)?$/.test(clear)) return [];
  const longWord = /^[\w+/=-]{32,}$/m.exec(clear)?.[0] ?? [];
  return [clear.trim(), JSON.stringify(clear.trim()).slice(1, -1), Buffer.from(clear).toString("base64")].concat(
    longWord,
  );
}

/** Returns a search for any of some texts, whose cost does not grow with their number. */
function searchFor(texts: Iterable<string>): (text: string) => string[] {
  const lengthsByStart = new Map<string, Set<number>>();
  const wanted = new Set(texts);
  for (const text of wanted) {
    const start = text.slice(0, MIN_LENGTH);
    lengthsByStart.set(start, (lengthsByStart.get(start) ?? new Set<number>()).add(text.length));
  }
  return (text) => {
    const found: string[] = [];
    for (let at = 0; wanted.size > 0 && at + MIN_LENGTH <= text.length; at++)
      for (const length of lengthsByStart.get(text.slice(at, at + MIN_LENGTH)) ?? [])
        if (wanted.has(text.slice(at, at + length))) found.push(text.slice(at, at + length));
    return found;
  };
}

/** Returns a test for a text that holds one of the values. A value in one of `publicTexts`, such as a name, is no secret. */
export function copiesOf(secrets: readonly Leaf[], publicTexts: readonly string[]): (text: string) => boolean {
  const forms = secrets.flatMap(formsOf);
  const known = new Set(publicTexts.flatMap(searchFor(forms)));
  const search = searchFor(forms.filter((form) => !known.has(form)));
  return (text) => search(text).length > 0;
}
