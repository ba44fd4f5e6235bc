import type { NameSection } from "../ir/lock.ts";
import { LANGUAGES, type Language, TARGETS } from "../targets/index.ts";

/** The language whose names are written as `name`. It gives every path a name of its own. */
export const MAIN_LANGUAGE: Language = "ts";

/** The languages that have names of their own in a section. Kotlin's classes and constants are named by Java's. */
export const languagesOf = (section: NameSection): Language[] =>
  LANGUAGES.filter(
    (language) =>
      TARGETS[language].takes.includes("extension") && language !== (section === "fields" ? MAIN_LANGUAGE : "kotlin"),
  );
