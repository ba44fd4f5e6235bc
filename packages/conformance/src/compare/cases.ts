// What `npm run compare` runs: every input of the corpus, in every language, under each of the main settings.
import { readdirSync } from "node:fs";
import { corpus, crdProjects, fixture, publishedSwaggers } from "../support/paths.ts";
import { LANGUAGES } from "../workspace.ts";

/** Commands that run in turn, in a folder of their own. */
export interface Case {
  readonly name: string;
  readonly commands: readonly (readonly string[])[];
}

const EVERY_LANGUAGE = ["--lang", "all,pulumi-schema,docs"];

const SETTINGS: Readonly<Record<string, readonly string[]>> = {
  lean: ["--lean", "--strict-enums", "--core-types", "--plugin-version", "4.34.2", "--name", "shop"],
  unshared: ["--no-share", "--no-patch", "--from-extension", "shop", "--package-version", "1.2.3"],
};

const single = (name: string, ...command: string[]): Case => ({ name, commands: [command] });

/** The second run reads the lock file that the first one wrote. */
const withInit = (name: string, inputs: readonly string[]): Case => ({
  name: `${name} with init`,
  commands: [["init", ...inputs, "--lang", "all"], [], ["--check"], ["list", "--core-types"]],
});

const entriesOf = (folder: string): [name: string, path: string][] =>
  readdirSync(corpus(folder)).map((entry) => [`${folder}/${entry}`, corpus(`${folder}/${entry}`)]);

function generating(): Case[] {
  const everyInput: [string, ...string[]][] = [
    ["built-in"],
    ["published", ...publishedSwaggers()],
    ["base with CRDs", corpus("kubernetes/v1.36.json.gz"), corpus("crds/flux")],
    ["awkward", fixture("crds")],
    ["fixture swaggers", fixture("swagger/former.yaml"), fixture("swagger/current.yaml"), fixture("crds")],
    ...["../cases", "charts", "crds", "kubernetes", "upgrades", "vendors"].flatMap(entriesOf),
  ];
  const mainInputs: [string, ...string[]][] = [
    ["built-in"],
    ["awkward", fixture("crds"), fixture("charts/greenhouse")],
    ["cases", corpus("../cases")],
    ["charts", ...entriesOf("charts").map(([, path]) => path)],
    ["three projects", ...["cert-manager", "gateway-api", "keda"].map((project) => corpus(`crds/${project}`))],
  ];
  return [
    ...everyInput.map(([name, ...inputs]) => single(name, ...inputs, ...EVERY_LANGUAGE)),
    ...mainInputs.flatMap(([name, ...inputs]) => [
      ...Object.entries(SETTINGS).map(([setting, flags]) =>
        single(`${name}, ${setting}`, ...inputs, ...EVERY_LANGUAGE, ...flags),
      ),
      withInit(name, inputs),
    ]),
    withInit("the CRD corpus", crdProjects()),
    single("subset", "--include", "apps/v1/*", ...EVERY_LANGUAGE),
    single("subset of CRDs", corpus("crds/flux"), "--exclude", "Helm*", ...EVERY_LANGUAGE),
    ...entriesOf("terraform").flatMap(([name, path]) => [
      single(name, path, "--lang", "cdktf,docs"),
      single(`${name}, cdktn`, path, "--lang", "cdktf", "--runtime", "cdktn", "--provider-version", "1.2.3"),
    ]),
  ];
}

function upgrading(): Case[] {
  const releases = {
    "gateway-api": ["upgrades/gateway-api-1.4.1", "upgrades/gateway-api-1.5.1"],
    "prometheus-operator": ["crds/prometheus-operator-v1beta1", "crds/prometheus-operator"],
    kubernetes: ["kubernetes/v1.28.json.gz", "kubernetes/v1.36.json.gz"],
  };
  const locked = ["--lock", "codegen.lock", "--core-types"];
  const providers = ["2.38.0", "3.1.0"].map((version) => corpus(`terraform/kubernetes-${version}.json.gz`));
  return [
    ...Object.entries(releases).map(([name, paths]) => {
      const [old = "", now = ""] = paths.map(corpus);
      const commands = [
        ["diff", old, now, "--json"],
        [old, "--lang", "ts", ...locked],
        [now, ...EVERY_LANGUAGE, ...locked],
        ["diff", old, now, "--json", ...locked],
      ];
      return { name: `upgrade of ${name}`, commands };
    }),
    single("upgrade of a provider", "diff", ...providers, "--json"),
  ];
}

function converting(): Case[] {
  const schemaOf = (project: string): string =>
    corpus(project === "kubernetes" ? "kubernetes/v1.36.json.gz" : `crds/${project}`);
  const printing = (name: string, manifests: string, schema: string): Case => ({
    name,
    commands: LANGUAGES.map((language) => [
      "convert",
      manifests,
      "--accept-loss",
      "--schema",
      schema,
      "--lang",
      language,
    ]),
  });
  return [
    ...["awkward", "delicate", "planter"].map((name) =>
      printing(`${name} manifests`, fixture(`manifests/${name}.yaml`), fixture("crds")),
    ),
    ...entriesOf("manifests").map(([name, path]) => printing(name, path, schemaOf(name.slice("manifests/".length)))),
    ...entriesOf("apps").map(([name, path]) => ({
      name,
      commands: LANGUAGES.map((language) => ["convert", path, "--lang", language, "--out", language]),
    })),
  ];
}

export const allCases = (): Case[] => [
  ...generating(),
  ...upgrading(),
  ...converting(),
  single("explain", "explain", "deployment.spec.strategy", "--lang", "all", "--json"),
  single("explain a CRD", "explain", "certificate.spec", corpus("crds/cert-manager"), "--lang", "all", "--core-types"),
  single("list", "list", corpus("crds/flux"), "--json"),
];
