// Precompiles each folder of templates into a module of its own, so that a run loads only its languages.
import { mkdirSync, readFileSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import Handlebars from "handlebars";

const source = new URL("../templates/", import.meta.url);
const output = new URL("../dist/", import.meta.url);
const OPTIONS: PrecompileOptions = { strict: true, noEscape: true, knownHelpersOnly: true, data: false };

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
      const compiled = Handlebars.precompile(readFileSync(new URL(`${folder}/${file}`, source), "utf8"), OPTIONS);
      return `${JSON.stringify(name)}: ${String(compiled)}`;
    });
  writeFileSync(new URL(`${folder}.js`, output), `export default {\n${entries.join(",\n")}\n};\n`);
}
const loaders = folders.map((folder) => `${JSON.stringify(folder)}: () => import("./${folder}.js")`);
writeFileSync(
  new URL("catalog.js", output),
  `export const names = ${JSON.stringify(names)};\nexport const folders = { ${loaders.join(", ")} };\n`,
);
