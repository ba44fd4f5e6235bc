import type { ModelSettings } from "../model/passes/settings.ts";
import type { RuntimeChoice } from "../runtimes/choose.ts";
import type { TargetSettings } from "../runtimes/index.ts";
import type { InputSettings } from "../sources/inputs.ts";

/**
 * All that a run is told: the keys of the config file, which the command line's flags override. They are plain data, so
 * they can be compared, hashed and sent to a thread. What a run holds while it works is in `Run`.
 */
export interface Settings extends LoadSettings, TargetSettings {
  /** `ts`, `go`, `java`, `kotlin`, `python`, `cdktf`, `docs`, `json-schema`, `pulumi-schema`, or `all` for the runtime's programming languages. */
  readonly languages: readonly string[];
  /** Each language goes to a folder of its name in here. The default is `out`. */
  readonly out?: string | undefined;
  /** Write the one language to `out` itself. */
  readonly flat?: boolean | undefined;
  /** Format TypeScript with Prettier, by the config that applies in `out`. */
  readonly format?: boolean | undefined;
  /** A folder of templates that replace the built-in ones of the same name. */
  readonly templates?: string | undefined;
}

/** The settings that lead up to the model. */
export interface LoadSettings extends InputSettings, ModelSettings, RuntimeChoice {
  /** A lock file, whose names are kept. Only the command updates it. */
  readonly lock?: string | undefined;
  /** The config has other SDKs, for which some of these settings may be meant. */
  readonly isOneOfSeveral?: boolean | undefined;
}

/** Once the inputs are read, nothing needs them, and one may hold a whole file. */
export const withoutInputs = <T extends InputSettings>(settings: T): T => ({ ...settings, inputs: undefined });
