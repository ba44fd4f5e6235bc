import type { SettingSpecs } from "../languages/shared/setting-specs.ts";

/** A flag that sets one key of its target's section in the config. The key `providerVersion` gives `--provider-version`. */
export interface TargetFlag {
  readonly key: string;
  /** What `--help` calls its value. */
  readonly value: string;
  readonly help: string;
}

/**
 * What the command line, the config file and `diff` know of a target without loading it. Every run reads every
 * descriptor, so one imports nothing but types and plain data. `Section` is the type of its section in the config.
 */
export interface TargetDescriptor<Section = never> {
  /** The language's name in messages. */
  readonly title: string;
  /** Imports its `Target`. That type is not named here, so that the library's declarations stay free of the templates. */
  readonly load: () => Promise<{ default: object }>;
  /** Its name in a Markdown fence. Only a target that can describe its SDK has it. */
  readonly syntax?: string;
  /** It documents the other targets' SDKs. */
  readonly isReference?: boolean;
  /** It is written from the schema IR, for the kinds that the package has. */
  readonly readsSchemas?: boolean;
  /** It has nothing to say of a Pulumi schema. */
  readonly needsKinds?: boolean;
  /** The folders of templates that it renders. */
  readonly templates: readonly string[];
  /** The commands that a user runs next in the output folder. */
  readonly next: string;
  /** The same for a project that `convert` wrote. Only a target that can print programs has it. */
  readonly nextInProject?: string;
  /** The keys of its section in the config. */
  readonly settings?: SettingSpecs<Section>;
  readonly flags?: readonly TargetFlag[];
  /** `--verify` can check its output, and `diff` can compare that with an npm package. */
  readonly writesTypeScript?: boolean;
  /** With the setting `imports`, it writes plain sources into that folder, and no package. */
  readonly writesImports?: boolean;
  /** Its fields do not go by their wire names. Only TypeScript has to say so. */
  readonly respellsFields?: boolean;
  /** Each path to a shared type has a name of its own, as an alias. */
  readonly hasAliases?: boolean;
  /** Its classes and constants take the names of another language's, so a lock file has only its fields. */
  readonly borrowsNames?: boolean;
  /** A setter takes a constant of its field's enum class, so `diff` calls the loss of that enum a break. */
  readonly hasEnumSetters?: boolean;
  /** A program still compiles when the plain type of an input becomes `any`. */
  readonly takesWiderTypes?: boolean;
  /** An output that may be absent has another type than one that is always there, so `diff` calls that change a break. */
  readonly typesAbsentOutputs?: boolean;
}
