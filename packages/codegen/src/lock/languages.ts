import type { NameSection } from "../model/ir/lock.ts";
import { targetOf } from "../runtimes/choose.ts";
import { type Language, languagesIn } from "../runtimes/index.ts";

/** The language whose names are written as `name`. It gives every path a name of its own. */
export const MAIN_LANGUAGE: Language = "ts";

/** The languages of a runtime that have names of their own in a section. */
export const languagesOf = (runtime: string, section: NameSection): Language[] =>
  languagesIn(runtime).filter((language) =>
    section === "fields"
      ? language !== MAIN_LANGUAGE || targetOf(runtime, language).respellsFields
      : !targetOf(runtime, language).borrowsNames,
  );
