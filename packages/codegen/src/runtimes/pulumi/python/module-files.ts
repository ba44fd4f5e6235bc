import { joinPath } from "../../../languages/shared/files.ts";
import type { ModuleContents, Naming } from "../../../targets/naming/naming.ts";
import type { SourceFile } from "../../../targets/source-files.ts";
import type { Templates } from "../../../targets/templates.ts";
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
