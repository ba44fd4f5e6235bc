import { join } from "node:path";
import { format, resolveConfig } from "prettier";
import { causeOf, failure } from "../diagnostics/diagnostic.ts";

/** Formats a TypeScript file in the style that the user's own Prettier config gives its place. */
export async function formatTypeScript(folder: string, path: string, text: string): Promise<string> {
  const filepath = join(folder, path);
  try {
    return await format(text, { ...(await resolveConfig(filepath, { editorconfig: true })), filepath });
  } catch (error) {
    throw failure("invalid-config", `Prettier can't format this: ${causeOf(error).split("\n")[0]}`, { file: filepath });
  }
}
