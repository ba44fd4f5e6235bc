// Precompiles each folder of templates into a module of its own, so that a run loads only its languages.
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { PRELUDE, compileTemplate } from "./compile.ts";

const source = new URL("../templates/", import.meta.url);
const output = new URL("../dist/", import.meta.url);

rmSync(output, { recursive: true, force: true });
mkdirSync(output);
const folders = readdirSync(source).sort();
const names: string[] = [];
for (const folder of folders) {
  const entries = readdirSync(new URL(`${folder}/`, source))
    .sort()
    .map((file) => {
      const name = file.replace(/\.hbs$/, "");
      names.push(`${folder}/${name}`);
      try {
        return `"${folder}/${name}": ${compileTemplate(readFileSync(new URL(`${folder}/${file}`, source), "utf8"))}`;
      } catch (cause) {
        throw new Error(`${folder}/${file} does not compile`, { cause });
      }
    });
  writeFileSync(new URL(`${folder}.js`, output), `${PRELUDE}\nexport default {\n${entries.join(",\n")}\n};\n`);
}
const loaders = folders.map((folder) => `${JSON.stringify(folder)}: () => import("./${folder}.js")`);
writeFileSync(
  new URL("catalog.js", output),
  `export const names = ${JSON.stringify(names)};\nexport const folders = { ${loaders.join(", ")} };\n`,
);
