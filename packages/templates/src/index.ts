import { type Views, folders, names } from "../dist/catalog.js";

/** The view type of each template, which the build derives from it. */
export type { Views };

/** Every template, as `folder/name`. */
export const TEMPLATE_NAMES: readonly string[] = names;

/** The templates of one folder, by `folder/name`. */
export async function loadTemplates(folder: string): Promise<[string, (view: object) => string][]> {
  return Object.entries((await folders[folder]?.())?.default ?? {});
}
