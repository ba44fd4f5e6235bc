import type { TargetDescriptor } from "./descriptor.ts";
import type { CommonSettings, Partly } from "./settings.ts";
import * as table from "./table.ts";

export type Language = keyof typeof table;

export const TARGETS: Readonly<Record<Language, TargetDescriptor<object>>> = table;

/** What `all` means: each programming language of the Pulumi SDKs. */
export const ALL_LANGUAGES: readonly Language[] = ["ts", "go", "java", "kotlin", "python"];

export const LANGUAGES: readonly Language[] = [
  ...new Set([...ALL_LANGUAGES, ...(Object.keys(table).sort() as Language[])]),
];

/** The languages that `convert` can print a program in. */
export const PROGRAM_LANGUAGES: readonly Language[] = LANGUAGES.filter((language) => TARGETS[language].nextInProject);

type SectionOf<Descriptor> = Descriptor extends TargetDescriptor<infer Section> ? Section : never;

/** The common settings, and a section for each target. */
export type SettingsOptions = Partly<Omit<CommonSettings, "oldestBase" | "isStandIn" | "places">> & {
  readonly [Name in Language]?: Partly<SectionOf<(typeof table)[Name]>> | undefined;
};
