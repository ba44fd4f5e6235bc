// oxlint-disable-next-line typescript/triple-slash-reference -- the packages that import this file need the declaration too
/// <reference path="./catalog.d.ts" />
import Handlebars from "handlebars/runtime";
import { folders, names } from "../dist/catalog.js";

/** Every template, as `folder/name`. */
export const TEMPLATE_NAMES: readonly string[] = names;

export async function loadTemplates(folder: string): Promise<Map<string, (view: object) => string>> {
  const compiled = (await folders[folder]?.())?.default ?? {};
  return new Map(Object.entries(compiled).map(([name, specification]) => [name, Handlebars.template(specification)]));
}
