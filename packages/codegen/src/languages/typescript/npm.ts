import { isBuiltin } from "node:module";
import { type GeneratedFile, folderLine, jsonFile } from "../shared/files.ts";
import type { Refusal } from "../shared/release.ts";

export const TYPESCRIPT_VERSION = "^5.9.3";

/** The fields that open a `package.json`. `whyPrivate` is empty for a package that may be published. */
export function packageHeader(
  name: string,
  description: string,
  release: { version: string; license: string; repository: string },
  author: string,
  whyPrivate: string,
): object {
  const repository = release.repository ? { repository: { type: "git", url: release.repository } } : {};
  return {
    name,
    version: release.version,
    private: whyPrivate ? true : undefined,
    description,
    author: author || undefined,
    license: release.license || undefined,
    ...repository,
    type: "commonjs",
  };
}

/** npm's own message for a private package says to edit `package.json`, so a script gives the reason first. */
export const packageScripts = (whyPrivate: string, outDir: string): object => ({
  build: "tsc",
  // tsc leaves the files of a kind that was removed.
  prepack: `node -e "fs.rmSync('${outDir}', { recursive: true, force: true })" && tsc`,
  prepublishOnly: whyPrivate ? `node -e "console.error('${whyPrivate}'); process.exit(1)"` : undefined,
});

/** A linked folder would bring its own copies of the peers, so a package that no registry has is packed first. */
export function npmInstallLines(name: string, peers: readonly string[], isNamed: boolean): string[] {
  const install = (source: string): string => ["npm install", source, ...peers].join(" ");
  return isNamed
    ? [install(name)]
    : [folderLine("package.json"), '(cd "$SDK" && npm install)', install('"./$(npm pack --silent "$SDK")"')];
}

/** The names that have the right form, and that npm still refuses. `key` is the setting. */
export const npmRefusals = (name: string, key: string): Refusal[] =>
  isBuiltin(name) || ["node_modules", "favicon.ico"].includes(name)
    ? [{ value: name, message: `npm reserves the name "${name}"; give "${key}" another, or a scope` }]
    : [];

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
