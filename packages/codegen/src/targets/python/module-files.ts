import type { ModuleContents, Naming } from "../shared/naming.ts";
import { type SourceFile, joinPath } from "../shared/source-files.ts";
import type { Templates } from "../shared/templates.ts";
import type { Settings } from "./settings.ts";

/** What the files of every module are rendered with. */
export interface Rendering {
  readonly naming: Naming;
  readonly settings: Settings;
  readonly source: SourceFile;
  readonly templates: Templates;
}

export const pathIn = ({ settings }: Rendering, { folders }: Pick<ModuleContents, "folders">, file: string): string =>
  joinPath(settings.python.module, ...folders, file);
