import { failure } from "../diagnostics/diagnostic.ts";
import { didYouMean } from "../diagnostics/suggest.ts";
import { ALL_LANGUAGES, LANGUAGES, type Language } from "./index.ts";

/** Checks the names, and expands `all` to Pulumi's programming languages. */
export function parseLanguages(names: readonly string[]): Language[] {
  const choices = [...LANGUAGES, "all"];
  if (names.length === 0) throw failure("usage", `choose a language with --lang: ${choices.join(", ")}`);
  const languages = names.flatMap((name) => {
    if (name === "all") return ALL_LANGUAGES;
    const language = LANGUAGES.find((known) => known === name);
    if (language) return [language];
    throw failure(
      "usage",
      `unknown language "${name}"; --lang takes ${choices.join(", ")}${didYouMean(name, choices)}`,
    );
  });
  return [...new Set(languages)];
}
