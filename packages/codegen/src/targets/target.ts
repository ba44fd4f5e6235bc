import type { Reporter } from "../diagnostics/reporter.ts";
import type { Package, Resource } from "../ir/model.ts";
import type { Value } from "../ir/value.ts";
import type { CommonSettings, Partly, Refusal } from "./settings.ts";
import type { Describer } from "./shared/describer.ts";
import type { Reference } from "./shared/reference.ts";
import type { Templates } from "./shared/templates.ts";

export interface GeneratedFile {
  /** Relative to the language's folder, with forward slashes. */
  readonly path: string;
  readonly text: string;
  /** If the user has written or edited a file at this path, theirs stays. */
  readonly yieldsToUser?: boolean;
  /** Set by `ofModule`. */
  readonly module?: string;
}

export interface TargetContext<Settings = CommonSettings> {
  readonly settings: Settings;
  readonly templates: Templates;
  readonly reporter: Reporter;
  /** Asked before each run of files in `ofModule`. It says no to those that are written already, or that another thread takes. */
  readonly isWanted?: ((module: string) => boolean) | undefined;
  /** Set for a target whose descriptor has `isReference`. */
  readonly reference?: Reference | undefined;
}

/** An SDK that a converted program uses: a base, or an extension beside one. */
export interface Sdk<Settings = CommonSettings> {
  readonly pkg: Package;
  readonly settings: Settings;
}

/** One object that a converted program makes. */
export interface ProgramResource<Settings = CommonSettings> {
  readonly sdk: Sdk<Settings>;
  readonly resource: Resource;
  /** Its Pulumi name. */
  readonly name: string;
  readonly args: Extract<Value, { kind: "object" }>;
  /** The earlier objects that must exist first. */
  readonly dependsOn: readonly ProgramResource<Settings>[];
  readonly options?: readonly ResourceOption[];
}

/** One of Pulumi's options, by its name in TypeScript. */
export type ResourceOption =
  | readonly [name: "retainOnDelete", value: true]
  /** Each alias is a type's token. */
  | readonly [name: "aliases" | "ignoreChanges" | "additionalSecretOutputs", value: readonly string[]];

/** Objects that belong together. They need only each other, and those of earlier components. */
export interface ProgramComponent<Settings = CommonSettings> {
  readonly name: string;
  readonly resources: readonly ProgramResource<Settings>[];
}

export interface Program<Settings = CommonSettings> {
  readonly components: readonly ProgramComponent<Settings>[];
  /** In a project, each of several components has a file. */
  readonly isProject: boolean;
  /** Set for a program that is added to a project under this name. Its main file then has no entry point of its own. */
  readonly part?: string | undefined;
}

/** Where a Pulumi runtime sends a null: anywhere, below an object's top level, inside a JSON value, or only as a list's item. */
export type NullSupport = "everywhere" | "nested" | "in-json" | "in-lists";

/** What `convert` has to know of a language, besides how it prints a program. */
export interface ProgramRules {
  readonly nulls: NullSupport;
  /** A part can't have these names. */
  readonly keywords: readonly string[];
  /** The main file of a project. */
  readonly mainFile: string;
  /** An empty file that the folder of the parts needs. */
  readonly partsMarker?: string;
  /** The code by which that file runs a part: each piece goes after the text that its pattern matches. */
  partCall(part: string): readonly (readonly [after: RegExp, code: string])[];
}

/** The part of a target that is loaded when a run uses it. Each method is given the settings that `resolveSettings` made. */
export interface Target<Settings extends CommonSettings = CommonSettings> {
  /** Adds the target's own section, with its defaults, to the common settings. */
  resolveSettings?(common: CommonSettings, options: Partly<Settings>): Settings;
  /** The options that give a base SDK the names by which this extension refers to it. */
  baseOptions?(settings: Settings): Partly<Settings>;
  /** The settings that this language's registry would refuse. Only a run that writes its packages asks. */
  refusals?(pkg: Package, settings: Settings): Iterable<Refusal>;
  /** Changes the package where this language can't declare it as it is. The other methods are given the result. */
  adapt?(pkg: Package, settings: Settings): Package;
  /** Renders one file at a time, so that a caller never has to hold a whole SDK. */
  files(pkg: Package, context: TargetContext<Settings>): Iterable<GeneratedFile>;
  /** Every name that a program can use, by a key that means the same in any version of the schema. */
  names?(pkg: Package, settings: Settings): Iterable<readonly [key: string, name: string]>;
  /** What the README, the reference site and `explain` show of the SDK. */
  describe?(pkg: Package, settings: Settings, templates: Templates): Describer;
  /** A program that makes one resource, in a language that has no `program`. */
  example?(resource: ProgramResource<Settings>): string;
  /** A program that makes the objects through this target's SDKs. Its main file comes first. */
  program?(program: Program<Settings>, templates: Templates): Iterable<GeneratedFile>;
  readonly programRules?: ProgramRules;
  /** The build files around such a program, with the SDK in `sdk/`. */
  project?(pkg: Package, context: TargetContext<Settings>): Iterable<GeneratedFile>;
}
