import { existsSync, readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { Project, ts } from "ts-morph";
import { type Diagnostic, diagnostic } from "../diagnostics/diagnostic.ts";

const CANNOT_FIND_MODULE = 2307;

/** Type-checks the TypeScript packages or plain sources in a folder, as they are on disk, against the runtime that is installed for them. */
export function verifyTypeScript(folder: string): Diagnostic[] {
  const packages = [folder, ...readdirSync(folder).map((name) => join(folder, name))];
  const configured = packages.filter((path) => existsSync(join(path, "tsconfig.json")));
  const open = (path: string): Project =>
    new Project({ tsConfigFilePath: join(path, "tsconfig.json"), compilerOptions: { declaration: false } });
  return configured.length > 0
    ? configured.flatMap((path) => verify(open(path), path))
    : verify(plainSources(folder), folder);
}

function plainSources(folder: string): Project {
  const compilerOptions = {
    strict: true,
    skipLibCheck: true,
    target: ts.ScriptTarget.ES2020,
    module: ts.ModuleKind.CommonJS,
    types: [],
  };
  const project = new Project({ compilerOptions });
  for (const name of readdirSync(folder)) if (name.endsWith(".ts")) project.addSourceFileAtPath(join(folder, name));
  return project;
}

function verify(project: Project, folder: string): Diagnostic[] {
  const found = ts.getPreEmitDiagnostics(project.getProgram().compilerObject);
  const textOf = (entry: ts.Diagnostic): string => ts.flattenDiagnosticMessageText(entry.messageText, " ");
  const missing = new Set(
    found
      .filter(({ code }) => code === CANNOT_FIND_MODULE)
      .flatMap((entry) => /'([^.][^']*)'/.exec(textOf(entry))?.[1] ?? []),
  );
  // Without the runtime's types most checks would report noise. What is left to check is that every name resolves.
  const isConclusive = (entry: ts.Diagnostic): boolean =>
    missing.size === 0 ||
    entry.code < 2000 ||
    [2300, 2304, 2305, 2451, 2552, 2694, 2724].includes(entry.code) ||
    (entry.code === CANNOT_FIND_MODULE && textOf(entry).includes("'."));
  const errors = found.filter(isConclusive).map((entry) => {
    const position = entry.file?.getLineAndCharacterOfPosition(entry.start ?? 0);
    const place =
      entry.file && position
        ? { file: relative(".", entry.file.fileName), line: position.line + 1, column: position.character + 1 }
        : { file: folder };
    return diagnostic("verify-failed", textOf(entry), place);
  });
  const note = `${[...missing].sort().join(" and ")} can't be found from here, so only syntax and names were checked; run npm install there`;
  return missing.size > 0 ? [...errors, diagnostic("partly-verified", note, { file: folder })] : errors;
}
