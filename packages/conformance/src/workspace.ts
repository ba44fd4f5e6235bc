// Builds programs against generated SDKs with each language's own toolchain, and runs them.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildGo } from "./languages/go.ts";
import { buildJvm } from "./languages/jvm.ts";
import type { Driver, Programs } from "./languages/programs.ts";
import { buildPython } from "./languages/python.ts";
import { buildTypeScript } from "./languages/typescript.ts";
import { PACKAGE, codegen, scratch } from "./support/paths.ts";
import { run } from "./support/processes.ts";

export const LANGUAGES = ["ts", "go", "java", "kotlin", "python"] as const;
export type Language = (typeof LANGUAGES)[number];

export interface MockRun {
  readonly requests: { type: string; name: string; inputs: Record<string, unknown>; provider: string; id: string }[];
  /** The calls to functions of the provider. TypeScript, Go and Python give them. */
  readonly calls?: { token: string; inputs: Record<string, string>; provider: string }[];
  readonly outputs: Record<string, { known: boolean; secret: boolean; value?: unknown }>;
  /** What each resource asked for besides its inputs, by its type and name. TypeScript and Python give it. */
  readonly options?: Record<string, unknown>;
  /** Each resource's arguments as JSON, by its name, with the nulls that the mocks of Python and the JVM drop. Those give it if SERIALIZED is set. */
  readonly serialized?: Record<string, string>;
  readonly error?: string;
}

export interface Workspace {
  readonly folder: string;
  readonly driver: Driver;
  /** Runs programs under the runtime's own mocks. */
  mock(names: readonly string[], options?: { preview?: boolean; env?: NodeJS.ProcessEnv }): Promise<MockRun[]>;
}

const EXTENSIONS: Readonly<Record<Language, string>> = { ts: "ts", go: "go", java: "java", kotlin: "kt", python: "py" };

export const programSource = (language: Language, name: string): string =>
  readFileSync(join(PACKAGE, "programs", language, `${name}.${EXTENSIONS[language]}`), "utf8");

/** `sdks` holds the arguments that generate each SDK. */
export async function buildWorkspace(
  language: Language,
  sdks: Readonly<Record<string, readonly string[]>>,
  programs: Programs,
): Promise<Workspace> {
  const folder = scratch(language);
  const folders: Record<string, string> = {};
  for (const [name, args] of Object.entries(sdks)) {
    await codegen(...args, "--name", name, "--lang", language, "--out", join(folder, "sdks", name));
    folders[name] = join(folder, "sdks", name, language);
  }
  const driver = await (language === "java" || language === "kotlin"
    ? buildJvm(folder, folders, programs, language)
    : { ts: buildTypeScript, go: buildGo, python: buildPython }[language](folder, folders, programs));
  return workspaceAt(folder, driver);
}

export function workspaceAt(folder: string, driver: Driver): Workspace {
  const [command, ...args] = driver;
  return {
    folder,
    driver,
    async mock(names, { preview = false, env = {} } = {}) {
      const runs: MockRun[] = [];
      for (const name of names) {
        const output = await run(command, [...args, preview ? "preview" : "mocks", name], {
          env: { KUBECONFIG: undefined, ...env },
        });
        runs.push(JSON.parse(output.slice(output.lastIndexOf("\n", output.length - 2) + 1)) as MockRun);
      }
      return runs;
    },
  };
}
