// Runs CDKTF's own generator on a schema file, and writes its bindings to a folder.
const { createRequire } = require("node:module");

const load = createRequire(require.resolve("@cdktf/provider-generator"));
const { TerraformProviderGenerator } = load("./get/generator/provider-generator.js");
const { CodeMaker } = load("codemaker");

const generator = new TerraformProviderGenerator(new CodeMaker(), require(process.argv[2]));
generator.generateAll();
generator.save(process.argv[3]);
