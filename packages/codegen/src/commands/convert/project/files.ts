// The files around a converted program: those of a whole project, or the changes that add a part to one.
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { wholeFile } from "../../../common/origin.ts";
import type { Reporter } from "../../../diagnostics/reporter.ts";
import type { GeneratedFile } from "../../../languages/shared/files.ts";
import type { ProgramRules } from "../../../targets/target.ts";
import { CONFIG_FILE, extendedConfig } from "./config.ts";
import { haveOneRuntime, providerSettings, withProjectName, withSettings } from "./pulumi-yaml.ts";
import { type ProjectRecord, partsOf, recordFile } from "./record.ts";

export interface ProjectFile extends GeneratedFile {
  /** It is the project's file as the user has it, with something added. */
  readonly isAmended?: boolean;
}

export interface Assembly {
  readonly folder: string;
  /** The part that this run writes, if not the main program. */
  readonly part: string | undefined;
  /** The program, and for the main one its build files. */
  readonly program: readonly GeneratedFile[];
  /** The config of this run's SDK. */
  readonly config: GeneratedFile;
  readonly record: ProjectRecord;
  /** The run adopts objects that the project had not adopted before. */
  readonly takesNewObjects: boolean;
  readonly rules: ProgramRules;
  readonly reporter: Reporter;
}

/** Unset if the file has lost the places where the call goes. */
function withPartCall(main: string, part: string, rules: ProgramRules): string | undefined {
  if (new RegExp(`\\bparts[./]${part}\\b`).test(main)) return main;
  const pieces = rules.partCall(part);
  if (!pieces.every(([after]) => after.test(main))) return undefined;
  const ended = main === "" || main.endsWith("\n") ? main : `${main}\n`;
  return pieces.reduce((text, [after, code]) => text.replace(after, (found) => found + code), ended);
}

export function projectFiles(assembly: Assembly): ProjectFile[] {
  const { folder, part, program, config, record, takesNewObjects, rules, reporter } = assembly;
  const parts = partsOf(record.objects);
  const settings = providerSettings({ hasAdopted: record.objects.some((one) => one.adoptedFrom), takesNewObjects });
  const read = (path: string): string | undefined =>
    existsSync(join(folder, path)) ? new TextDecoder().decode(readFileSync(join(folder, path))) : undefined;
  function amended(path: string, change: (text: string) => string | undefined): ProjectFile[] {
    const before = read(path);
    const text = before === undefined ? undefined : change(before);
    return text === undefined ? [] : [{ path, text, isAmended: true }];
  }
  const pulumiYaml = (text: string): string => withSettings(text, settings, join(folder, "Pulumi.yaml"));
  const configs = parts.length > 0 ? amended(CONFIG_FILE, (text) => extendedConfig(text, config.text, part)) : [config];
  const markers = parts.length > 0 && rules.partsMarker ? [rules.partsMarker] : [];
  const common = [
    ...markers.map((path) => ({ path, text: read(path) ?? "", isAmended: true })),
    ...configs,
    recordFile(record),
  ];

  if (part === undefined) {
    const withParts = (main: string): string =>
      parts.reduce((text, one) => withPartCall(text, one, rules) ?? text, main);
    const finished = program.flatMap(({ path, text }): ProjectFile[] => {
      if (path !== "Pulumi.yaml") return [{ path, text: path === rules.mainFile ? withParts(text) : text }];
      // It has the project's name and the user's settings, which a stack depends on.
      const existing = read(path) ?? "";
      if (haveOneRuntime(text, existing)) return amended(path, pulumiYaml);
      return [{ path, text: pulumiYaml(withProjectName(text, existing, folder)) }];
    });
    return [...finished, ...common];
  }
  const main = amended(rules.mainFile, (text) => withPartCall(text, part, rules));
  if (main.length === 0) {
    const code = rules
      .partCall(part)
      .map(([, text]) => text.trim())
      .join("\n");
    const message = `found no place here for the call of the part, so it does not run yet; add this to your program:\n${code}`;
    reporter.report("unfinished-part", message, wholeFile(join(folder, rules.mainFile)));
  }
  return [...program, ...main, ...amended("Pulumi.yaml", pulumiYaml), ...common];
}
