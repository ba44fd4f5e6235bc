import type { TargetDescriptor } from "./descriptor.ts";
import type { CommonSettings, Partly } from "./settings.ts";
import * as table from "./table.ts";

export type Language = keyof typeof table;

export const TARGETS: Readonly<Record<Language, TargetDescriptor<object>>> = table;

/** What `all` means. Release scripts rely on it, so a new target does not join. */
export const ALL_LANGUAGES: readonly Language[] = ["ts", "go", "java", "kotlin"];

export const LANGUAGES: readonly Language[] = [
  ...new Set([...ALL_LANGUAGES, ...(Object.keys(table).sort() as Language[])]),
];

/** The languages that `convert` can print a program in. */
export const PROGRAM_LANGUAGES: readonly Language[] = LANGUAGES.filter((language) => TARGETS[language].nextInProject);

type SectionOf<Descriptor> = Descriptor extends TargetDescriptor<infer Section> ? Section : never;

/** The common settings, and a section for each target. */
export type SettingsOptions = Partly<Omit<CommonSettings, "oldestBase">> & {
  readonly [Name in Language]?: Partly<SectionOf<(typeof table)[Name]>> | undefined;
};
