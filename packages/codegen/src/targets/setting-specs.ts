// Describes settings as plain data, from which `config/schema.ts` builds the validator and the JSON Schema.
// Settings end up in source code, paths and build files, so each has a pattern that is safe in all of them.

export interface TextSpec {
  readonly pattern: RegExp;
  /** Completes "must be …". */
  readonly wanted: string;
}

type Section = Readonly<Record<string, SettingSpec>>;

export type SettingSpec = { readonly description?: string } & (
  | TextSpec
  | { readonly choices: readonly string[] }
  | { readonly section: Section }
  /** A section for each key that the user chooses. */
  | { readonly sections: Section }
);

/** A spec for each key of a section's type. */
export type SettingSpecs<Options> = { readonly [Key in keyof Options]-?: SettingSpec };

export const VERSION: TextSpec = {
  pattern: /^(?:0|[1-9]\d*)(?:\.(?:0|[1-9]\d*)){2}(?:-[\dA-Za-z.-]+)?(?:\+[\dA-Za-z.-]+)?$/,
  wanted: "a version such as 1.2.0",
};
export const RANGE: TextSpec = { pattern: /^[\w .,^~<>=!|*:/+-]+$/, wanted: "a version range" };
export const NPM_NAME: TextSpec = {
  pattern: /^(?:@[a-z\d][\w.-]*\/)?[a-z\d][\w.-]*$/,
  wanted: "an npm package name",
};

export const RELEASE_SPECS: Readonly<Record<"version" | "license" | "repository", SettingSpec>> = {
  version: { ...VERSION, description: "The package's own version." },
  license: { pattern: /^[\w .()+-]+$/, wanted: "an SPDX licence expression", description: "The package's licence." },
  repository: {
    pattern: /^[\w.:/@+~%-]+$/,
    wanted: "a repository URL",
    description: "The package's source repository.",
  },
};

export const baseSpec = (section: Section): SettingSpec => ({
  section,
  description: "The SDK that an extension builds on.",
});
