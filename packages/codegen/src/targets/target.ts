import type { Reporter } from "../diagnostics/reporter.ts";
import type { Package, Resource } from "../ir/model.ts";
import type { Value } from "../ir/value.ts";
import type { Settings } from "./settings.ts";
import type { Templates } from "./shared/templates.ts";

export interface GeneratedFile {
  /** Relative to the language's folder, with forward slashes. */
  readonly path: string;
  readonly text: string;
}

export interface TargetContext {
  readonly settings: Settings;
  readonly templates: Templates;
  readonly reporter: Reporter;
}

/** An SDK that a converted program uses: a base, or an extension beside one. */
export interface Sdk {
  readonly pkg: Package;
  readonly settings: Settings;
}

/** One object that a converted program makes. */
export interface ProgramResource {
  readonly sdk: Sdk;
  readonly resource: Resource;
  /** Its Pulumi name. */
  readonly name: string;
  readonly args: Extract<Value, { kind: "object" }>;
  /** The indexes of the earlier objects that must exist first. */
  readonly dependsOn: readonly number[];
}

export interface Target {
  /** Renders one file at a time, so that a caller never has to hold a whole SDK. */
  files(pkg: Package, context: TargetContext): Iterable<GeneratedFile>;
  /** Every name that a program can use, by a key that means the same in any version of the schema. */
  names?(pkg: Package, settings: Settings): Iterable<readonly [key: string, name: string]>;
  /** A program that makes the objects through this target's SDKs. */
  program?(resources: readonly ProgramResource[], templates: Templates): GeneratedFile;
  /** The build files around such a program, with the SDK in `sdk/`. */
  project?(pkg: Package, context: TargetContext): Iterable<GeneratedFile>;
}
