import { failure } from "../diagnostics/diagnostic.ts";
import { didYouMean } from "../diagnostics/suggest.ts";

export const PULUMI_LANGUAGES = ["ts", "go", "java", "kotlin"] as const;
export const LANGUAGES = [...PULUMI_LANGUAGES, "cdktf", "pulumi-schema"] as const;

export type Language = (typeof LANGUAGES)[number];

/** Checks the names, and expands `all` to the four Pulumi languages. */
export function parseLanguages(names: readonly string[]): Language[] {
  const choices = [...LANGUAGES, "all"];
  if (names.length === 0) throw failure("usage", `choose a language with --lang: ${choices.join(", ")}`);
  const languages = names.flatMap((name) => {
    if (name === "all") return PULUMI_LANGUAGES;
    const language = LANGUAGES.find((known) => known === name);
    if (language) return [language];
    throw failure(
      "usage",
      `unknown language "${name}"; --lang takes ${choices.join(", ")}${didYouMean(name, choices)}`,
    );
  });
  return [...new Set(languages)];
}
