// oxlint-disable-next-line typescript/triple-slash-reference -- the packages that import this file need the declaration too
/// <reference path="./catalog.d.ts" />
import { folders, names } from "../dist/catalog.js";

/** Every template, as `folder/name`. */
export const TEMPLATE_NAMES: readonly string[] = names;

/** The templates of one folder, by `folder/name`. */
export async function loadTemplates(folder: string): Promise<[string, (view: object) => string][]> {
  return Object.entries((await folders[folder]?.())?.default ?? {});
}
