// `cdk8s import` of one file: node import.cjs crds|k8s FILE LANGUAGE FOLDER. For k8s, the file stands in for its download.
const { readFileSync } = require("node:fs");
const { dirname, join } = require("node:path");

const [sort, file, targetLanguage, outdir] = process.argv.slice(2);
const load = (path) => require(join(dirname(require.resolve("cdk8s-cli/package.json")), "lib", path));
const text = readFileSync(file, "utf8");
load("util").download = async () => text;
const importer =
  sort === "k8s"
    ? new (load("import/k8s").ImportKubernetesApi)({ apiVersion: "1.0.0" })
    : new (load("import/crd").ImportCustomResourceDefinition)(text);
void importer.import({ outdir, targetLanguage });
