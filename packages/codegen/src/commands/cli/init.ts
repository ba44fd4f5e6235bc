import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { createInterface } from "node:readline/promises";
import { relativePath } from "../../common/relative-path.ts";
import { mayHoldToken } from "../../diagnostics/credentials.ts";
import { CodegenError, failure } from "../../diagnostics/diagnostic.ts";
import { loadPackage } from "../../driver/pipeline.ts";
import { type Run, aside } from "../../driver/run/run.ts";
import type { Package } from "../../model/ir/model.ts";
import { baseOf } from "../../model/ir/types.ts";
import { SingleFiles } from "../../output/single-files.ts";
import { parseLanguages, targetOf } from "../../runtimes/choose.ts";
import { type Language, runtimeNamed } from "../../runtimes/index.ts";
import { CDK8S_FILE, type Cdk8sProject, readCdk8sProject } from "../init/cdk8s.ts";
import { findCandidates, findGoModule, findLanguage } from "../init/discover.ts";
import { enclosingCharts, ignoring } from "../init/helmignore.ts";
import { CONFIG_FILES, type Flags } from "./flags.ts";
import type { CommandHandler, Outcome } from "./terminal.ts";

const FILE = "codegen.config.yaml";
const LOCK_FILE = "codegen.lock";

/** A repository often has its CRDs twice, so each find joins only if the whole still loads. */
async function usableCandidates(run: Run): Promise<string[]> {
  const usable: string[] = [];
  for (const candidate of findCandidates()) {
    try {
      await loadPackage({ inputs: [...usable, candidate], patch: false, share: false }, aside(run));
      usable.push(candidate);
    } catch (error) {
      if (!(error instanceof CodegenError)) throw error;
      const cause = error.diagnostics.find(({ severity }) => severity === "error")?.message.split("\n")[0];
      run.reporter.report("skipped-schema", `left ${candidate} out of the inputs: ${cause}`);
    }
  }
  return usable;
}

async function chooseLanguages(runtime: string, flags: Flags): Promise<Language[]> {
  const { all } = runtimeNamed(runtime);
  const known = flags.lang ?? (all.length === 1 ? all : findLanguage());
  if (known || !process.stdin.isTTY || !process.stdout.isTTY || flags.json)
    return parseLanguages([known ?? "ts"].flat(), runtime);
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  const answer = await terminal
    .question(`Language (${all.join(", ")}) [ts]: `)
    .catch(() => {
      throw failure("usage", "no language was chosen, so nothing was written");
    })
    .finally(() => terminal.close());
  return parseLanguages(answer.match(/[\w-]+/g) ?? ["ts"], runtime);
}

const HEADER = [
  "# yaml-language-server: $schema=node_modules/codegen/codegen.schema.json",
  "# `codegen` generates, `codegen --watch` does so on each change, and `codegen --check` finds drift in CI.",
  "",
];
const LOCK_LINES = [
  "",
  "# Keeps the generated names when a schema is upgraded. Commit this file.",
  `lock: ${LOCK_FILE}`,
];

const quoted = (text: string): string => (/^[a-z][\w./-]*[/.][\w./-]*$/i.test(text) ? text : JSON.stringify(text));

const listLines = (key: string, items: readonly string[]): string =>
  items.length > 0 ? `${key}:${items.map((item) => `\n  - ${quoted(item)}`).join("")}` : `${key}: []`;

/** Core types would take the place of names that the program has, so they stay off. */
function cdk8sConfigText(
  { imports, kubeVersions, inputs, modulePrefixes }: Cdk8sProject,
  languages: readonly Language[],
): string {
  const prefixes = Object.entries(modulePrefixes).map(
    ([title, names]) => `  ${quoted(title)}: [${names.map(quoted).join(", ")}]`,
  );
  const lines = [
    ...HEADER,
    "runtime: cdk8s",
    `languages: [${languages.join(", ")}]`,
    `imports: ${quoted(imports)}`,
    "",
    "# The releases of Kubernetes, and then CRDs and charts, as files, folders and URLs.",
    listLines("kubeVersions", kubeVersions),
    listLines("inputs", inputs),
    ...(prefixes.length > 0 ? ["", "# The NAME of each import NAME:=SPEC.", "modulePrefixes:", ...prefixes] : []),
    ...LOCK_LINES,
  ];
  return `${lines.join("\n")}\n`;
}

function configText(
  inputs: readonly string[],
  languages: readonly Language[],
  pkg: Package,
  name: string | undefined,
  out: string,
): string {
  const goModule = languages.includes("go") && baseOf(pkg) && findGoModule();
  const lines = [
    ...HEADER,
    "# Files, folders, URLs and charts. With none, the SDK is of Kubernetes' own kinds.",
    listLines("inputs", inputs),
    "",
    "# Each goes to a folder of its name in `out`. docs is the reference site.",
    `languages: [${[...new Set([...languages, "docs"])].join(", ")}]`,
    `out: ${out}`,
    ...(pkg.runtime === "cdktn" ? ["runtime: cdktn"] : []),
    ...(name ? [`name: ${quoted(name)}`] : []),
    ...(goModule ? [`go: { module: ${quoted(`${goModule}/${out}/go`)} }`] : []),
    ...(runtimeNamed(pkg.runtime).platform === "terraform"
      ? []
      : [
          ...LOCK_LINES,
          "",
          "# One Toleration or Container serves both a Deployment and a custom kind.",
          "coreTypes: true",
        ]),
  ];
  return `${lines.join("\n")}\n`;
}

/** A config is committed, so its paths start at its own folder. */
const inProject = (input: string): string => (isAbsolute(input) ? relativePath(".", input) || "." : input);

async function initForCdk8s(given: readonly string[], flags: Flags, run: Run): Promise<Outcome> {
  const none = { language: undefined, imports: "imports", kubeVersions: [], inputs: [], modulePrefixes: {} };
  const found: Cdk8sProject = existsSync(CDK8S_FILE) ? await readCdk8sProject(run) : none;
  const takesOver = found.inputs.length + found.kubeVersions.length > 0;
  const more = given.length > 0 || takesOver ? given.map(inProject) : await usableCandidates(run);
  const project = {
    ...found,
    kubeVersions: takesOver ? found.kubeVersions : ["built-in"],
    inputs: [...found.inputs, ...more],
  };
  const lang = flags.lang ?? (found.language === undefined ? undefined : [found.language]);
  if (lang?.some((name) => !runtimeNamed("cdk8s").all.includes(name)) || (lang && lang.length > 1))
    throw failure("usage", `the imports of a cdk8s project are in one of ts and python, and not in ${lang.join(", ")}`);
  const languages = await chooseLanguages("cdk8s", { ...flags, ...(lang && { lang }) });
  const files = new SingleFiles(run.onProgress);
  await files
    .replace([{ file: FILE, bytes: undefined, text: cdk8sConfigText(project, languages) }])
    .finally(() => files.release());
  const sources = [...project.kubeVersions.map((version) => `Kubernetes ${version}`), ...project.inputs];
  const then = takesOver
    ? `  then: remove imports from ${CDK8S_FILE}, and run codegen wherever you ran cdk8s import\n`
    : "";
  return {
    exitCode: 0,
    summary: `${FILE}: ${languages.join(", ")} from ${sources.join(", ")}\n  next: codegen\n${then}`,
    data: { file: FILE, inputs: project.inputs, languages },
  };
}

const init: CommandHandler = async (given, flags, outer) => {
  const existing = CONFIG_FILES.find((file) => existsSync(file));
  if (existing) throw failure("not-ours", "there is a config already, and init overwrites nothing", { file: existing });
  if (given.includes("-")) throw failure("usage", "a config can't hold standard input; save the schema to a file");
  if (given.some(mayHoldToken))
    throw failure(
      "usage",
      "init writes no URL with a login, a query or a folder that may be a token; save the schema to a file, or add the URL to inputs yourself",
    );
  const { name, runtime } = flags;
  if (name !== undefined || runtime !== undefined)
    (await import("../config/check.ts")).checkSettings({ name, runtime });
  const run: Run = { ...outer, inputs: new Map() };
  if (runtime === "cdk8s" || (runtime === undefined && existsSync(CDK8S_FILE))) return initForCdk8s(given, flags, run);
  const inputs = given.length > 0 ? given.map(inProject) : await usableCandidates(run);
  const pkg = await loadPackage({ inputs, runtime, patch: false, share: false }, aside(run));
  const languages = await chooseLanguages(pkg.runtime, flags);
  for (const language of languages) targetOf(pkg.runtime, language);
  const charts = enclosingCharts();
  // Helm is told to ignore the folder, so it must not be one of the chart's own.
  const out = charts.length > 0 && existsSync("sdk") ? "codegen-sdk" : "sdk";
  const ignored = await Promise.all(charts.map((chart) => ignoring(chart, [`${out}/`, FILE, LOCK_FILE])));
  const files = new SingleFiles(run.onProgress);
  const config = { file: FILE, bytes: undefined, text: configText(inputs, languages, pkg, flags.name, out) };
  await files.replace([...ignored, config]).finally(() => files.release());
  return {
    exitCode: 0,
    summary: `${FILE}: ${languages.join(", ")} from ${inputs.join(", ") || "the built-in schema"}\n${ignored.map(({ file }) => `${file}: keeps the SDK out of the chart\n`).join("")}  next: codegen\n`,
    data: { file: FILE, inputs, languages },
  };
};

export default init;
