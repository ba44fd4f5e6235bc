// Joins the structure of each schema that needs no network with its descriptions, and writes it as a module.
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { CLIENT, type Describe, PUBLISHED_SDK, describeBuiltIn, describePublished, fileOf } from "./descriptions.ts";

interface Definition {
  readonly properties?: Readonly<Record<string, object>>;
  readonly "x-replaced-by"?: string;
}

const output = new URL("../dist/", import.meta.url);
const write = (file: string, text: string): void => writeFileSync(new URL(file, output), text);

function described(
  name: string,
  { "x-replaced-by": successor, ...definition }: Definition,
  describe: Describe,
): object {
  // A swagger marks a superseded kind by a notice of this form.
  const notice = successor ? `DEPRECATED - It is deprecated by ${successor}. See that for more information. ` : "";
  const properties = Object.entries(definition.properties ?? {}).map(([field, schema]) => [
    field,
    { ...schema, description: describe(name, field, "$ref" in schema) },
  ]);
  return {
    ...definition,
    description: notice + (describe(name) ?? "") || undefined,
    properties: definition.properties && Object.fromEntries(properties),
  };
}

function writeSchema(module: string, structure: string, describe: Describe): void {
  const path = new URL(`../structure/${structure}`, import.meta.url);
  const swagger: { definitions: Record<string, Definition> } = JSON.parse(readFileSync(path, "utf8"));
  const definitions = Object.entries(swagger.definitions).map(([name, one]) => [name, described(name, one, describe)]);
  // Node reads JSON text much faster than an object literal.
  write(
    `${module}.js`,
    `export default ${JSON.stringify(JSON.stringify({ swagger: "2.0", definitions: Object.fromEntries(definitions) }))};\n`,
  );
  write(`${module}.d.ts`, "declare const swagger: string;\nexport default swagger;\n");
}

function noticeOf(name: string): string {
  const { version, license } = JSON.parse(fileOf(name, "package.json"));
  const use = "The descriptions of the Kubernetes API, Copyright The Kubernetes Authors, are taken from this package.";
  return `Name: ${name}\nVersion: ${version}\nLicense: ${license}\nDescription: ${use}\nLicense Text:\n===\n\n${fileOf(name, "LICENSE")}`;
}

mkdirSync(output, { recursive: true });
writeSchema("built-in", "kubernetes.json", describeBuiltIn);
writeSchema("published", "published.json", describePublished);
write("notices.txt", [CLIENT, PUBLISHED_SDK].map(noticeOf).join("\n---\n\n"));
