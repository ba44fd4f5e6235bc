import { readFileSync, readdirSync } from "node:fs";
import { RUNTIME_FILES, asTemplate } from "./runtime-files.ts";

const FOLDER = new URL("../templates/", import.meta.url);

/** The Handlebars text of every built-in template, sorted by its name, `folder/name`. */
export function readTemplates(): Map<string, string> {
  const written = readdirSync(FOLDER).flatMap((folder) =>
    readdirSync(new URL(`${folder}/`, FOLDER)).map((file): [string, string] => [
      `${folder}/${file.replace(/\.hbs$/, "")}`,
      readFileSync(new URL(`${folder}/${file}`, FOLDER), "utf8"),
    ]),
  );
  const derived = Object.entries(RUNTIME_FILES).map(([name, file]): [string, string] => [name, asTemplate(file)]);
  return new Map([...written, ...derived].sort(([a], [b]) => (a < b ? -1 : 1)));
}
