import { UNNAMED_AUTHOR } from "../settings.ts";
import type { GeneratedFile } from "../target.ts";
import { quote } from "./text.ts";
import { jsonFile } from "./source-files.ts";

export const TYPESCRIPT_VERSION = "^5.9.3";

/** The fields that open a `package.json`. */
export function packageHeader(
  name: string,
  description: string,
  release: { version: string; license: string; repository: string },
  author: string,
): object {
  const repository = release.repository ? { repository: { type: "git", url: release.repository } } : {};
  return {
    name,
    version: release.version,
    description,
    author: author === UNNAMED_AUTHOR ? undefined : author,
    license: release.license,
    ...repository,
    type: "commonjs",
  };
}

export function tsconfig(path: string, rootDir: string, outDir: string): GeneratedFile {
  const compilerOptions = {
    rootDir,
    outDir,
    target: "es2020",
    module: "node16",
    moduleResolution: "node16",
    strict: true,
    declaration: true,
    stripInternal: true,
    skipLibCheck: true,
    types: [],
  };
  return jsonFile(path, {
    compilerOptions,
    include: [rootDir === "." ? "**/*.ts" : rootDir],
    exclude: [outDir, "node_modules"],
  });
}

/** A key in an object literal or an interface. */
export function propertyKey(key: string): string {
  return /^[A-Za-z_$][\w$]*$/.test(key) ? key : quote(key);
}

/** Words that can't name a variable or a namespace in a JavaScript module. */
export const JS_RESERVED: readonly string[] = `
  await break case catch class const continue debugger default delete do else enum export extends false finally for
  function if implements import in instanceof interface let new null package private protected public return static
  super switch this throw true try typeof var void while with yield arguments eval undefined exports require module`
  .trim()
  .split(/\s+/);
