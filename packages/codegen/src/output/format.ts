import { join } from "node:path";
import { causeOf, failure } from "../diagnostics/diagnostic.ts";

/** Formats a TypeScript file in the style that the user's own Prettier config gives its place, or without a folder in the default style. */
export async function formatTypeScript(folder: string | undefined, path: string, text: string): Promise<string> {
  const { format, resolveConfig } = await import("prettier");
  const filepath = join(folder ?? "", path);
  try {
    const config = folder === undefined ? {} : await resolveConfig(filepath, { editorconfig: true });
    return await format(text, { ...config, filepath });
  } catch (error) {
    throw failure("invalid-config", `Prettier can't format this: ${causeOf(error).split("\n")[0]}`, { file: filepath });
  }
}

/** A converted program is the user's own code, so its TypeScript and the JSON beside it are always formatted. */
export function formatProgram<File extends { path: string; text: string }>(
  files: readonly File[],
  folder: string | undefined,
): Promise<File[]> {
  return Promise.all(
    files.map(async (file) =>
      /\.(?:ts|json)$/.test(file.path) ? { ...file, text: await formatTypeScript(folder, file.path, file.text) } : file,
    ),
  );
}
