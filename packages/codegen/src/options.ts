import type { Diagnostic } from "./diagnostics/diagnostic.ts";
import type { PassOptions } from "./passes/index.ts";
import type { InputOptions } from "./sources/inputs.ts";
import type { SettingsOptions } from "./targets/index.ts";
import type { DiffPolicy } from "./diff/policy.ts";

export interface LoadOptions extends InputOptions, PassOptions {
  /** A lock file, whose names are kept. Only the command updates it. */
  readonly lock?: string | undefined;
  /** Receives each warning and note. Errors are thrown together, as a `CodegenError`. */
  readonly onDiagnostic?: ((diagnostic: Diagnostic) => void) | undefined;
}

/** The keys of the config file, which the command line's flags override. */
export interface GenerateOptions extends LoadOptions, SettingsOptions {
  /** `ts`, `go`, `java`, `kotlin`, `python`, `cdktf`, `pulumi-schema`, or `all` for the first five. */
  readonly languages: readonly string[];
  /** Each language goes to a folder of its name in here. The default is `out`. */
  readonly out?: string | undefined;
  /** The default name of an extension. */
  readonly extensionName?: string | undefined;
  /** Write the one language to `out` itself. */
  readonly flat?: boolean | undefined;
  /** Format TypeScript with Prettier, by the config that applies in `out`. */
  readonly format?: boolean | undefined;
  /** A folder of templates that replace the built-in ones of the same name. */
  readonly templates?: string | undefined;
  /** What `codegen diff` counts as a break. */
  readonly diff?: DiffPolicy | undefined;
}
