// Compiles each folder of templates into a module of its own, so that a run loads only its languages, and declares
// the view type of each template.
import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { PRELUDE, compileTemplate } from "./compile.ts";
import { readTemplates } from "./sources.ts";
import { VIEW_PRELUDE, viewType } from "./view-type.ts";

const output = new URL("../dist/", import.meta.url);
const write = (file: string, text: string): void => writeFileSync(new URL(file, output), text);

const templates = [...readTemplates()].map(([name, text]) => {
  try {
    return { name, folder: name.split("/")[0], code: compileTemplate(text), view: viewType(text) };
  } catch (cause) {
    throw new Error(`the template ${name} does not compile`, { cause });
  }
});

rmSync(output, { recursive: true, force: true });
mkdirSync(output);
const folders = [...new Set(templates.map(({ folder }) => folder))];
for (const folder of folders) {
  const entries = templates
    .filter((template) => template.folder === folder)
    .map(({ name, code }) => `"${name}": ${code}`);
  write(`${folder}.js`, `${PRELUDE}\nexport default {\n${entries.join(",\n")}\n};\n`);
}
write(
  "catalog.js",
  `export const names = ${JSON.stringify(templates.map(({ name }) => name))};
export const folders = { ${folders.map((folder) => `"${folder}": () => import("./${folder}.js")`).join(", ")} };
`,
);
write(
  "catalog.d.ts",
  `${VIEW_PRELUDE}
export interface Views {
${templates.map(({ name, view }) => `  "${name}": ${view};\n`).join("")}}
export declare const names: readonly string[];
export declare const folders: Readonly<Record<string, () => Promise<{ default: Record<string, (view: object) => string> }>>>;
`,
);
